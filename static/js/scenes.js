// Plays the scenes that the server puts in the page, one after another. The game does not wait.
import { announce, on } from "./announce.js";

// The second half of a double tap must not dismiss what the first half brought on.
const DOUBLE_TAP = 400;
const stage = document.getElementById("stage");
const [boards, caption] = stage.children;
const offered = () => [...document.querySelectorAll("#scenes template")];
const idsOffered = () => offered().map((each) => each.id);

let seen = idsOffered();
let hasMoved = false;
let queue = [];
let shots = [];
let timer, beganAt;

// Whatever would give a result away, such as a chime for the next call, waits for this.
export const isPlaying = () => timer !== undefined;

function begin(scene) {
  shots = [...scene.querySelectorAll(".shots > li")].filter((shot) => shot.dataset.secondsLong > 0);
  stage.dataset.drawing = scene.dataset.drawing;
  boards.replaceChildren(scene);
  beganAt = performance.now();
  announce("scene", scene);
}

function show(shot) {
  const { act = "", mood = "", count } = shot.dataset;
  Object.assign(stage.dataset, { act, mood });
  const words = document.createElement("span");
  words.append(...shot.cloneNode(true).childNodes);
  caption.replaceChildren(words);
  if (!stage.open) stage.showModal();
  // Laid out face down first, so that even the first card is seen to turn.
  boards.getBoundingClientRect();
  if ("turns" in shot.dataset) boards.querySelector(".dealt > :not(.turned)").classList.add("turned");
  const gauge = boards.querySelector(".gauge");
  if (gauge) {
    gauge.firstElementChild.textContent = count;
    gauge.style.setProperty("--share", Math.max(0, count) / gauge.dataset.goal);
  }
  announce("shot", shot);
}

function advance() {
  clearTimeout(timer);
  if (!shots.length && queue.length) begin(queue.shift());
  const shot = shots.shift();
  if (!shot) return finish();
  timer = setTimeout(advance, shot.dataset.secondsLong * 1000);
  // A phone keeps time through the tablet's last shot, but need hide nothing more.
  if (!("lifted" in shot.dataset)) show(shot);
  else if (!queue.length) stage.close();
  else if (!stage.open) show(shot.previousElementSibling);
}

function finish() {
  const wasPlaying = isPlaying();
  clearTimeout(timer);
  [timer, shots, queue] = [undefined, [], []];
  stage.close();
  boards.replaceChildren();
  caption.replaceChildren();
  if (wasPlaying) announce("scenes-over");
}

function cutShort() {
  if (isPlaying()) announce("scene-skipped");
  finish();
}

on("updated", ({ detail }) => {
  const fresh = offered().filter((each) => !seen.includes(each.id));
  const isLate = detail.wasAway || hasMoved || document.hidden;
  [seen, hasMoved] = [idsOffered(), false];
  if (isLate || !fresh.length) return;
  queue.push(...fresh.map((each) => document.importNode(each.content.firstElementChild, true)));
  // In this very task, so that the page under it is never painted.
  if (!isPlaying()) advance();
  else if (!stage.open) show(boards.querySelector(".shots > li"));
});
on("moved", () => {
  hasMoved = true;
  cutShort();
});
document.addEventListener("visibilitychange", () => document.hidden && cutShort());

stage.addEventListener("click", () => {
  if (performance.now() - beganAt < DOUBLE_TAP) return;
  announce("scene-skipped");
  if (boards.querySelector(".look-up")) return finish();
  shots = [];
  advance();
});
// Escape ends them all.
stage.addEventListener("cancel", cutShort);

// Drawings and sounds are for the shared screen, and wait until its page works.
const extras = document.getElementById("for-the-tablet");
if (extras) addEventListener("outpost:updated", () => import(extras.dataset.script), { once: true });
