// The address of the app's files changes with an update. This page then loads again, unnoticed.
import { isDrafting } from "./drafts.js";

const QUIET = 3000;
const loaded = new URL("..", import.meta.url).pathname;
const IN_USE = "[data-local-held], .sheet[open], dialog[open], :is([type=text], [type=number], textarea):focus";
let touchedAt = 0;
let waiting;

for (const name of ["pointerdown", "keydown", "scroll"]) addEventListener(name, () => (touchedAt = Date.now()), true);

function reloadWhenSafe(isSettled) {
  if (Date.now() - touchedAt < QUIET || document.querySelector(IN_USE) || isDrafting() || !isSettled()) return;
  clearInterval(waiting);
  // Not a reload, which could post a form again.
  location.replace(location.pathname + location.search);
}

// `address` is where the server now keeps its files, or one of them.
export function noticeUpdate(address, isSettled) {
  if (!address.startsWith(loaded)) waiting ??= setInterval(reloadWhenSafe, 500, isSettled);
}
