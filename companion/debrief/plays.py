"""Finished games, read from their results alone, so that a long history opens no saved match."""

import unicodedata
from datetime import datetime
from itertools import groupby

import msgspec
from django.db.models import OuterRef, Q, QuerySet, Subquery

from companion.engine.game import AnyGame
from companion.engine.outcome import Result as Verdict
from companion.engine.text import Names
from companion.games import GAMES
from companion.tables.models import Command, LogEntry, Result, Seat, Status, Table


class Player(msgspec.Struct):
    name: str
    bot: bool
    device: str | None
    dealt_side: str
    final_side: str
    result: str

    @property
    def key(self) -> str:
        """There are no accounts, so a person is a name, however it was capitalized."""
        return unicodedata.normalize("NFKC", self.name).casefold()


class Play(msgspec.Struct):
    code: str
    game: AnyGame
    opened: datetime
    began: datetime
    ended: datetime
    players: list[Player]

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def winners(self) -> Names:
        return Names(tuple(n for n, each in enumerate(self.players) if each.result == Verdict.WIN))

    @property
    def drawn(self) -> bool:
        return any(player.result == Verdict.DRAW for player in self.players)

    @property
    def practice(self) -> bool:
        """Nobody had another person to play against."""
        return sum(not player.bot for player in self.players) < 2


def plays_of(device: str | None) -> list[Play]:
    """Where this device had a seat or was the screen, newest first. A lesson is no play."""
    if device is None:
        return []
    seated = Seat.objects.filter(device=device).values("table")
    shown = Table.objects.filter(screens=device).values("pk")
    mine = Table.objects.filter(Q(pk__in=seated) | Q(pk__in=shown), lesson=None)
    return plays_at(mine.exclude(hidden_from=device))


def plays_at(tables: QuerySet[Table]) -> list[Play]:
    # Asked for those that are over, SQLite would start from the index of every such game.
    finished = tables.filter(game__in=GAMES).exclude(status__in=(Status.LOBBY, Status.PLAYING))
    # A rematch changes the table's own time, so the end is that of the last entry.
    last = LogEntry.objects.filter(table=OuterRef("pk")).order_by("-id")
    start = Command.objects.filter(table=OuterRef("pk"), prompt="start").order_by("id")
    rows = list(
        finished.annotate(
            began=Subquery(start.values("created_at")[:1]),
            ended=Subquery(last.values("created_at")[:1]),
        ).values_list("pk", "code", "game", "created_at", "began", "ended")
    )
    results = (
        Result.objects.filter(seat__table__in=finished)
        .order_by("seat__table", "seat__position")
        .values_list(
            "seat__table",
            *("seat__name", "seat__bot", "seat__device"),
            *("dealt_side", "final_side", "result"),
        )
    )
    players = {
        table: [Player(*seat[1:]) for seat in seats]
        for table, seats in groupby(results, lambda seat: seat[0])
    }
    plays = [
        Play(code, GAMES[slug], opened, began or opened, ended or opened, players[table])
        for table, code, slug, opened, began, ended in rows
        if table in players
    ]
    return sorted(plays, key=lambda play: play.ended, reverse=True)
