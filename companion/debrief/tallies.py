"""Wins by player, and by game and side. Practice games and bots are not counted."""

from collections.abc import Sequence

import msgspec

from companion.debrief.infections import is_turned
from companion.debrief.plays import Play
from companion.engine.game import AnyGame
from companion.engine.outcome import Result, Side


class Score(msgspec.Struct):
    played: int = 0
    won: int = 0
    drawn: int = 0

    def add(self, result: str) -> None:
        self.played += 1
        self.won += result == Result.WIN
        self.drawn += result == Result.DRAW


class PlayerTally(msgspec.Struct):
    name: str
    overall: Score = msgspec.field(default_factory=Score)
    # By the side that they ended on.
    human: Score = msgspec.field(default_factory=Score)
    turned: Score = msgspec.field(default_factory=Score)


class GameTally(msgspec.Struct):
    game: AnyGame
    played: int
    # A game counts for each side that had a winner, as when a human escapes from a lost base.
    sides: list[tuple[Side, int]]
    drawn: int
    nobody: int
    players: list[PlayerTally]


def by_player(plays: Sequence[Play]) -> list[PlayerTally]:
    """Most wins first. `plays` are newest first, so a name is spelt as it last was."""
    tallies: dict[str, PlayerTally] = {}
    for play in plays:
        for player in play.players:
            if not (play.practice or player.bot):
                tally = tallies.setdefault(player.key, PlayerTally(player.name))
                tally.overall.add(player.result)
                # A game that was closed by hand may have no sides.
                if any(side.key == player.final_side for side in play.game.sides):
                    turned = is_turned(play.game, player.final_side)
                    (tally.turned if turned else tally.human).add(player.result)
    return sorted(
        tallies.values(),
        key=lambda each: (-each.overall.won, -each.overall.drawn, each.overall.played, each.name),
    )


def by_game(plays: Sequence[Play]) -> list[GameTally]:
    """Most played first."""
    games: dict[AnyGame, list[Play]] = {}
    for play in plays:
        if not play.practice:
            games.setdefault(play.game, []).append(play)
    return sorted(map(_of_one_game, games.values()), key=lambda tally: -tally.played)


def _of_one_game(plays: Sequence[Play]) -> GameTally:
    game = plays[0].game
    won = [{play.players[seat].final_side for seat in play.winners.seats} for play in plays]
    winnerless = [play for play in plays if not play.winners.seats]
    drawn = sum(play.drawn for play in winnerless)
    sides = [(side, sum(side.key in each for each in won)) for side in game.sides]
    return GameTally(game, len(plays), sides, drawn, len(winnerless) - drawn, by_player(plays))
