// The shared screen's sound: it is offered once, follows the weather, and comes back after a lock.
import { on } from "../js/announce.js";
import { stored } from "../js/storage.js";
import { isOn, set } from "../js/switches.js";
import "./calls.js";
import { CUES } from "./cues.js";
import { Synth } from "./synth.js";

const root = document.documentElement;
let synth;

const isAwake = () => synth?.audio.state === "running";
const play = (cue) => isOn("sound") && isAwake() && CUES[cue]?.(synth);
const blow = () => synth?.setWind(Number(document.querySelector("[data-wind]")?.dataset.wind ?? 0.15));
const sayIfAsleep = () => root.toggleAttribute("data-local-sound-asleep", isOn("sound") && !isAwake());

// A browser may refuse until the page is tapped, and Safari again after each lock.
async function wake() {
  if (isOn("sound") && !document.hidden) {
    synth ??= new Synth(sayIfAsleep);
    blow();
    await synth.audio.resume();
  } else {
    await synth?.audio.suspend();
  }
  sayIfAsleep();
}

function endOffer() {
  stored((s) => s.setItem("sound-offered", "yes"));
  root.removeAttribute("data-local-offer-sound");
}

addEventListener(
  "click",
  ({ target }) => {
    const wanted = target.closest("[data-sound]")?.dataset.sound;
    if (wanted !== undefined) for (const name of ["sound", "narrator"]) set(name, wanted.includes(name));
    else if (isOn("sound") && !isAwake()) wake();
  },
  true,
);
on("switched-sound", async () => {
  endOffer();
  await wake();
  play("chime");
});
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);

on("updated", blow);
on("new-calls", () => play("chime"));
on("shot", ({ detail: shot }) => play(shot.dataset.cue));
on("scene-skipped", () => synth?.hush());

root.toggleAttribute("data-local-offer-sound", !isOn("sound") && !stored((s) => s.getItem("sound-offered")));
sayIfAsleep();
// Without a tap, a new AudioContext would only put a warning in the console.
if (navigator.userActivation?.hasBeenActive) wake();
