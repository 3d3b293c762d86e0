// Comforts for the forms. Every one of them also works without this.
import { on } from "./announce.js";

const READING_TIME = 12000;

// Safari has no requestSubmit before version 16. It is htmx that sends the form.
const save = (form) =>
  form.reportValidity() && form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));

addEventListener("click", ({ target }) => {
  const step = target.closest("[data-step]");
  if (step) {
    const input = step.parentElement.querySelector("input");
    const next = Number(input.value) + Number(step.dataset.step);
    input.value = Math.min(input.max, Math.max(input.min, next));
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
  }
  target.closest(".toast")?.remove();
  // A part of a drawing stands for a real button.
  const selector = target.closest("[data-presses]")?.dataset.presses;
  if (selector) document.querySelector(selector)?.click();
});

addEventListener("change", ({ target }) => {
  if (target.closest("[data-autosave]")) save(target.form);
  // Where only one may be ticked, the newest tick wins.
  if (target.checked && target.closest("[data-max='1']")) {
    for (const other of target.closest("fieldset").querySelectorAll(":checked")) other.checked = other === target;
  }
  // Options that name the same player rule each other out, so the newest tick wins.
  const mine = target.dataset.seats?.split(" ");
  if (!mine || !target.checked) return;
  for (const other of target.closest("fieldset").querySelectorAll("[data-seats]:checked")) {
    const clash = other.dataset.seats.split(" ").some((seat) => mine.includes(seat));
    if (other !== target && clash) other.checked = false;
  }
});

// A button that stands far from its form brings up a question at the top of the page.
addEventListener("submit", ({ submitter }) => submitter?.hasAttribute("form") && scrollTo(0, 0));

let fading;
on("refused", () => {
  clearTimeout(fading);
  fading = setTimeout(() => document.querySelector(".toast")?.remove(), READING_TIME);
});
