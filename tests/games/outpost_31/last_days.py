"""Short cuts for the tests of escapes, endings and corrections."""

from companion.games.outpost_31.components.cast import MEN
from tests.games.outpost_31.outpost import Outpost


def camp(fixes=False, **holding):
    """Ann and Bob are Things, Cy and Dee humans. Bob and Dee have no character."""
    usual = {"Ann": ["norris"], "Cy": ["garry"]}
    return Outpost(players=4, things=["Ann", "Bob"], fixes=fixes, **usual | holding)


def results(*four):
    return dict(zip(("Ann", "Bob", "Cy", "Dee"), four, strict=True))


THINGS_WIN = results("win", "draw", "loss", "loss")
THINGS_WIN_WITH_NOBODY_LEFT = results("draw", "draw", "loss", "loss")
HUMANS_WIN = results("loss", "loss", "win", "draw")
WORLD_WARNED = results("loss", "loss", "win", "win")
ALL_DRAW = results("draw", "draw", "draw", "draw")
MONSTERS = ("norris", "stray")


def men_but(*spared):
    return [who for who in MEN if who not in spared]


def to_the_coast(game):
    """The rest of this turn and two rounds, with the game still on until the last of them."""
    game.pass_turns(8)
    assert game.results is None
    game.end_turn()


def no_monster_left(game, *survivors, fire=True):
    game.arm("garry", "flamethrower")
    game.do("garry", "flame", victims=["norris"], areas=int(fire))
    correct_to(game, "dead", "stray", *men_but("norris", *survivors))
    game.end_turn()
    return game


# Escapes.

RIDES = [
    ("helicopter", ["helicopter"]),
    ("tractor", ["gasoline"]),
    ("snowmobile", ["snowmobile", "gasoline"]),
    ("dogsled", ["dogsled"]),
]


def fleeing(ride, passenger, game=None):
    game = game or camp()
    game.after_a_meltdown()
    game.arm("macready", *dict(RIDES)[ride])
    game.do("macready", f"escape-by-{ride}", passengers=[passenger])
    return game


def correct_to(game, condition, *characters):
    for who in characters:
        game.do(who, "correct", conditions=[condition])
