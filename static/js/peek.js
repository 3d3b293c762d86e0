// Press to see. A secret hides again on anything that could mean the finger or the eye has gone.
// A panel with choices in it stays open a little longer, and each touch of it starts that again.
const LINGER = 8000;
const QUICK_TAP = 300;
const root = document.documentElement;
root.dataset.localScript = "";
// Open until the next tap, for those who cannot hold or who listen to the page.
let latched;
let pressed = false;
let lingering, shutsUntil;

const holdOf = (event) => event.target.closest?.("[data-hold]");
const choosing = () => document.querySelector(".choosing[data-local-held]");
const isChoosing = (event) => choosing()?.querySelector(".pane").contains(event.target);
const stay = () => {
  clearTimeout(lingering);
  choosing()?.removeAttribute("data-local-lingering");
};
const hide = () => {
  const [hold, pane] = [latched, latched?.closest(".peek").querySelector(".pane")];
  latched = undefined;
  stay();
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
  if (isChoosing(event)) return stay();
  const hold = holdOf(event);
  // A key cannot be held while others choose, so it opens such a panel until it is shut.
  pressed = !!hold && !("localTap" in root.dataset) && !(event.key && hold.closest(".choosing"));
  if (!hold) return hide();
  event.preventDefault();
  // A quick tap on the button of a panel that is still open shuts it.
  shutsUntil = choosing()?.contains(hold) ? event.timeStamp + QUICK_TAP : 0;
  if (pressed) show(hold);
  else if (event.key && !event.repeat) toggle(hold);
};
const release = (event) => {
  if (latched) return;
  if (!choosing() || event.timeStamp < shutsUntil) return hide();
  stay();
  choosing().dataset.localLingering = "";
  lingering = setTimeout(hide, LINGER);
};
// A held pane cannot be scrolled, and must not grow, so its words shrink as far as they may.
const fit = (words) => {
  const pane = words.closest(".pane");
  const smallest = parseFloat(getComputedStyle(root).getPropertyValue("--fine"));
  words.style.fontSize = "";
  let size = parseFloat(getComputedStyle(words).fontSize);
  while (pane.scrollHeight > pane.clientHeight && size > smallest) {
    size = Math.max(smallest, size - 0.5);
    words.style.fontSize = `${size}px`;
  }
};

addEventListener("pointerdown", press);
addEventListener("keydown", (event) => {
  if (event.key === " " || event.key === "Enter") {
    if (!event.repeat || holdOf(event)) press(event);
  } else if (event.key === "Escape" || (event.key === "Tab" && !choosing())) hide();
});
addEventListener("focusin", ({ target }) => choosing()?.contains(target) === false && hide());
// A click that no press led up to comes from a screen reader or a switch.
addEventListener("click", (event) => {
  if (holdOf(event) && (!pressed || event.detail === 0)) toggle(holdOf(event));
  pressed = false;
});
for (const name of ["pointerup", "pointercancel", "keyup"]) addEventListener(name, release);
for (const name of ["blur", "pagehide"]) addEventListener(name, hide);
// Not at once: htmx forgets which button was pressed when the focus leaves it.
addEventListener("submit", () => setTimeout(hide), true);
document.addEventListener("visibilitychange", hide);
addEventListener("contextmenu", (event) => {
  if (event.target.closest?.(".peek")) event.preventDefault();
});
