"""Over random play, a phone's own task is small, whole on the screen and large enough to read."""

from collections import Counter

import pytest
from django.db import transaction

from companion.engine.questions import Asked, Kind
from companion.games import LISTED
from companion.tables.render.rendering import whole_main
from tests.browser.devices import SHORT_PHONE, Device
from tests.browser.fitting import SMALLEST_SECRET
from tests.contract.playing import deals_of, played
from tests.contract.test_pages import page, seated_table, stored

TASKS_A_DEAL = 14
SHOW = """async (html) => {
  document.body.innerHTML = html;
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}"""
# With its panel open, and then with each of the panel's items open in turn.
MEASURE = """() => {
  const task = document.querySelector(".task.own"), peek = task.querySelector(".choosing");
  const seen = (each) => each.checkVisibility({visibilityProperty: true});
  const controls = () => [...task.querySelectorAll(
    "button:enabled, summary, input:enabled:not([type=hidden]), [data-hold]")].filter(seen).length;
  const bars = [...document.querySelectorAll(".dock, #secrets .pair")]
    .filter((bar) => seen(bar) && getComputedStyle(bar).position === "fixed");
  const floor = Math.min(innerHeight, ...bars.map((bar) => bar.getBoundingClientRect().top));
  let scrolls = task.querySelector("form").getBoundingClientRect().bottom > floor + 1;
  let most = controls();
  if (peek) {
    peek.dataset.localHeld = "";
    const pane = peek.querySelector(".pane");
    for (const item of [{}, ...peek.querySelectorAll("details")]) {
      item.open = true;
      most = Math.max(most, controls());
      scrolls ||= pane.scrollHeight > pane.clientHeight + 1;
      item.open = false;
    }
    delete peek.dataset.localHeld;
  }
  return {prompt: task.querySelector("form").dataset.prompt, controls: most, scrolls};
}"""


def own_tasks(case):
    """Each time that a seat is asked something new."""
    seen = set()
    for move in played(case):
        asked = Asked(case.game, move.applied.match)
        for seat in range(case.players):
            own = [each.decision for each in asked.of(seat) if each.kind is Kind.OWN]
            if own and (seat, own[0]) not in seen:
                seen.add((seat, own[0]))
                yield move.applied, seat


@pytest.fixture
def tasks(db, slug):
    """With the fewest, a middling number and the most players, and then with real cards."""
    game, found = LISTED[slug], []
    sizes = game.players[0], game.players[len(game.players) // 2], game.players[-1]
    deals = [case for case in deals_of(game) if case.settings.get("cards", "phones") == "phones"]
    real = [case for case in deals_of(game) if case.settings.get("cards") == "real"][-1:]
    by_size = {case.players: case for case in deals[::-1] if case.players in sizes}
    for case in (*by_size.values(), *real):
        moments = list(own_tasks(case))
        with transaction.atomic():
            row = seated_table(case, "Marina {}")
            for each, seat in moments[:: max(1, len(moments) // TASKS_A_DEAL)]:
                found.append(whole_main(page(stored(row, each), seat)))
            transaction.set_rollback(True)
    return found


@pytest.mark.parametrize("slug", LISTED)
def test_a_task_has_few_controls_seldom_scrolls_and_has_no_small_secrets(tasks, room, server, slug):
    phone = Device(room, SHORT_PHONE).page
    phone.goto(f"{room.origin}/rules/{slug}/")
    files = server.static("")
    phone.add_script_tag(url=f"{files}js/peek.js", type="module")
    measured, sizes = [], []
    for html in tasks:
        phone.evaluate(SHOW, html.replace("/static/", files))
        measured.append(phone.evaluate(MEASURE))
        sizes.append(phone.evaluate(SMALLEST_SECRET))
    most = max((each["controls"], each["prompt"]) for each in measured)
    scrolling = Counter(each["prompt"] for each in measured if each["scrolls"])
    print(f"{slug}: {len(tasks)} tasks; controls {most}; scrolling {scrolling}; px {min(sizes)}")
    assert most[0] <= 16, most
    assert scrolling.total() <= len(tasks) / 10, scrolling
    assert min(sizes)[0] >= 14, min(sizes)
