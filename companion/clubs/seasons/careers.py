"""All that one member has played at a club, beside how the club as a whole has done."""

from collections import Counter, defaultdict
from datetime import date

import msgspec

from companion.clubs.models import Member
from companion.debrief.tallies import Score
from companion.engine.game import AnyGame
from companion.engine.outcome import Side
from companion.games import GAMES
from companion.tables.common.names import in_order
from companion.tables.models import Status
from companion.tournaments.models import Place, Player
from companion.tournaments.scores.records import Record, records_of


class AtGame(msgspec.Struct):
    game: AnyGame
    overall: Score
    # Each side that they have started on, their score there, and the whole club's.
    sides: list[tuple[Side, Score, Score]]


class Played(msgspec.Struct):
    date: date
    record: Record
    # The code of its table, while that has a debrief.
    table: str | None


class Career(msgspec.Struct):
    games: list[AtGame]
    # Names and how often, the most first.
    victims: list[tuple[str, int]]
    sources: list[tuple[str, int]]
    # Newest first.
    played: list[Played]


def of(member: Member) -> Career:
    events = member.club.evenings.values("event")
    records = records_of(Place.objects.filter(round__event__in=events))
    players = Player.objects.filter(event__in=events).order_by()
    rows = players.values_list("pk", "name", "attendance__member__name")
    names = {key: as_a_member or name for key, name, as_a_member in rows}
    own = set(member.players.values_list("pk", flat=True))
    mine = [each for each in records if each.player in own]
    chairs = {(each.sitting, each.chair): each.player for each in records}
    pairs = [(it.player, chairs[it.sitting, chair]) for it in records for chair in it.victims]
    return Career(
        _by_game(mine, records),
        _most_first(Counter(names[victim] for source, victim in pairs if source in own)),
        _most_first(Counter(names[source] for source, victim in pairs if victim in own)),
        _played(member, mine),
    )


def _scores(records: list[Record]) -> dict[tuple[str, str | None], Score]:
    """By game and starting side, with None for all sides."""
    found: dict[tuple[str, str | None], Score] = defaultdict(Score)
    for each in records:
        for side in (each.dealt_side, None):
            found[each.game, side].add(each.result)
    return found


def _by_game(mine: list[Record], everybody: list[Record]) -> list[AtGame]:
    own, club = _scores(mine), _scores(everybody)
    return [
        AtGame(
            game,
            own[slug, None],
            [
                (it, own[slug, it.key], club[slug, it.key])
                for it in game.sides
                if (slug, it.key) in own
            ],
        )
        for slug, game in GAMES.items()
        if (slug, None) in own
    ]


def _most_first(counted: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counted.items(), key=lambda each: (-each[1], in_order(each[0])))


def _played(member: Member, mine: list[Record]) -> list[Played]:
    dates = dict(member.club.evenings.values_list("event", "date"))
    over = Place.objects.filter(
        player__attendance__member=member, sitting__table__status=Status.OVER
    )
    tables = dict(over.values_list("sitting", "sitting__table__code"))
    played = [Played(dates[it.event], it, tables.get(it.sitting)) for it in mine]
    return sorted(played, key=lambda each: each.date)[::-1]
