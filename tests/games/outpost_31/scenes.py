"""Short cuts for the tests of hands, meltdowns and secrets."""

import pytest

from companion.engine.refusal import Refusal
from companion.games.outpost_31 import roster
from tests.games.outpost_31.outpost import take

TWELVE = (
    *("bennings", "blair", "childs", "clark", "copper", "fuchs"),
    *("garry", "macready", "nauls", "norris", "palmer", "windows"),
)
SEVEN_DOGS = tuple(f"dog-{number}" for number in range(1, 8))


def mark(game, condition, *characters):
    for who in characters:
        game.afflict(who, condition)


def bury(game, *characters):
    for who in characters:
        game.public.characters[who].conditions.clear()
    mark(game, "dead", *characters)


def having(game, condition):
    return {who for who in game.public.characters if condition in game.conditions(who)}


def refusal(game, who, key, /, **fields):
    with pytest.raises(Refusal) as refused:
        game.tap(who, key, **fields)
    return game.say(refused.value.reason)


def play_out(game):
    """Take every default to the end of the meltdown, with nobody going mad. Gives the prompts."""
    met = []
    while game.public.meltdown:
        key = game.asked(game.names[0])
        met.append(key)
        if game.asked() is None:
            game.everyone(key)
        elif key == "cabin-fever":
            sane = set(TWELVE) - set(roster.having(game.public, "mad", "dead", "exposed", "safe"))
            game.table(key, [1] * len(sane))
        elif key == "fear":
            game.table(key, witnesses=[])
        else:
            game.table(key, [1] if key == "despair" else ())
    return met


def melt_through(game, *cards):
    """A whole meltdown, in the next turn if this one has had its roll."""
    if game.asked() == "pass":
        game.table("pass")
    game.melt(*cards)
    return play_out(game)


def give_test(game, subject):
    """As far as the verdict."""
    if "same-room-test" not in game.public.tests:
        game.public.tests.append(take(game.state, "same-room-test"))
    game.do("copper", "same-room-test", subjects=[subject])


def proves_a_monster(game, subject):
    """A monster is left unclaimed and unseen."""
    give_test(game, subject)
    game.table("verdict")
    positive = game.asked("Ann") == "claim"
    if positive:
        game.everyone("claim")
        game.table("fear", witnesses=[])
    return positive


def banner(game):
    return [game.say(tag.words) for tag in game.view.camp]
