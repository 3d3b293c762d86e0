// A hand stays out of sight whenever the page cannot know that its seat is still open.
const TIME_TO_REPLY = 700;

// Lock must work with the Wi-Fi down, so the curtain does not wait out its time.
addEventListener("submit", ({ target }) => {
  if (target.dataset.prompt !== "lock-seat") return;
  for (const wait of document.querySelector(".curtain")?.getAnimations() ?? []) {
    wait.currentTime = wait.effect.getTiming().delay - TIME_TO_REPLY;
  }
});

// Back can bring a page out of the browser's memory after its seat was locked on a later one.
const seatPage = () => document.querySelector("main[data-role=seat]");
addEventListener("pagehide", ({ persisted }) => persisted && seatPage()?.replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && seatPage() && location.reload());
