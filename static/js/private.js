// A page with one seat's secrets and no line to the server. It cannot hear of a lock or a loan.
const { table, notepad, seconds } = document.getElementById("private").dataset;
const leave = () => {
  document.querySelector("main").replaceChildren();
  location.replace(table);
};

// Back could bring it out of the browser's memory, in somebody else's hands.
addEventListener("pagehide", () => document.querySelector("main").replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// Another tab may have locked the seat, or put it behind a PIN. The notepad's reply tells which.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden) return;
  if (seconds) return leave();
  const reply = await fetch(notepad, { method: "HEAD" }).catch(() => undefined);
  if (reply?.status === 403 || reply?.headers.has("Refresh")) leave();
});

if (seconds) {
  // By the date, as timers stand still in a sleep.
  const locksAt = Date.now() + seconds * 1000;
  const watch = setInterval(() => {
    if (Date.now() < locksAt) return;
    clearInterval(watch);
    leave();
  }, 250);
}
