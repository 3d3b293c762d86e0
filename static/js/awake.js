// Keeps the screen on. Browsers give a wake lock only over HTTPS, and take it from a hidden page.
// On plain HTTP they stay awake for a video with a sound track, even a silent one. That stops the
// device's own music, so it is the user's choice.
import { on } from "./announce.js";
import { isOn } from "./switches.js";

const root = document.documentElement;
let lock, asking, video, refused;

function advise() {
  const locked = !!lock && !lock.released;
  root.toggleAttribute("data-local-may-sleep", !locked && !(video && !video.paused));
  root.toggleAttribute("data-local-wake-lock", locked);
  root.toggleAttribute("data-local-no-video", !!refused);
}

function silentVideo() {
  // Made with ffmpeg from its `color` and `anullsrc` sources: eight seconds of H.264 and AAC.
  const src = new URL("../silence.mp4", import.meta.url);
  const made = Object.assign(document.createElement("video"), { src, className: "unseen" });
  for (const name of ["playsinline", "aria-hidden"]) made.setAttribute(name, "true");
  // WebKit lets the screen sleep during a video that loops.
  made.addEventListener("timeupdate", () => made.currentTime > 4 && (made.currentTime = 0));
  for (const name of ["playing", "pause"]) made.addEventListener(name, advise);
  return document.body.appendChild(made);
}

function playOrPause() {
  if (!isOn("awake") || (lock && !lock.released)) return video?.pause();
  video ??= silentVideo();
  if (!video.paused) return;
  video.play().catch(({ name }) => {
    // Before the page has been touched it is only not allowed yet.
    refused = name === "NotSupportedError";
    video.pause();
    advise();
  });
}

async function stayAwake() {
  if (document.hidden) return;
  // At once, while this still counts as part of a tap.
  playOrPause();
  if (asking || (lock && !lock.released)) return;
  asking = true;
  // eslint-disable-next-line compat/compat
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  asking = false;
  advise();
  lock?.addEventListener("release", advise);
}

document.addEventListener("visibilitychange", stayAwake);
// Some browsers refuse until the page has been touched.
addEventListener("click", stayAwake);
on("switched-awake", stayAwake);
stayAwake();
