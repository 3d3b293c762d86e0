"""Whole games among bots."""

import msgspec

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.game import AnyGame
from companion.engine.outcome import Outcome
from companion.engine.questions import Kind, outcome, questions

MOST_ANSWERS = 20_000


class Played(msgspec.Struct):
    # None for a game that was given up as endless.
    outcome: Outcome | None
    answers: int
    turns: int | None
    # Questions about the real board, which bots cannot see. Each took its default.
    guesses: int


def play_out(game: AnyGame, players: int, settings: dict[str, str], chance: Chance) -> Played:
    match = moves.start(game, players, settings, chance).match
    answers = guesses = 0
    while not outcome(game, match) and answers < MOST_ANSWERS:
        if awaited := bots.awaited(match):
            match = bots.move(game, match, min(awaited), chance)[2].match
        else:
            asked = next(each for each in questions(game, match, None) if each.kind is Kind.TABLE)
            match = moves.apply(game, match, None, asked, asked.prompt.preset, chance).match
            guesses += 1
        answers += 1
    return Played(outcome(game, match), answers, game.turns(match.position.state), guesses)
