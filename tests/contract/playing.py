"""Random play of any game, driven by its prompts alone."""

import gc
import importlib
import itertools
from functools import cache

import msgspec

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.questions import Asked, Kind, outcome
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.games import GAMES

# Random play of the longest game takes about 700 moves, and seldom five times that.
LONGEST_GAME = 6000
NAMES = [f"Player {number}" for number in range(20)]
# Mostly answer what is asked, as a table does, or no game would ever get to its second round.
WEIGHTS = {
    Kind.OWN: 40,
    Kind.TABLE: 30,
    Kind.OFFER: 25,
    Kind.AMEND: 10,
    Kind.SKIP: 2,
    Kind.UNDO: 4,
    Kind.FIX: 1,
}


class Case(msgspec.Struct):
    game: object
    players: int
    settings: dict
    scene: str = ""

    def __str__(self):
        parts = [self.game.slug, str(self.players), *self.settings.values(), self.scene]
        return "-".join(filter(None, parts))

    def start(self, chance):
        match = moves.start(self.game, self.players, self.settings, chance).match
        if self.scene:
            stage = Play(match.position, chance)
            self.support.SCENES[self.scene](stage)
            stage.run_agenda()
        return match

    @property
    def viewers(self):
        return [None, *range(self.players)]

    @property
    def support(self):
        return support_for(self.game)


class Move(msgspec.Struct):
    before: object
    seat: object
    question: object
    reply: dict
    applied: object


@cache
def support_for(game):
    """The game's own tests/games/<folder>/contract.py: see docs/adding-a-game.md."""
    folder = type(game).__module__.split(".")[2]
    return importlib.import_module(f"tests.games.{folder}.contract")


def has_undo(game):
    return getattr(support_for(game), "UNDO", True)


def cases_of(game):
    return deals_of(game) + scenes_of(game)


def scenes_of(game):
    """Games that begin where random play would seldom get to."""
    support = support_for(game)
    scenes = getattr(support, "SCENES", ())
    return [Case(game, game.players[1], support.MODES[0], scene) for scene in scenes]


def deals_of(game):
    return [
        Case(game, players, mode)
        for players, mode in itertools.product(game.players, support_for(game).MODES)
    ]


CASES = [case for game in GAMES.values() for case in cases_of(game)]
# For what is slow: the fewest players in the first mode, and the most in the last, and the scenes.
SAMPLE = [
    case
    for game in GAMES.values()
    for case in (deals_of(game)[0], deals_of(game)[-1], *scenes_of(game))
]


def choose(case, match, chance):
    """A viewer, one of its questions and a legal reply."""
    by_kind, asked = {}, Asked(case.game, match)
    for seat in case.viewers:
        for question in asked.of(seat):
            by_kind.setdefault(question.kind, []).append((seat, question))
    assert by_kind.keys() & {Kind.OWN, Kind.TABLE}, "a dead end: nobody is asked anything"
    while True:
        kind = chance.one_of([kind for kind in by_kind for _ in range(WEIGHTS.get(kind, 0))])
        seat, question = chance.one_of(by_kind[kind])
        rare = question.prompt.decisive or question.prompt.key in case.support.RARE
        if not rare or chance.below(8) == 0:
            reply = bots.random_reply(question.prompt, chance)
            if likely := getattr(case.support, "likely", None):
                reply = {**reply, **likely(question.prompt, chance)}
            return seat, question, reply


def play(case, seed, match=None):
    """Every accepted move of one game, to its end."""
    chance = Chance(seed)
    match = match or case.start(chance)
    for _ in range(LONGEST_GAME):
        if outcome(case.game, match):
            return
        seat, question, reply = choose(case, match, chance)
        try:
            applied = moves.apply(case.game, match, seat, question, reply, chance)
        except Refusal:
            continue
        yield Move(match, seat, question, reply, applied)
        match = applied.match
    raise AssertionError(f"no outcome after {LONGEST_GAME} moves")


_played = {}


def played(case, seed=0):
    """`play`, remembered: a match never changes, so the tests can share one game."""
    if (str(case), seed) not in _played:
        _played[str(case), seed] = list(play(case, seed))
        # It stays for good, so no later search for garbage need go through it.
        gc.collect()
        gc.freeze()
    return _played[str(case), seed]
