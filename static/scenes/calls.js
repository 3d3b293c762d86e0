// The calls that are new on the shared screen. They wait for a scene, whose result they could hint at.
import { announce, on } from "../js/announce.js";
import { isPlaying } from "../js/scenes.js";

const calls = () => [...document.querySelectorAll("#calls :is(h2, li)")].map((each) => each.textContent.trim());

let heard = calls();
function listen() {
  if (isPlaying()) return;
  const fresh = calls().filter((call) => !heard.includes(call));
  heard = calls();
  if (fresh.length) announce("new-calls", fresh);
}
on("updated", listen);
on("scenes-over", listen);
