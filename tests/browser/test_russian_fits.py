"""Russian is longer than English, and must still fit the smallest phone and the printed kit."""

import copy
import re

import pytest
from django.db import transaction
from django.utils import translation

from companion.engine.questions import questions
from companion.games import LISTED
from companion.games.outpost_31.components.cards import CARDS, Suit
from companion.games.outpost_31.components.cast import MEN
from companion.tables.render.rendering import whole_main
from tests.browser.devices import LAYOUT_FAULTS, SETTLE, SMALL_PHONE, Device
from tests.browser.fitting import BROKEN_WORDS, CUT_SECRETS, SMALLEST_SECRET
from tests.browser.games.test_outpost_31_kit import (
    NAMES_TOO_WIDE,
    PAGES,
    PIXELS_A_MILLIMETRE,
    SPILLS,
)
from tests.contract.playing import deals_of, played
from tests.contract.test_pages import page, seated_table, stored

SHOW = """async (html) => {
  document.body.innerHTML = html;
  for (const fold of document.querySelectorAll("details:not(.choices > *)")) fold.open = true;
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}"""
FIXTURES_TOO_WIDE = """() => [...document.querySelectorAll(".kit-fixture-name")]
  .filter((name) => name.getBoundingClientRect().right
    > name.previousElementSibling.previousElementSibling.getBoundingClientRect().right)
  .map((name) => name.textContent)"""


def longest_secrets(case):
    """For each question that shows a secret, and for a seat's own pane, the wordiest moment."""
    longest = {}
    for move in played(case):
        match = move.applied.match
        for seat in range(case.players):
            secrets = {q.prompt.key: q.prompt.secret for q in questions(case.game, match, seat)}
            if secrets:
                secrets["own"] = case.game.secret_view(match.position.state, seat)
            for key, secret in secrets.items():
                if secret and len(repr(secret)) > longest.get(key, (0,))[0]:
                    longest[key] = len(repr(secret)), move.applied, seat
    return {key: (applied, seat) for key, (_length, applied, seat) in longest.items()}


def every_outpost_31_card(applied, seat):
    """Five at a time, just drawn, in the hands of both sides, beside ten of the men."""
    cards = [key for key, card in CARDS.items() if card.suit in (Suit.EVENT, Suit.EQUIPMENT)]
    cards = [key for key in cards if not key.startswith("wheres-")]
    cards += [key for key, card in CARDS.items() if card.suit is Suit.IDEA]
    for things in (0, 1):
        for first in range(0, len(cards), 5):
            dealt = copy.deepcopy(applied)
            hand = dealt.match.position.state.hands[seat]
            hand.cards = hand.drew = cards[first : first + 5]
            hand.things, hand.characters = things, list(MEN)[:10]
            yield dealt, seat


@pytest.fixture
def screens(db, slug):
    """Rendered before Chromium starts, since Django then refuses to use the database."""
    deals, found = deals_of(LISTED[slug]), []
    full = [case for case in deals if case.players == deals[-1].players]
    for case in {case.settings.get("cards") == "real": case for case in full[::-1]}.values():
        longest = longest_secrets(case)
        moments = list(longest.values())
        if slug == "outpost-31" and "card" in longest:
            moments += every_outpost_31_card(*longest["card"])
        with transaction.atomic(), translation.override("ru"):
            row = seated_table(case, "Мария {}")
            found += [whole_main(page(stored(row, each), seat)) for each, seat in moments]
            transaction.set_rollback(True)
    return found


@pytest.mark.parametrize("slug", LISTED)
def test_held_secrets_are_whole_and_no_word_is_broken_on_the_smallest_phone(
    screens, room, server, slug
):
    phone = Device(room, SMALL_PHONE, locale="ru-RU").page
    phone.goto(f"{room.origin}/rules/{slug}/")
    files = server.static("")
    phone.add_script_tag(url=f"{files}js/peek.js", type="module")
    faults = set()
    for html in screens:
        phone.evaluate(SHOW, html.replace("/static/", files))
        phone.evaluate(SETTLE)
        for measure in (CUT_SECRETS, BROKEN_WORDS, LAYOUT_FAULTS):
            faults.update(phone.evaluate(measure))
        size, words = phone.evaluate(SMALLEST_SECRET)
        assert size >= 12, words
    assert screens
    assert sorted(faults) == []
    assert room.faults == []


def test_the_russian_kit_prints_on_as_many_pages_with_nothing_cut(room):
    kit = Device(room, SMALL_PHONE, locale="ru-RU").page
    kit.goto(f"{room.origin}/kit/outpost-31/")
    kit.evaluate("document.fonts.ready")
    kit.emulate_media(media="print")
    assert kit.evaluate(SPILLS, PIXELS_A_MILLIMETRE) == []
    for measure in (NAMES_TOO_WIDE, FIXTURES_TOO_WIDE, BROKEN_WORDS):
        assert kit.evaluate(measure) == []
    # Letter is the shorter paper.
    assert len(re.findall(rb"/Type /Page\b", kit.pdf(format="Letter"))) == PAGES
