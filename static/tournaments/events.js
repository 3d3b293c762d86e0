// An event's pages: they keep themselves current, and lead a player to their table.
import "../js/supported.js";
import { announce } from "../js/announce.js";
import "../js/clock.js";
import "../js/drafts.js";
import { noticeUpdate } from "../js/update.js";

// A whole hall hears the same news, and need not ask in the same millisecond.
const SPREAD = 1500;
const RECONNECT = 3000;
const live = document.getElementById("live");
const look = () => document.body.dispatchEvent(new Event("outpost:look"));
const leadsTo = () => document.querySelector("[data-follow]")?.href;
// A page that shows a refusal also holds what was typed.
const isSettled = () => !document.querySelector("#out-of-touch:not([hidden]), [data-error], [data-local-sent]");

document.querySelector("form[data-at-once]")?.submit();

// The browser asks before it leaves a long form that has been typed in.
const unsaved = new Set();
addEventListener("input", ({ target: { form } }) => form?.matches("[data-warn-unsaved]") && unsaved.add(form));
addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

addEventListener("change", ({ target: { form } }) => {
  if (form?.matches("[data-on-change]")) form.submit();
});

// Seating a hall takes seconds, and a second tap would be refused as out of date.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.submitter?.matches("[data-harmless]")) return event.preventDefault();
  unsaved.delete(form);
  if ("localSent" in form.dataset) event.preventDefault();
  form.dataset.localSent = "";
  setTimeout(() => delete form.dataset.localSent, 10_000);
});
addEventListener("pageshow", () => {
  for (const form of document.forms) delete form.dataset.localSent;
});

// The server would refuse it too, but only after the wait for the upload.
addEventListener("change", ({ target }) => {
  if (!target.dataset.most) return;
  target.setCustomValidity(target.files[0]?.size > target.dataset.most ? target.dataset.tooLarge : "");
  target.reportValidity();
});

function keepCurrent() {
  let known = leadsTo();
  live.addEventListener("htmx:afterRequest", ({ detail }) => {
    document.getElementById("out-of-touch").hidden = Boolean(detail.successful);
    const files = detail.xhr.getResponseHeader("Outpost-Static");
    if (files) noticeUpdate(files, isSettled);
    if (!detail.successful && live.dataset.bell) setTimeout(look, RECONNECT + Math.random() * SPREAD);
  });
  live.addEventListener("htmx:afterSettle", () => {
    announce("updated");
    // Only a seat that is new moves the page on, so that a seated player can still read it.
    if (leadsTo() && leadsTo() !== known) location.assign(leadsTo());
    known = leadsTo();
  });
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

function listen() {
  const socket = new WebSocket(location.origin.replace("http", "ws") + live.dataset.bell);
  socket.onmessage = ({ data }) => {
    if (!document.hidden && data !== document.getElementById("seen").value) setTimeout(look, Math.random() * SPREAD);
  };
  // With no socket, this is also how the page polls.
  const again = () => {
    if (!document.hidden) look();
    listen();
  };
  socket.onclose = () => setTimeout(again, RECONNECT + Math.random() * RECONNECT);
}

if (live) keepCurrent();
if (live?.dataset.bell) listen();
