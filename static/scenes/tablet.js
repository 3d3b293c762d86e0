// What only the shared screen loads: a drawing behind each scene, its sound, and the narrator.
import { on } from "../js/announce.js";
import "./narrator.js";
import "./sound.js";

const { content } = document.getElementById("for-the-tablet");
const drawings = new Map();

// One that has not come is asked for again with the next scene, which is played without it.
async function load({ href, textContent: name }) {
  const reply = await fetch(href).catch(() => undefined);
  if (reply?.ok) drawings.set(name, new DOMParser().parseFromString(await reply.text(), "image/svg+xml").documentElement);
}
async function loadAll() {
  for (const link of content.querySelectorAll("a")) {
    if (!drawings.has(link.textContent)) await load(document.importNode(link, true));
  }
  document.documentElement.toggleAttribute("data-local-drawings", true);
}

on("scene", ({ detail: scene }) => {
  const drawing = drawings.get(scene.dataset.drawing);
  if (!drawing) return loadAll();
  const layers = "outdoors" in drawing.dataset ? [drawings.get("camp"), drawing] : [drawing];
  const holder = Object.assign(document.createElement("div"), { className: "drawing", ariaHidden: "true" });
  holder.append(...layers.filter(Boolean).map((each) => document.importNode(each, true)));
  scene.prepend(holder);
});

document.head.append(document.importNode(content.querySelector("link")));
loadAll();
