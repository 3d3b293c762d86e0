"""Names that saved games rely on, and that no schema covers."""

import json
import re
from pathlib import Path

from companion.games.outpost_31.board.geometry import AREAS, DOORS
from companion.games.outpost_31.components.cards import CARDS
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.meltdowns.meltdown import ORDER
from companion.games.outpost_31.news import SENTENCES
from companion.games.outpost_31.turn.repertoire import all_deeds
from tests.games.outpost_31.mapped import Mapped

# Add to this file, and never take from it.
RELEASED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


def facts_in(sentence):
    return set(re.findall(r"%\((\w+)\)s", sentence.message))


def test_every_card_character_effect_and_deed_that_a_saved_game_can_name_is_still_known():
    deeds = all_deeds(Mapped().public)
    now = {"cards": CARDS, "characters": CAST, "effects": ORDER, "deeds": deeds, "news": SENTENCES}
    now |= {"areas": AREAS, "doors": DOORS}
    for kind, known in now.items():
        assert set(known) == set(RELEASED[kind]), kind


def test_no_sentence_needs_a_fact_that_a_stored_log_may_lack():
    for event, facts in RELEASED["news"].items():
        assert facts_in(SENTENCES[event]) <= set(facts.split()), event
