"""A season's standings and its finish, read from its events in a fixed number of queries."""

from collections import defaultdict

import msgspec
from django.utils.translation import gettext

from companion.clubs.models import Evening, Member, Season
from companion.clubs.seasons.ranking import TIE_BREAKS, Night, Rank, rank
from companion.tournaments.models import Place
from companion.tournaments.paper.spreadsheets import Rows, as_number
from companion.tournaments.scores import finale
from companion.tournaments.scores.finale import Finale, Step
from companion.tournaments.scores.ranking import Scored, by_round
from companion.tournaments.scores.records import Record, records_of

# The headings are a promised format, so they are not translated.
COLUMNS = ("place", "member", "name", "total", "evenings", "spare", "won", "decided_by")


class Standings(msgspec.Struct):
    season: Season
    # By their events' ids, oldest first.
    evenings: dict[int, Evening]
    # By their numbers, and by their players' ids. Guests are in neither.
    members: dict[int, Member]
    played_as: dict[int, Member]
    records: list[Record]
    ranks: list[Rank]


def of(season: Season) -> Standings:
    evenings = {each.event_id: each for each in season.evenings.select_related("event")}
    events = season.evenings.values("event")
    places = Place.objects.filter(round__event__in=events, round__published_at__isnull=False)
    records = [each for each in records_of(places) if each.event in evenings]
    byes = list(places.filter(sitting=None).values_list("round__event", "round__number", "player"))
    played_as = _played_as(season)
    nights = _nights(evenings, records, byes, {key: it.number for key, it in played_as.items()})
    ranks = rank(nights, season.best, season.seed, parted=season.finished)
    numbered = {each.number: each for each in played_as.values()}
    return Standings(season, evenings, numbered, played_as, records, ranks)


def _played_as(season: Season) -> dict[int, Member]:
    """One who has been removed is an unsaved member with no name of their own."""
    members, found = season.club.members.in_bulk(), {}
    for player, member, former in season.ranked.values_list("player", "member", "former"):
        if former:
            found[player] = Member(number=former, name=f"{gettext('Former member')} {former}")
        elif member in members:
            found[player] = members[member]
    return found


def _nights(
    evenings: dict[int, Evening],
    records: list[Record],
    byes: list[tuple[int, int, int]],
    numbers: dict[int, int],
) -> dict[int, list[Night]]:
    seats: dict[int, list[Scored]] = defaultdict(list)
    for it in records:
        seats[it.event].append(Scored(it.round, it.sitting, it.player, it.result, it.switched))
    found: dict[int, dict[int, Night]] = defaultdict(dict)
    for key, evening in evenings.items():
        resting = [(round, player) for event, round, player in byes if event == key]
        for player, earned in by_round(seats[key], resting, evening.event.scoring).items():
            if member := numbers.get(player):
                found[member].setdefault(key, Night(key, [])).games += earned.values()
    for each in records:
        if member := numbers.get(each.player):
            found[member][each.event].wins += each.won
    return {member: list(theirs.values()) for member, theirs in found.items()}


def finale_of(found: Standings) -> Finale | None:
    top = found.ranks[: finale.STEPS]
    if not (found.season.finished and top):
        return None
    is_tie = top[1:] and top[0].total == top[1].total
    names = {player: member.name for player, member in found.played_as.items()}
    return Finale(
        [Step(each.place, found.members[each.member].name, each.total) for each in top],
        finale.tie_between(top[0], top[1], TIE_BREAKS) if is_tie else None,
        list(finale.awards(found.records, names)),
    )


def as_rows(found: Standings) -> Rows:
    """Each evening's worth comes last, so that the other columns never move."""
    rows: Rows = [[*COLUMNS, *(each.date.isoformat() for each in found.evenings.values())]]
    for each in found.ranks:
        worth = {night.evening: night.worth for night in each.nights}
        rows.append(
            [
                *(each.place, each.member, found.members[each.member].name),
                *(as_number(each.total), len(each.nights), as_number(each.spare)),
                *(as_number(each.won), each.decided_by or None),
                *(as_number(worth.get(key)) for key in found.evenings),
            ]
        )
    return rows
