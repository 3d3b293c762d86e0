// Press to see. A secret hides again on anything that could mean the finger or the eye has gone.
(() => {
  const SMALLEST = 7;
  document.documentElement.dataset.localScript = "";

  const hide = () => {
    for (const peek of document.querySelectorAll("[data-local-held]")) delete peek.dataset.localHeld;
  };
  const show = (event) => {
    const hold = event.target.closest?.("[data-hold]");
    if (!hold) return;
    event.preventDefault();
    hide();
    Object.assign(hold.closest(".peek").dataset, { localHeld: "", localSeen: "" });
    hold.closest(".peek").querySelectorAll("[data-fit]").forEach(fit);
  };
  // A held pane cannot be scrolled, and must not grow, so its words shrink.
  const fit = (words) => {
    const pane = words.closest(".pane");
    words.style.fontSize = "";
    let size = parseFloat(getComputedStyle(words).fontSize);
    while (pane.scrollHeight > pane.clientHeight && size > SMALLEST) words.style.fontSize = `${(size -= 0.5)}px`;
  };

  addEventListener("pointerdown", show);
  addEventListener("keydown", (event) => {
    if (event.key === " " || event.key === "Enter") show(event);
  });
  for (const name of ["pointerup", "pointercancel", "keyup", "blur", "pagehide"]) {
    addEventListener(name, hide);
  }
  document.addEventListener("visibilitychange", hide);
  addEventListener("contextmenu", (event) => {
    if (event.target.closest?.(".peek")) event.preventDefault();
  });
})();
