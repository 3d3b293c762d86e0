// Stepping without leaving the page. The server draws every step; this only copies what changed.
const PATIENCE = 5000;
const scrub = document.getElementById("scrub");
const follow = document.getElementById("follow");
const lost = document.querySelector("[data-lost]");
// Each gives a step only when its turn comes, so three quick taps on Next go three steps.
let wishes = [];
let busy = false;
let shown = { step: scrub.value, seat: follow.value };

function copy(page) {
  const follows = page.querySelectorAll("[data-follows]");
  document.querySelectorAll("[data-follows]").forEach((element, n) => {
    for (const name of element.getAttributeNames()) {
      if (!follows[n].hasAttribute(name)) element.removeAttribute(name);
    }
    for (const { name, value } of follows[n].attributes) element.setAttribute(name, value);
  });
  for (const part of document.querySelectorAll("[data-replaced]")) {
    part.replaceChildren(...page.getElementById(part.id).childNodes);
  }
  const plot = document.querySelector(".plot");
  plot.scrollLeft = plot.querySelector(".playhead").x.baseVal.value - plot.clientWidth / 2;
}

async function show(step) {
  const seat = follow.value;
  if (step === shown.step && seat === shown.seat) return;
  const address = new URL(location);
  address.searchParams.set("step", step);
  address.searchParams.set("seat", seat);
  const response = await fetch(address, { signal: AbortSignal.timeout?.(PATIENCE) });
  if (!response.ok) throw new Error(response.statusText);
  copy(new DOMParser().parseFromString(await response.text(), "text/html"));
  shown = { step, seat };
  return address;
}

async function go(wish) {
  wishes.push(wish);
  if (busy) return;
  busy = true;
  let address;
  try {
    while (wishes.length) address = (await show(wishes.shift()())) ?? address;
    lost.hidden = true;
  } catch {
    wishes = [];
    lost.hidden = false;
  }
  busy = false;
  scrub.value = shown.step;
  follow.value = shown.seat;
  if (address) history.replaceState(null, "", address);
}

function goStraightTo(step) {
  wishes = [];
  go(() => step);
}

scrub.addEventListener("input", () => goStraightTo(scrub.value));
follow.addEventListener("change", () => go(() => shown.step));

addEventListener("click", (event) => {
  const button = event.target.closest(".jumps button");
  const link = event.target.closest("[data-step-link]");
  if (button || link) event.preventDefault();
  if (button) go(() => button.value);
  if (link) {
    goStraightTo(new URL(link.href).searchParams.get("step"));
    document.getElementById("telling").scrollIntoView({ block: "nearest" });
  }
});

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("#scrub, #follow, .plot")) return;
  const name = { ArrowLeft: "previous", ArrowRight: event.shiftKey ? "next-secret" : "next" }[event.key];
  if (!name) return;
  event.preventDefault();
  // A key that is held down must stop when it is let go.
  if (!(event.repeat && busy)) go(() => document.getElementById(name).value);
});
