// Each hint is shown once on this device, and a game's terms say what they mean when tapped.
import { on } from "./announce.js";
import { stored } from "./storage.js";

// A hint that the game took away sooner than this has not been read, and comes back.
const READING_TIME = 5000;
const root = document.documentElement;
const read = new Set(stored((s) => s.getItem("tips"))?.split(" "));
let shown;
// One that is further down the page has not been read either.
const watcher = new IntersectionObserver(
  (entries) => {
    if (shown && entries.some((entry) => entry.intersectionRatio > 0.7)) shown.since ??= performance.now();
  },
  { threshold: 0.8 },
);

function putAway(id) {
  read.add(id);
  stored((s) => s.setItem("tips", [...read].join(" ")));
}

function show() {
  const tips = [...document.querySelectorAll("[data-tip]")];
  const hasGone = shown && !tips.some((tip) => tip.id === shown.id);
  if (hasGone && performance.now() - shown.since > READING_TIME) putAway(shown.id);
  const fresh = "localNoTips" in root.dataset ? undefined : tips.find((tip) => !read.has(tip.id));
  for (const tip of tips) tip.toggleAttribute("data-local-fresh", tip === fresh);
  if (fresh?.id === shown?.id) return;
  shown = fresh && { id: fresh.id };
  watcher.disconnect();
  if (fresh) watcher.observe(fresh);
}

function explain(term) {
  const note = Object.assign(document.createElement("p"), { className: "toast meaning", textContent: term.title });
  note.setAttribute("role", "status");
  document.querySelector("#refusal").after(note);
}

addEventListener("click", (event) => {
  document.querySelector(".meaning")?.remove();
  const [term, tip] = [event.target.closest(".term"), event.target.closest("[data-tip] button")?.parentElement];
  if (term) {
    event.preventDefault();
    explain(term);
  } else if (tip) {
    putAway(tip.id);
    show();
  }
});

// Whoever turns them back on wants to be taught again.
on("switched-no-tips", () => {
  read.clear();
  stored((s) => s.removeItem("tips"));
  show();
});
on("updated", show);
show();
