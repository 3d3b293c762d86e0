// Choices that belong to this device: hints, tapping to see a secret, and a chime on the shared screen.
import { announce, on } from "./announce.js";
import { stored } from "./storage.js";

const root = document.documentElement;
const flag = (name) => `data-local-${name}`;
for (const name of ["tap", "sound", "no-tips"]) root.toggleAttribute(flag(name), !!stored((s) => s.getItem(name)));

let audio;
function chime() {
  if (!root.hasAttribute(flag("sound")) || !audio) return;
  [660, 880].forEach((frequency, note) => {
    const start = audio.currentTime + note * 0.16;
    const tone = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

addEventListener("click", ({ target }) => {
  const name = target.closest("[data-switch]")?.dataset.switch;
  if (name) {
    const isOn = root.toggleAttribute(flag(name));
    stored((s) => (isOn ? s.setItem(name, "on") : s.removeItem(name)));
    announce(`switched-${name}`);
  }
  // Browsers start sound only from a tap.
  if (root.hasAttribute(flag("sound"))) (audio ??= new AudioContext()).resume();
  if (name === "sound") chime();
});

// Only the shared screen has calls, and they are public. Fewer of them is no new call.
const calls = () => [...document.querySelectorAll("#calls :is(h2, li)")].map((each) => each.textContent);
let heard = calls();
on("updated", () => {
  const now = calls();
  const isNew = now.some((call) => !heard.includes(call));
  heard = now;
  if (isNew) chime();
});
