// A phone vibrates when a call names its seat. That is public, and every call feels the same.
import { on } from "./announce.js";
import { isPlaying } from "./scenes.js";
import { isOn } from "./switches.js";

const PATTERN = [120, 80, 120];
const calls = () => document.querySelector("[data-calls]")?.dataset.calls.split(" ").filter(Boolean) ?? [];
document.documentElement.toggleAttribute("data-local-can-buzz", "vibrate" in navigator);

let felt = calls();
function buzz() {
  if (isPlaying()) return;
  const isNew = calls().some((call) => !felt.includes(call));
  felt = calls();
  if (isNew && isOn("buzz")) navigator.vibrate?.(PATTERN);
}
on("updated", buzz);
on("scenes-over", buzz);
on("moved", () => (felt = []));
