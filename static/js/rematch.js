// The next game takes over this page and its socket. A new page would need a tap to make a sound.
import { announce, on } from "./announce.js";
import { follow } from "./link.js";

// With no answer by then, it is loaded like any other link.
const ARRIVE_WITHIN = 3000;
const link = () => document.querySelector("[data-follow]");
let path = location.pathname;
let hadLink, going;

on("updating", () => (hadLink = !!link()));

// Only a link that appears now moves this page on: an old result stays readable.
on("updated", () => {
  if (hadLink || !link() || going) return;
  const { href, dataset } = link();
  const load = () => location.assign(href);
  if (!dataset.rematch || !("localLive" in document.documentElement.dataset)) return load();
  going = { href, code: dataset.rematch, giveUp: setTimeout(load, ARRIVE_WITHIN) };
  follow(going.code);
});

addEventListener("htmx:wsBeforeMessage", ({ detail }) => {
  if (!going || detail.message.match(/^<main [^>]*data-code="(\w+)"/)?.[1] !== going.code) return;
  const { href, code, giveUp } = going;
  const main = document.querySelector("main");
  const renamed = (address) => address.replace(`/t/${main.dataset.code}/`, `/t/${code}/`);
  clearTimeout(giveUp);
  going = undefined;
  // A morph would keep open sheets, typed text and which secrets have been seen.
  main.replaceChildren();
  document.getElementById("refusal").replaceChildren();
  const holder = main.closest("[ws-connect]");
  holder.setAttribute("ws-connect", renamed(holder.getAttribute("ws-connect")));
  for (const each of holder.querySelectorAll("#link a")) each.href = renamed(each.href);
  history.pushState(null, "", href);
  document.title = document.title.replace(main.dataset.code, code);
  path = location.pathname;
  scrollTo(0, 0);
  announce("moved");
});

// It may be another game altogether.
on("updated", () => {
  const [{ game, styles }, old] = [document.querySelector("main").dataset, document.getElementById("game-styles")];
  if (game === old.dataset.game) return;
  document.documentElement.classList.replace(old.dataset.game, game);
  old.dataset.game = game;
  old.href = styles;
});

// Back and Forward lead to another table, which this page no longer holds.
addEventListener("popstate", () => location.pathname === path || location.reload());
