// The line to the server: a socket where there can be one, and otherwise htmx posts and polls.
import { announce } from "./announce.js";

const BEAT = 1000;
const PING_AFTER = 5000;
// A beat, this and one round trip are the longest that a phone can be behind once it wakes.
const PONG_WITHIN = 1500;
const RECEIPT_WITHIN = 3000;
const CONNECT_WITHIN = 10000;
// How long to leave between tries of the socket, or of a table that has gone.
const LONGEST_RETRY = { polling: 10000, gone: 30000, otherwise: 2000 };
const RECEIPT = '<div id="refusal"';
const PONG = "<!-- pong -->";
const root = document.documentElement;
const holder = document.querySelector("[ws-connect]");

let state, socket, wrapper, deadline, asking;
let heardAt = 0;
let restUntil = 0;
let shown = ""; // The server's tag for the page that a poll last brought.
let looked = [];
let sheet = ""; // The id of the one that is open.
let sheetTold = ""; // The same, as this socket knows it.
const awaited = []; // Forms sent over the socket, with no receipt yet.
const unsent = []; // Forms to post. A token stops one from counting twice.

const isLive = () => state === "live";
const isAway = () => !isLive() && state !== "polling";

function enter(next) {
  if (next === state) return;
  state = root.dataset.localLink = next;
  root.toggleAttribute("data-local-live", isLive());
  for (const words of document.querySelectorAll("[data-link]")) words.hidden = words.dataset.link !== state;
}

// The socket

function expectWord(within) {
  deadline ??= setTimeout(() => {
    // htmx retries a socket that never opened. One that is dead could take minutes to close.
    if (socket.readyState === WebSocket.OPEN) wrapper.reconnect();
    else socket.close();
  }, within);
}

function stopWaiting() {
  clearTimeout(deadline);
  deadline = undefined;
}

function loseSocket() {
  stopWaiting();
  if (!isLive()) return;
  enter("connecting");
  unsent.unshift(...awaited.splice(0).map((fields) => ({ fields, again: true })));
  ask();
}

function ping() {
  socket.send('{"ping":1}');
  expectWord(PONG_WITHIN);
}

const reportLook = () => isLive() && looked.length && socket.send(JSON.stringify({ looked }));

htmx.config.timeout = CONNECT_WITHIN;
htmx.config.wsReconnectDelay = (tries) =>
  Math.min(LONGEST_RETRY[state] ?? LONGEST_RETRY.otherwise, 200 * 2 ** tries) * (0.5 + Math.random() / 2);

htmx.createWebSocket = (url) => {
  loseSocket();
  if (socket) {
    // An abandoned socket must not start a second chain of retries when it finally closes.
    socket.onclose = socket.onerror = null;
    socket.close();
  }
  // htmx keeps the address that the page began with, and a rematch changes it.
  const address = new URL(holder.getAttribute("ws-connect"), url);
  sheetTold = sheet;
  if (sheet) address.searchParams.set("sheet", sheet);
  socket = new WebSocket(address);
  expectWord(CONNECT_WITHIN);
  return socket;
};

addEventListener("htmx:wsOpen", ({ detail }) => (wrapper = detail.socketWrapper));

addEventListener("htmx:wsClose", ({ detail }) => {
  loseSocket();
  // htmx retries only after these codes, and a server that stops cleanly sends another.
  if (![1006, 1011, 1012, 1013].includes(detail.event.code)) setTimeout(detail.socketWrapper.reconnect, BEAT);
});

addEventListener("htmx:wsBeforeMessage", ({ detail }) => detail.message === PONG || announce("updating"));

addEventListener("htmx:wsAfterMessage", ({ detail }) => {
  const [first, wasAway] = [!isLive(), isAway()];
  stopWaiting();
  heardAt = Date.now();
  shown = "";
  enter("live");
  if (first) reportLook();
  if (detail.message !== PONG) announce("updated", { wasAway });
  if (detail.message.startsWith(RECEIPT)) {
    awaited.shift();
    announce("receipt");
  }
  if (awaited.length) expectWord(RECEIPT_WITHIN);
});

// Posts and polls, one at a time so that no reply overtakes another

const swap = (html) => htmx.swap(holder, html, { swapStyle: "none" });

