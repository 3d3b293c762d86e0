// Stepping without leaving the page. The server draws every step; this only copies what changed.
(() => {
  const PATIENCE = 5000;
  const scrub = document.getElementById("scrub");
  const lost = document.querySelector("[data-lost]");
  // Each gives a step only when its turn comes, so three quick taps on Next go three steps.
  let wishes = [];
  let busy = false;
  let shown = scrub.value;

  function copy(page) {
    const follows = page.querySelectorAll("[data-follows]");
    document.querySelectorAll("[data-follows]").forEach((element, n) => {
      for (const name of element.getAttributeNames()) {
        if (!follows[n].hasAttribute(name)) element.removeAttribute(name);
      }
      for (const { name, value } of follows[n].attributes) element.setAttribute(name, value);
    });
    for (const part of document.querySelectorAll("[data-replaced]")) {
      part.replaceChildren(...page.getElementById(part.id).childNodes);
    }
    const plot = document.querySelector(".plot");
    plot.scrollLeft = plot.querySelector(".playhead").x.baseVal.value - plot.clientWidth / 2;
  }

  async function show(step) {
    if (step === shown) return;
    const address = new URL(location);
    address.searchParams.set("step", step);
    const response = await fetch(address, { signal: AbortSignal.timeout?.(PATIENCE) });
    if (!response.ok) throw new Error(response.statusText);
    copy(new DOMParser().parseFromString(await response.text(), "text/html"));
    shown = step;
    return address;
  }

  async function go(wish) {
    wishes.push(wish);
    if (busy) return;
    busy = true;
    let address;
    try {
      while (wishes.length) address = (await show(wishes.shift()())) ?? address;
      lost.hidden = true;
    } catch {
      wishes = [];
      lost.hidden = false;
    }
    busy = false;
    scrub.value = shown;
    if (address) history.replaceState(null, "", address);
  }

  function goStraightTo(step) {
    wishes = [];
    go(() => step);
  }

  scrub.addEventListener("input", () => goStraightTo(scrub.value));

  addEventListener("click", (event) => {
    const button = event.target.closest(".jumps button");
    const link = event.target.closest("[data-step-link]");
    if (button || link) event.preventDefault();
    if (button) go(() => button.value);
    if (link) {
      goStraightTo(new URL(link.href).searchParams.get("step"));
      document.getElementById("telling").scrollIntoView({ block: "nearest" });
    }
  });

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("#scrub, .plot")) return;
    const name = { ArrowLeft: "previous", ArrowRight: event.shiftKey ? "next-secret" : "next" }[event.key];
    if (!name) return;
    event.preventDefault();
    // A key that is held down must stop when it is let go.
    if (!(event.repeat && busy)) go(() => document.getElementById(name).value);
  });
})();
