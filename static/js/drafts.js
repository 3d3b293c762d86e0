// What is half-done on this page survives what other people do.
import { on, whose } from "./announce.js";

// A plain morph would wipe ticks, typed text, open sheets and a held secret.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => {
  if (name.startsWith("data-local")) return false;
  if (!element.closest("[data-draft]")) return true;
  // A number that nobody has typed in follows the table, or saving would undo another's tap.
  if (name === "value" && element.type === "number") return element.value === element.defaultValue;
  if (name === "value") return element.type !== "text";
  return name !== "checked" && name !== "open";
};

// A question can leave the page while something interrupts it, and come back.
const drafts = new Map();
const keep = (form) => drafts.set(form.id, { form, owner: whose(), inputs: [...form.querySelectorAll("input[id]")] });

addEventListener("input", ({ target }) => {
  // Some ticks are only the player's own note, and belong to no form.
  const form = target.form ?? target.closest("fieldset[id]");
  if (form && !form.closest("[data-autosave]")) keep(form);
});
addEventListener("submit", ({ target }) => drafts.delete(target.id));
// A rematch's forms have the same ids.
on("moved", () => drafts.clear());

export const isDrafting = () => [...drafts.values()].some(({ form }) => form.isConnected && form.matches("form"));

function restore() {
  for (const [id, draft] of drafts) {
    const form = document.getElementById(id);
    if (!form || form === draft.form || draft.owner !== whose()) continue;
    for (const old of draft.inputs) {
      const input = document.getElementById(old.id);
      if (input && !input.disabled) Object.assign(input, { checked: old.checked, value: old.value });
    }
    keep(form);
  }
}

on("updated", restore);
// A sheet has been fetched.
addEventListener("htmx:afterSwap", restore);
