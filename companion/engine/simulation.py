"""Whole games among bots."""

import msgspec

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.game import AnyGame
from companion.engine.log import Entry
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
    log: list[Entry]


def play_out(game: AnyGame, players: int, settings: dict[str, str], chance: Chance) -> Played:
    match = moves.start(game, players, settings, chance).match
    answers, guesses, log = 0, 0, list[Entry]()
    while not outcome(game, match) and answers < MOST_ANSWERS:
        if awaited := bots.awaited(match):
            move = bots.move(game, match, min(awaited), chance)[2]
        else:
            asked = next(each for each in questions(game, match, None) if each.kind is Kind.TABLE)
            move = moves.apply(game, match, None, asked, asked.prompt.preset, chance)
            # Going on is no guess, and nor is a choice in the set-up.
            guesses += bool(asked.prompt.fields) and game.turns(match.position.state) != 0
        match, answers = move.match, answers + 1
        log += [each.entry for each in move.log]
    return Played(outcome(game, match), answers, game.turns(match.position.state), guesses, log)
