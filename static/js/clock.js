// Counts down what the server said was left. The server alone decides when time is up.
import { on } from "./announce.js";

const LAST_SECONDS = 10;
let next;

function tick() {
  clearTimeout(next);
  const clocks = document.querySelectorAll("[data-seconds]");
  for (const clock of clocks) {
    clock.dataset.localEnds ??= Date.now() + clock.dataset.seconds * 1000;
    const left = Math.max(0, Math.ceil((clock.dataset.localEnds - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.toggleAttribute("data-local-urgent", left <= LAST_SECONDS);
  }
  if (clocks.length) next = setTimeout(tick, 250);
}

on("updated", tick);
tick();
