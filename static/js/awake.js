// Keeps the screen on. Browsers allow that only over HTTPS, and take the lock from a hidden page.
let lock, asking;

async function stayAwake() {
  if (document.hidden || asking || (lock && !lock.released)) return;
  asking = true;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  asking = false;
  advise();
  lock?.addEventListener("release", advise);
}

const advise = () => document.documentElement.toggleAttribute("data-local-may-sleep", !lock || lock.released);

document.addEventListener("visibilitychange", stayAwake);
// Some browsers refuse until the page has been touched.
addEventListener("click", stayAwake);
stayAwake();
