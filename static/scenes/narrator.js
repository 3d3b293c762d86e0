// Reads calls and scenes aloud. It says only what is on the screen, and only with a voice that is
// on this device: any other would send the players' names to the browser's maker.
import { on } from "../js/announce.js";
import { isOn } from "../js/switches.js";
import "./calls.js";

const root = document.documentElement;
const speech = window.speechSynthesis;

function voice() {
  const local = speech?.getVoices().filter((each) => each.localService && each.lang.startsWith(root.lang)) ?? [];
  return local.find((each) => each.default) ?? local[0];
}

function say(words) {
  if (!isOn("narrator") || !voice()) return;
  speech.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice: voice(), lang: voice().lang }));
}
const hush = () => speech?.cancel();

on("scene", hush);
on("scene-skipped", hush);
on("shot", ({ detail: shot }) => say(shot.textContent));
on("new-calls", ({ detail: calls }) => {
  // It must not fall behind a quick table.
  if (speech?.pending) hush();
  calls.forEach(say);
});

// Safari speaks only if the first thing that it says follows a tap.
let isPrimed = false;
addEventListener("click", () => {
  if (isPrimed || !isOn("narrator")) return;
  isPrimed = true;
  say("");
});
on("switched-narrator", hush);
// A lock can leave it paused, with a sentence stuck at the head of its queue.
document.addEventListener("visibilitychange", () => {
  hush();
  speech?.resume();
  isPrimed = false;
});

const noteVoices = () => root.toggleAttribute("data-local-no-voice", !voice());
speech?.addEventListener?.("voiceschanged", noteVoices);
noteVoices();
