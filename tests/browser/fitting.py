"""Measuring whether words fit where they are put."""

# Words that the browser had to split between two lines, other than at a hyphen.
BROKEN_WORDS = r"""() => {
  const broken = [], range = document.createRange();
  const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walk.nextNode()); ) {
    const around = text.parentElement;
    if (!text.data.trim() || !around.checkVisibility()) continue;
    // A player's name may be any length, and what is clipped away is only read aloud.
    const label = around.closest("legend, h2, .unseen") ?? around;
    if (around.closest("bdi") || getComputedStyle(label).clipPath !== "none") continue;
    for (const word of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some((each) => each.top > first.top + first.height / 2)) {
        broken.push(`${word[0]} in ${around.closest("[class]")?.className}`);
      }
    }
  }
  return broken;
}"""

# The size in pixels of the smallest words in any pane that is held, and what they are.
SMALLEST_SECRET = """() => [...document.querySelectorAll(".peek")].flatMap((peek) => {
  peek.querySelector("[data-hold]").dispatchEvent(new Event("pointerdown", {bubbles: true}));
  const sizes = [...peek.querySelectorAll(".pane :not(svg *)")]
    .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
    .map((each) => [parseFloat(getComputedStyle(each).fontSize), each.textContent.trim()]);
  dispatchEvent(new Event("blur"));
  return sizes;
}).reduce((one, other) => (other[0] < one[0] ? other : one), [99, ""])"""

# Holds each pane in turn. A log is left out: it is newest first, and runs off its pane by design.
# So is a pane with choices, which stays open and scrolls.
CUT_SECRETS = """() => [...document.querySelectorAll(".peek")].flatMap((peek) => {
  const pane = peek.querySelector(".pane"), cut = [], range = document.createRange();
  if (!peek.checkVisibility() || peek.matches(".choosing, :has(> .pane > .lines)")) return [];
  peek.querySelector("[data-hold]").dispatchEvent(new Event("pointerdown", {bubbles: true}));
  const walk = document.createTreeWalker(pane, NodeFilter.SHOW_TEXT);
  for (let text; (text = walk.nextNode()); ) {
    const around = text.parentElement;
    if (!text.data.trim() || !around.checkVisibility() || around.closest(".unseen")) continue;
    range.selectNodeContents(text);
    const words = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(around).fontSize) / 4;
    for (let box = around; box !== peek; box = box.parentElement) {
      if (getComputedStyle(box).overflow === "visible") continue;
      const edge = box.getBoundingClientRect();
      if (words.top < edge.top - slack || words.bottom > edge.bottom + slack
        || words.left < edge.left - 1 || words.right > edge.right + 1) {
        cut.push(`${text.data.trim()} in ${peek.closest("form")?.dataset.prompt ?? "secrets"}`);
        break;
      }
    }
  }
  dispatchEvent(new Event("pointerup"));
  return cut;
})"""