function toast(words) {
  const line = Object.assign(document.createElement("p"), { className: "toast", textContent: words });
  line.setAttribute("role", "alert");
  line.dataset.error = "";
  document.getElementById("refusal").replaceChildren(line);
}

function takePage(xhr, tap) {
  const [page, receipt] = xhr.responseText.split(RECEIPT);
  // A socket that has opened meanwhile knows better.
  if (!isLive()) {
    const wasAway = isAway();
    shown = xhr.getResponseHeader("Outpost-Shown");
    enter("polling");
    if (page) {
      announce("updating");
      swap(page);
      announce("updated", { wasAway });
    }
  }
  if (!tap) return;
  // "Already counted" is no news when it was this script that sent the form again.
  if (tap.again && xhr.status === 200) document.getElementById("refusal").replaceChildren();
  else swap(RECEIPT + receipt);
  unsent.shift();
  announce("receipt");
}

// The table has gone, a limit was reached, or something between here and the server replied.
function takeTrouble(xhr, tap) {
  const reply = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const reason = reply.querySelector("[data-error]")?.textContent;
  const gone = reason && [404, 409].includes(xhr.status);
  if (gone && !isLive()) {
    const words = document.querySelector("[data-deleted]");
    words.textContent = xhr.status === 404 ? words.dataset.deleted : reason;
    restUntil = Date.now() + LONGEST_RETRY.gone;
    enter("gone");
  } else if (reason && tap) {
    toast(reason);
  } else {
    restUntil = Date.now() + (Number(xhr.getResponseHeader("Retry-After")) || 2) * 1000;
    if (reason && state !== "offline") toast(reason);
    doubt();
  }
  if (reason && tap) unsent.shift();
  if (reason) announce(tap ? "receipt" : "refused");
}

const doubt = () => isLive() || state === "gone" || enter("offline");

async function ask() {
  const [tap] = unsent;
  if (asking || (!tap && (isLive() || document.hidden))) return;
  const slow = setTimeout(doubt, RECEIPT_WITHIN);
  let reply;
  const request = { source: holder, values: tap?.fields ?? { shown, looked }, handler: (_, { xhr }) => (reply = xhr) };
  asking = htmx.ajax(tap ? "post" : "get", holder.getAttribute("ws-connect"), request);
  await asking.catch(doubt);
  clearTimeout(slow);
  asking = undefined;
  if (reply) (reply.getResponseHeader("Outpost-Shown") ? takePage : takeTrouble)(reply, tap);
  if (tap) tap.again = true;
  if (unsent.length && unsent[0] !== tap) ask();
}

// What the page asks for, and when

// True if a form must be posted, and not sent by htmx over the socket. Either way it is remembered.
export function takeOver(fields) {
  if (isLive() && !unsent.length) {
    awaited.push(fields);
    expectWord(RECEIPT_WITHIN);
    return false;
  }
  unsent.push({ fields });
  ask();
  return true;
}

// True while the server is in reach, and has answered every tap.
export const isSettled = () => !isAway() && !awaited.length && !unsent.length;

export function look(calls) {
  looked = calls;
  reportLook();
}

// True if the socket will send this sheet, and again whenever it changes.
export function watch(id) {
  sheet = id;
  if (isLive() && sheet !== sheetTold) {
    sheetTold = sheet;
    socket.send(JSON.stringify({ sheet }));
    // A socket that looks open and is dead would leave the sheet empty.
    if (sheet && !deadline) ping();
  }
  return isLive();
}

export const follow = (rematch) => socket.send(JSON.stringify({ rematch }));

// After a sleep, a socket or a request can look open and be dead.
async function wake() {
  if (document.hidden) return;
  if (isLive()) {
    stopWaiting();
    return ping();
  }
  if (asking) {
    htmx.trigger(holder, "htmx:abort");
    await asking.catch(() => state === "offline" && enter("connecting"));
  }
  restUntil = 0;
  ask();
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());

// Timers stand still in a sleep and the date does not, so this notices one that no event reports.
let beatAt = Date.now();
setInterval(() => {
  const [before, now] = [beatAt, (beatAt = Date.now())];
  if (document.hidden) return;
  if (Math.abs(now - before) > PING_AFTER) return wake();
  if (isLive() && !deadline && now - heardAt >= PING_AFTER) ping();
  if (now >= restUntil) ask();
}, BEAT);

enter("connecting");
