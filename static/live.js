// The table's socket: forms go out over it, and it is kept alive.
(() => {
  const PING_EVERY = 10000;
  const PONG_WITHIN = 2000;
  const LONGEST_RETRY = 2000;
  const DOUBLE_TAP = 350;
  const CAUGHT_OUT = 700;
  const root = document.documentElement;
  let link; // htmx's wrapper, once a socket has opened.
  let socket;
  let silence;
  let looked = "";
  let wakeLock;

  htmx.config.wsReconnectDelay = (tries) => Math.min(LONGEST_RETRY, 200 * 2 ** tries) * (0.5 + Math.random() / 2);
  htmx.createWebSocket = (url) => {
    clearTimeout(silence);
    if (socket) {
      // An abandoned socket must not start a second chain of retries when it finally closes.
      socket.onclose = socket.onerror = null;
      socket.close();
    }
    return (socket = new WebSocket(url));
  };

  const isOpen = () => socket?.readyState === WebSocket.OPEN;
  const announce = (name) => dispatchEvent(new Event(`outpost:${name}`));

  let settling;
  function settle(milliseconds) {
    root.dataset.localSettling = "";
    clearTimeout(settling);
    settling = setTimeout(() => delete root.dataset.localSettling, milliseconds);
  }

  function unlockForms() {
    for (const form of document.querySelectorAll("[data-local-sent]")) delete form.dataset.localSent;
  }

  function expectReply() {
    clearTimeout(silence);
    silence = setTimeout(() => {
      root.dataset.localOffline = "";
      link.reconnect();
    }, PONG_WITHIN);
  }

  // After a sleep a socket can look open and be dead.
  function ping() {
    if (document.hidden || !isOpen()) return;
    socket.send('{"ping":1}');
    expectReply();
  }

  // The table learns that this phone has shown a call, and never whether it was answered.
  function reportLook() {
    const calls = document.querySelector("[data-calls]")?.dataset.calls ?? "";
    if (document.hidden || !isOpen() || calls === looked) return;
    looked = calls;
    if (calls) socket.send(JSON.stringify({ looked: calls.split(" ") }));
  }

  // Browsers allow this only over HTTPS.
  async function stayAwake() {
    if (document.hidden || (wakeLock && !wakeLock.released)) return;
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  addEventListener("htmx:wsOpen", ({ detail }) => {
    link = detail.socketWrapper;
    looked = "";
    delete root.dataset.localOffline;
  });

  addEventListener("htmx:wsClose", ({ detail }) => {
    root.dataset.localOffline = "";
    delete root.dataset.localLive;
    // htmx retries only after these codes, and a server that stops cleanly sends another.
    if (![1006, 1011, 1012, 1013].includes(detail.event.code)) {
      setTimeout(detail.socketWrapper.reconnect, LONGEST_RETRY / 2);
    }
  });

  const rematch = () => document.querySelector("[data-follow]");
  const tasks = () => [...document.querySelectorAll(".task.own")].map((task) => task.id);
  let before;

  addEventListener("htmx:wsBeforeMessage", () => {
    clearTimeout(silence);
    before = { rematch: rematch(), tasks: tasks() };
  });

  addEventListener("htmx:wsAfterMessage", ({ detail }) => {
    root.dataset.localLive = "";
    if (detail.message.startsWith('<div id="refusal"')) {
      unlockForms();
      announce(document.querySelector("#refusal [data-error]") ? "refused" : "accepted");
    }
    if (tasks().some((id) => !before.tasks.includes(id))) {
      announce("called");
      // A clock can change the question under a thumb that is already coming down.
      if (document.querySelector("[data-seconds]")) settle(CAUGHT_OUT);
      scrollTo(0, 0);
    }
    // Only a rematch that begins now moves this page on: an old result stays readable.
    if (rematch() && !before.rematch) location.assign(rematch().href);
    reportLook();
  });

  addEventListener("submit", (event) => {
    // Until a socket has opened, the form posts itself.
    if (!link) return;
    event.preventDefault();
    const { target: form, submitter } = event;
    if ("localSent" in form.dataset && !form.closest("[data-autosave]")) return;
    const fields = {};
    for (const [name, value] of new FormData(form)) (fields[name] ??= []).push(value);
    if (submitter?.name) fields[submitter.name] = [submitter.value];
    form.dataset.localSent = "";
    settle(DOUBLE_TAP);
    link.send(JSON.stringify(fields));
    if (isOpen()) expectReply();
  });

  // A tap lost with its socket can be made again. Its token stops it from counting twice.
  addEventListener("htmx:wsConnecting", unlockForms);

  document.addEventListener("visibilitychange", () => {
    ping();
    reportLook();
    stayAwake();
  });
  addEventListener("online", ping);
  addEventListener("pageshow", ping);
  setInterval(ping, PING_EVERY);
  stayAwake();
})();
