"""No game leaks, and the check that says so catches a leak when there is one."""

import msgspec
import pytest

from companion.engine import moves
from companion.engine.log import Fixed
from companion.engine.questions import questions
from companion.engine.refusal import Refusal
from companion.engine.steps import Step
from companion.engine.text import Text
from companion.games import GAMES
from tests.contract.playing import CASES, cases_of, has_undo, played
from tests.contract.twins import Leak, compare, secret_bit

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def compare_along(case, every):
    for number, move in enumerate(played(case)[::every]):
        compare(case, move.before, case.viewers[number % len(case.viewers)], number)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_changing_a_secret_changes_nothing_for_those_who_do_not_know_it(case):
    compare_along(case, every=4)


@every_game
def test_every_prompt_is_compared_in_every_role_that_has_it(game):
    compared = set()
    fresh = set()
    for case in cases_of(game):
        for number, move in enumerate(played(case)):
            for viewer in case.viewers:
                keys = {
                    (viewer is None, q.prompt.key) for q in questions(game, move.before, viewer)
                }
                if keys - fresh:
                    compared |= compare(case, move.before, viewer, number)
                    fresh |= keys
    assert {key.rstrip("-0123456789") for key in compared} == case.support.PROMPTS


@every_game
def test_random_play_reaches_every_step_that_asks_anything(game):
    positions = [move.before.position for case in cases_of(game) for move in played(case)]
    reached = {type(each.step) for position in positions for each in position.decisions}
    assert reached == {step for step in game.steps if step.ask is not Step.ask}


def wrap(monkeypatch, owner, method, change):
    original = getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *args: change(original(*args), *args))


def in_the_view(monkeypatch, game, bit):
    # Its tips would stumble over a view of another shape.
    monkeypatch.setattr(game, "guide", None)
    wrap(monkeypatch, type(game), "public_view", lambda view, _game, state: (view, bit(state)))


def in_the_log(monkeypatch, game, bit):
    def announce(_result, _step, play, _answers):
        play.announce(Fixed(None, Text("leak"), bit(play.state)))

    for step in game.steps:
        wrap(monkeypatch, step, "resolve", announce)


def in_the_waiting_list(monkeypatch, game, bit):
    def hurry(ask, _step, state):
        hurried = ask and ask.seats and bit(state)
        return msgspec.structs.replace(ask, blocks=False) if hurried else ask

    for step in game.steps:
        wrap(monkeypatch, step, "ask", hurry)


def in_undo(monkeypatch, game, bit):
    def close(applied, _game, match, *_answer):
        if bit(match.position.state):
            applied.match.checkpoints.clear()
        return applied

    wrap(monkeypatch, moves, "apply", close)


def in_a_phones_own_buttons(monkeypatch, game, bit):
    def retitle(prompts, _step, state, seat):
        if seat is None:
            return prompts
        hint = Text(repr(game.secret_view(state, seat)))
        return [msgspec.structs.replace(each, hint=hint) for each in prompts]

    for step in game.steps:
        wrap(monkeypatch, step, "prompts", retitle)


def in_a_refusal(monkeypatch, game, bit):
    def refuse(_result, _step, state, _answer):
        if bit(state):
            raise Refusal(Text("leak"))

    for step in game.steps:
        wrap(monkeypatch, step, "check", refuse)


PLANTS = {
    in_the_view: "public view",
    in_the_log: "log",
    in_the_waiting_list: "waiting list",
    in_undo: "undo",
    in_a_phones_own_buttons: "a phone's outline",
    in_a_refusal: "refusal",
}


@pytest.mark.parametrize(
    ("game", "plant", "where"),
    [
        pytest.param(game, plant, where, id=f"{slug}-{plant.__name__}")
        for slug, game in GAMES.items()
        for plant, where in PLANTS.items()
        if plant is not in_undo or has_undo(game)
    ],
)
def test_a_planted_leak_is_caught(game, plant, where, monkeypatch):
    case = cases_of(game)[0]
    honest = played(case)
    plant(monkeypatch, game, lambda state: secret_bit(game, state, case.players))
    with pytest.raises(Leak, match=f"^{where} differs"):
        any(
            not compare(case, move.before, viewer, number)
            for viewer in (None, 0)
            for number, move in enumerate(honest)
        )
