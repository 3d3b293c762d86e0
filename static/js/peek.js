// Press to see. A secret hides again on anything that could mean the finger or the eye has gone.
const SMALLEST = 7;
const root = document.documentElement;
root.dataset.localScript = "";
// Open until the next tap, for those who cannot hold or who listen to the page.
let latched;
let pressed = false;

const holdOf = (event) => event.target.closest?.("[data-hold]");
const hide = () => {
  const [hold, pane] = [latched, latched?.closest(".peek").querySelector(".pane")];
  latched = undefined;
  if (pane?.contains(document.activeElement)) hold.focus({ preventScroll: true });
  for (const peek of document.querySelectorAll("[data-local-held]")) delete peek.dataset.localHeld;
};
const show = (hold) => {
  hide();
  Object.assign(hold.closest(".peek").dataset, { localHeld: "", localSeen: "" });
  hold.closest(".peek").querySelectorAll("[data-fit]").forEach(fit);
};
const toggle = (hold) => {
  if (hold === latched) return hide();
  show(hold);
  latched = hold;
  // A screen reader speaks what has the focus.
  hold.closest(".peek").querySelector(".pane").focus({ preventScroll: true });
};
const press = (event) => {
  const hold = holdOf(event);
  pressed = !!hold && !("localTap" in root.dataset);
  if (!hold) return hide();
  event.preventDefault();
  if (pressed) show(hold);
  else if (event.key && !event.repeat) toggle(hold);
};
// A held pane cannot be scrolled, and must not grow, so its words shrink.
const fit = (words) => {
  const pane = words.closest(".pane, [data-fit-within]");
  words.style.fontSize = "";
  let size = parseFloat(getComputedStyle(words).fontSize);
  while (pane.scrollHeight > pane.clientHeight && size > SMALLEST) words.style.fontSize = `${(size -= 0.5)}px`;
};

addEventListener("pointerdown", press);
addEventListener("keydown", (event) => {
  if (event.key === " " || event.key === "Enter") {
    if (!event.repeat || holdOf(event)) press(event);
  } else if (event.key === "Escape" || event.key === "Tab") hide();
});
// A click that no press led up to comes from a screen reader or a switch.
addEventListener("click", (event) => {
  if (holdOf(event) && (!pressed || event.detail === 0)) toggle(holdOf(event));
  pressed = false;
});
for (const name of ["pointerup", "pointercancel", "keyup"]) addEventListener(name, () => latched || hide());
for (const name of ["blur", "pagehide"]) addEventListener(name, hide);
document.addEventListener("visibilitychange", hide);
addEventListener("contextmenu", (event) => {
  if (event.target.closest?.(".peek")) event.preventDefault();
});
