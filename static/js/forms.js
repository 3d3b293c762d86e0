// htmx sends every form that has ws-send. This sees that each goes once, and that none is lost.
import { announce, on } from "./announce.js";
import { takeOver } from "./link.js";

const DOUBLE_TAP = 350;
const CAUGHT_OUT = 700;
const root = document.documentElement;

let settling;
function settle(milliseconds) {
  root.dataset.localSettling = "";
  clearTimeout(settling);
  settling = setTimeout(() => delete root.dataset.localSettling, milliseconds);
}

addEventListener("htmx:wsConfigSend", (event) => {
  const { target: form, detail } = event;
  if ("localSent" in form.dataset && !form.closest("[data-autosave]")) return event.preventDefault();
  form.dataset.localSent = "";
  settle(DOUBLE_TAP);
  // The server has no use for htmx's headers.
  detail.messageBody = JSON.stringify(detail.parameters);
  if (takeOver(JSON.parse(detail.messageBody))) event.preventDefault();
});

on("receipt", () => {
  for (const form of document.querySelectorAll("[data-local-sent]")) delete form.dataset.localSent;
  announce(document.querySelector("#refusal [data-error]") ? "refused" : "accepted");
});

on("scene-skipped", () => settle(DOUBLE_TAP));

// A clock can change the question under a thumb that is already coming down.
on("called", () => document.querySelector("[data-seconds]:not([data-round])") && settle(CAUGHT_OUT));
