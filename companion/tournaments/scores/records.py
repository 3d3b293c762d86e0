"""Every seat whose result counts, of one event or of many, in one query."""

import msgspec
from django.db.models import QuerySet

from companion.debrief.infections import is_turned
from companion.engine.outcome import Result
from companion.games import GAMES
from companion.tournaments.models import Place


class Record(msgspec.Struct):
    """Events, sittings and players are their ids."""

    event: int
    round: int
    sitting: int
    chair: int
    player: int
    game: str
    dealt_side: str
    final_side: str
    result: Result
    # The chairs of those whom this player infected.
    victims: list[int]

    @property
    def won(self) -> bool:
        return self.result == Result.WIN

    @property
    def switched(self) -> bool:
        return self.dealt_side != self.final_side

    @property
    def began_turned(self) -> bool:
        return is_turned(GAMES[self.game], self.dealt_side)


def records_of(places: QuerySet[Place]) -> list[Record]:
    rows = (
        places.filter(sitting__dispute="")
        .exclude(result="")
        .order_by("round__event", "round__number", "sitting", "chair")
        .values_list(
            *("round__event", "round__number", "sitting", "chair", "player"),
            *("sitting__game", "round__event__game", "dealt_side", "final_side", "result"),
            "sitting__infections",
        )
    )
    return [
        Record(
            *(event, round, sitting, chair, player, own or usual, dealt, final, Result(result)),
            victims=[victim for source, victim in pairs if source == chair],
        )
        for event, round, sitting, chair, player, own, usual, dealt, final, result, pairs in rows
        if (own or usual) in GAMES
    ]
