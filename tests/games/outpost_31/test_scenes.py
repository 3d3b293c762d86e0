"""What the tablet makes of a meltdown, a test and a massacre."""

import pytest

from companion.engine.show.director import Moment
from companion.engine.show.scenes import Drawing, Mood
from companion.games.outpost_31 import news
from companion.games.outpost_31.scenes.director import DIRECTOR
from companion.tables.common.translation import as_text
from tests.games.outpost_31.actions.test_blood_tests import knowing
from tests.games.outpost_31.outpost import Outpost


def scenes(view, *entries):
    return list(DIRECTOR.scenes(Moment(entries, lambda: view)))


def said(scene):
    return [as_text(shot.words, ()) for shot in scene.shots]


@pytest.mark.parametrize(("positive", "mood"), [(True, Mood.BAD), (False, Mood.GOOD)])
def test_a_test_is_the_same_until_its_last_shot_whatever_it_finds(positive, mood):
    game = knowing("same-room-test")
    game.do("copper", "same-room-test", subjects=["garry"])
    game.public.trial.positive = positive
    [scene] = scenes(game.view, news.TESTING("copper", "garry", what="same-room-test"))
    assert said(scene) == [
        "Copper gives the Same-Room Test to Garry.",
        "The wire goes in…",
        "Garry is a monster!" if positive else "Garry is human.",
    ]
    assert [(shot.seconds, shot.mood) for shot in scene.shots] == [
        (2.2, Mood.PLAIN),
        (2.0, Mood.PLAIN),
        (2.8, mood),
    ]


def test_each_effect_of_a_meltdown_turns_its_own_card():
    placed = news.PLACED(what=["extinguisher"] * 3, place="kitchen")
    [scene] = scenes(None, news.WASTED(), placed, news.KEEP_OUT(what="knife"), news.UNDERWEAR())
    labels = [as_text(shot.card.label, ()) for shot in scene.shots]
    assert labels == ["Waste of Time", "Fire Extinguisher", "Shredded Underwear"]
    assert said(scene)[1] == "Left to be picked up: Fire Extinguisher ×3 (Kitchen)."


def test_several_deaths_at_once_are_one_scene():
    [scene] = scenes(Outpost(4).view, news.DIED("garry"), news.ON_FIRE(fires=1), news.DIED("nauls"))
    assert (scene.drawing, said(scene)) == (Drawing.DEATH, ["Garry is dead.", "Nauls is dead."])


def test_only_a_rounds_first_turn_is_a_heading_in_the_log():
    turns = [news.TURN(seat=n, round=2, earlier_turns=n) for n in range(3)]
    assert [DIRECTOR.round_begun(each) for each in turns] == [2, None, None]
