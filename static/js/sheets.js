// A shut sheet is empty. htmx fetches its body as it opens, and again whenever the page changes.
import { on, whose } from "./announce.js";

const openSheets = () => document.querySelectorAll(".sheet[open]");
const bodyOf = (sheet) => sheet.querySelector(".sheet-body");
const fetchBody = (sheet) => htmx.trigger(bodyOf(sheet), "outpost:fetch");

function empty(sheet) {
  htmx.trigger(bodyOf(sheet), "htmx:abort");
  bodyOf(sheet).replaceChildren();
}

function closeAll() {
  for (const sheet of openSheets()) {
    sheet.open = false;
    empty(sheet);
  }
}

// The server's news has every body empty, and must not wipe one that is being read.
Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) =>
  fresh.hasChildNodes() || !old.matches?.(".sheet[open] > .sheet-body");

// This event does not bubble.
addEventListener("toggle", ({ target }) => target.matches(".sheet") && (target.open ? fetchBody : empty)(target), true);
addEventListener("click", ({ target }) => target.closest("[data-close]") && closeAll());
addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());
on("accepted", closeAll);
on("called", closeAll);

let owner = whose();
on("updated", () => {
  if (owner !== whose()) closeAll();
  owner = whose();
  openSheets().forEach(fetchBody);
});
