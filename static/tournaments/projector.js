// Nobody can scroll a projector, so a list that is wider than the wall turns its own pages.
const PAGE_SECONDS = 10;
setInterval(() => {
  const list = document.getElementById("turning");
  const atEnd = list.scrollLeft + list.clientWidth >= list.scrollWidth - 2;
  const gap = parseFloat(getComputedStyle(list.firstElementChild).columnGap) || 0;
  list.scrollLeft = atEnd ? 0 : list.scrollLeft + list.clientWidth + gap;
}, PAGE_SECONDS * 1000);
