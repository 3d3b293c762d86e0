// Choices that belong to this device, such as hints and sound. The root has a flag for each that is on.
import { announce } from "./announce.js";
import { stored } from "./storage.js";

const root = document.documentElement;
const flag = (name) => `data-local-${name}`;
for (const name of ["tap", "sound", "narrator", "buzz", "no-tips", "awake"]) {
  root.toggleAttribute(flag(name), !!stored((s) => s.getItem(name)));
}

export const isOn = (name) => root.hasAttribute(flag(name));

export function set(name, wanted) {
  root.toggleAttribute(flag(name), wanted);
  stored((s) => (wanted ? s.setItem(name, "on") : s.removeItem(name)));
  announce(`switched-${name}`);
}

addEventListener("click", ({ target }) => {
  const name = target.closest("[data-switch]")?.dataset.switch;
  if (name) set(name, !isOn(name));
});
