// A shut sheet is empty. The socket fills an open one and keeps it current, and with no socket htmx
// fetches it. After a sleep only the socket is known to be alive, and a request can hang.
import { on, whose } from "./announce.js";
import { watch } from "./link.js";

const openSheet = () => document.querySelector(".sheet[open]");

function fill() {
  for (const body of document.querySelectorAll(".sheet:not([open]) > .sheet-body:not(:empty)")) body.replaceChildren();
  const sheet = openSheet();
  if (!watch(sheet?.id ?? "") && sheet) htmx.trigger(sheet.querySelector(".sheet-body"), "outpost:fetch");
}

function close() {
  openSheet()?.removeAttribute("open");
  fill();
}

// This event does not bubble.
addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.matches(".sheet")) return;
    // A keyboard can reach a second sheet while one is open.
    for (const other of target.open ? document.querySelectorAll(".sheet[open]") : []) other.open = other === target;
    fill();
  },
  true,
);
addEventListener("click", ({ target }) => target.closest("[data-close]") && close());
addEventListener("keydown", ({ key }) => key === "Escape" && close());
// Counters are tapped in runs.
on("accepted", () => openSheet()?.querySelector("[data-stays-open]") || close());
on("called", close);

let owner = whose();
on("updated", () => {
  (owner === whose() ? fill : close)();
  owner = whose();
});

// The rest of the page comes with every body empty, and must not wipe one that is being read.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) =>
  fresh.hasChildNodes() || !old.matches?.(".sheet[open] > .sheet-body");

// A reply can come after its sheet has shut, the socket has filled it, or the device has changed seats.
const askedFor = new WeakMap();
addEventListener("htmx:beforeRequest", ({ detail }) => askedFor.set(detail.xhr, whose()));
addEventListener("htmx:beforeSwap", ({ target, detail }) => {
  if (!target.matches(".sheet-body")) return;
  const isLive = "localLive" in document.documentElement.dataset;
  detail.shouldSwap &&= target.parentElement.open && !isLive && askedFor.get(detail.xhr) === whose();
});
