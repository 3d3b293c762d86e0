"""Scenes are short, can be drawn and heard, and tell the table only what it may know."""

import re

import msgspec
import pytest

from companion.engine import moves
from companion.engine.questions import outcome
from companion.engine.show import staging
from companion.engine.show.emblems import PLAYERS, Emblem
from companion.engine.show.scenes import Cue, Drawing, Mood
from companion.engine.text import names
from companion.games import GAMES, LISTED
from companion.tables.common.translation import as_text
from tests.contract.playing import CASES, NAMES, cases_of, played
from tests.contract.twins import Leak, same_scenes, secret_bit, twin_of
from tests.server import ROOT

LONGEST = 15


def staged(case, move):
    return staging.scenes_of(case.game, move.applied, outcome(case.game, move.applied.match))


def scenes_in(case):
    return [scene for move in played(case) for scene in staged(case, move)]


def compare_scenes(case):
    """Each move that has a scene, beside the same news in a game with other secrets."""
    for number, move in enumerate(played(case)[:-1]):
        if staged(case, move) and (twin := twin_if_any(case, move.applied.match, number)):
            same_scenes(case.game, move.applied, moves.Applied(twin, move.applied.log))


def twin_if_any(case, match, seed):
    """After the Reveal in Who Goes There?, nothing is left to hide."""
    return (
        None
        if case.game.director.has_unmasked(view_of(case, match))
        else twin_of(case, match, None, seed)
    )


def view_of(case, match):
    return case.game.public_view(match.position.state)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_other_secrets_give_the_same_scenes_sounds_and_words(case):
    compare_scenes(case)


@pytest.mark.parametrize("game", LISTED.values(), ids=LISTED)
@pytest.mark.parametrize(
    "change",
    [{"seconds": 9.0}, {"cue": Cue.WARBLE}, {"words": "leak"}],
    ids=["length", "sound", "words"],
)
def test_a_leak_planted_in_a_scene_is_caught(game, change, monkeypatch):
    cases = cases_of(game)
    for case in cases:
        played(case)
    honest = staging.scenes_of

    def leaky(game, move, result):
        state = move.match.position.state
        tells = secret_bit(game, state, len(game.allegiances(state)))
        return [
            msgspec.structs.replace(each, shots=(msgspec.structs.replace(each.shots[0], **change),))
            if tells
            else msgspec.structs.replace(each, shots=each.shots[:1])
            for each in honest(game, move, result)
        ]

    monkeypatch.setattr(staging, "scenes_of", leaky)
    with pytest.raises(Leak, match=r"^a scene differs"):
        any(map(compare_scenes, cases))


def symbols_in(sprite):
    return set(re.findall(r'<symbol id="([^"]+)"', (ROOT / "static" / sprite).read_text()))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_scene_is_short_and_has_its_words_and_pictures(game):
    for scene in (each for case in cases_of(game) for each in scenes_in(case)):
        assert 1 < scene.seconds <= LONGEST, scene
        for shot in scene.shots:
            assert as_text(shot.words, NAMES)
            if shot.card:
                picture = shot.card.picture
                sprite, symbol = (
                    ("emblems.svg", picture.sign) if type(picture) is Emblem else picture
                )
                assert symbol in symbols_in(sprite)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_game_ends_by_unmasking_each_player_and_then_naming_the_winners(case):
    result = outcome(case.game, played(case)[-1].applied.match)
    shown = scenes_in(case)
    unmasking = [scene for scene in shown if scene.drawing is Drawing.CAMP and scene.shots[1:]][-1]
    cards = [shot.card for shot in unmasking.shots if shot.card]
    moods = {card.owner.seats: card.mood for card in cards}
    humans = case.game.sides[0].key
    assert moods == {
        names(seat).seats: Mood.GOOD if each.final_side == humans else Mood.BAD
        for seat, each in enumerate(result.seats)
    }
    assert shown[-1].shots[-1].words == result.headline


def test_every_drawing_has_its_file_and_every_cue_its_sound():
    folder = ROOT / "static/scenes"
    assert {path.stem for path in folder.glob("*.svg")} == set(Drawing)
    sounds = re.findall(r"^  (\w+)[:(]", (folder / "cues.js").read_text().split("CUES")[1], re.M)
    assert set(sounds) == {*Cue, "chime"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_two_players_or_characters_have_the_same_emblem(game):
    emblems = [*PLAYERS[: game.players[-1]], *(each for _name, each in game.director.cast)]
    assert len(set(emblems)) == game.players[-1] + len(game.director.cast)
    assert {each.sign for each in emblems} <= symbols_in("emblems.svg")
    assert set(Drawing) <= symbols_in("debrief/icons.svg")
