"""Changing who sits where in a round, drafted or published. Call these inside `changing`."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import journal
from companion.tournaments.models import Event, Place, Player, Round, Sitting
from companion.tournaments.running import hall, schedule
from companion.tournaments.running.schedule import Stage
from companion.tournaments.seating import mending
from companion.tournaments.seating.drafting import Seated


class Move(msgspec.Struct):
    """A player's new table: its number, 0 for a bye, or None for out of the round."""

    name: str
    table: int | None


def started(round: Round) -> set[int]:
    """The indexes of the tables that nobody may leave or join. It locks the round's tables."""
    if not round.published_at:
        return set()
    hall.lock_tables(round)
    stages = schedule.stages(round)
    return {number - 1 for number, stage in stages.items() if stage is not Stage.WAITING}


def put(round: Round, after: Seated, by: str) -> list[Move]:
    """Make this the round's seating. Tables that it leaves as they were are not touched."""
    [before] = schedule.seated([round])
    pairs = enumerate(zip_longest(before.tables, after.tables), 1)
    changed = [number for number, (old, new) in pairs if (old or []) != (new or [])]
    if not changed and sorted(before.byes) == sorted(after.byes):
        return []
    known = set(round.sittings.values_list("number", flat=True))
    Sitting.objects.bulk_create(Sitting(round=round, number=n) for n in changed if n not in known)
    sittings = {each.number: each for each in round.sittings.filter(number__in=changed)}
    old, new = _chairs(before), _chairs(after)
    moved = [each for each in {**old, **new} if _table(old, each) != _table(new, each)]
    players = {each.number: each for each in round.event.players.filter(number__in=moved)}

    round.places.filter(player__number__in=moved).delete()
    staying = round.places.filter(sitting__number__in=changed).select_related("player")
    shifted = [place for place in staying if place.chair != new[place.player.number][1]]
    for place in shifted:
        place.chair = new[place.player.number][1]
    Place.objects.bulk_update(shifted, ["chair"])
    Place.objects.bulk_create(
        Place(round=round, player=players[each], sitting=sittings.get(table), chair=chair)
        for each, (table, chair) in new.items()
        if _table(old, each) != table
    )
    round.version += 1
    round.save(update_fields=["version"])
    if round.published_at:
        for number in changed:
            hall.reseat(sittings[number])
        journal.note(round.event, "reseated", by, round=round.number, version=round.version)
        journal.ring(round.event)
    return [Move(players[each].name, _table(new, each)) for each in moved]


def _chairs(seated: Seated) -> dict[int, tuple[int, int]]:
    """Each player's table and chair, from 1. A bye is table 0."""
    return dict.fromkeys(seated.byes, (0, 0)) | {
        player: (number, chair)
        for number, table in enumerate(seated.tables, 1)
        for chair, player in enumerate(table, 1)
    }


def _table(chairs: dict[int, tuple[int, int]], player: int) -> int | None:
    return chairs[player][0] if player in chairs else None


def everybody_in(seated: Seated) -> set[int]:
    return set(_chairs(seated))


def mended(round: Round, seated: Seated, add: Iterable[int], remove: Iterable[int]) -> Seated:
    steps: list[tuple[Callable[..., Seated], int]] = [(mending.remove, each) for each in remove]
    steps += [(mending.add, each) for each in add]
    if not steps:
        return seated
    event, fixed, history = round.event, started(round), schedule.history(round)
    room = msgspec.structs.replace(event.room, copies=1) if round.final else event.room
    for step, player in steps:
        seated = step(seated, player, room, started=fixed, history=history, apart=event.kept_apart)
    return seated


def join_draft(event: Event, players: Iterable[Player]) -> list[Move]:
    draft = schedule.draft_of(event)
    if draft is None or draft.final:
        return []
    [seated] = schedule.seated([draft])
    new = sorted({each.number for each in players} - everybody_in(seated))
    return put(draft, mended(draft, seated, new, ()), "") if new else []


def let_in(round: Round, players: Sequence[Player], by: str) -> list[Move]:
    """Coming late earns no bye, or a seat at a table would be the worse deal."""
    [seated] = schedule.seated([round])
    inside = everybody_in(seated)
    for player in players:
        if player.dropped or player.number in inside:
            raise Refusal(_("%(name)s cannot be added to this round.", name=player.name))
    after = mended(round, seated, [each.number for each in players], ())
    for player in players:
        if player.number in after.byes and round.final:
            raise Refusal(_("%(name)s cannot be added to this round.", name=player.name))
        if player.number in after.byes:
            raise Refusal(
                _(
                    "No table can take another player now. %(name)s joins the next round.",
                    name=player.name,
                )
            )
    return put(round, after, by)


def let_out(round: Round, players: Sequence[Player], by: str) -> list[Move]:
    """A place at a game that has started stays, and so does a bye once any game has."""
    [seated] = schedule.seated([round])
    leaving = {each.number for each in players} & everybody_in(seated)
    if leaving & {*seated.byes} and started(round):
        leaving -= {*seated.byes}
    return put(round, mended(round, seated, (), sorted(leaving)), by) if leaving else []


def swap(round: Round, one: int, other: int, by: str) -> list[Move]:
    """Two players change places. One of them may have a bye, or be out of the round."""
    [seated], fixed = schedule.seated([round]), started(round)
    chairs, exchange = _chairs(seated), {one: other, other: one}
    for player in exchange:
        if player in chairs and chairs[player][0] - 1 in fixed:
            raise Refusal(
                _("Table %(table)s has started, so nobody can be moved.", table=chairs[player][0])
            )
    *tables, byes = ([exchange.get(n, n) for n in each] for each in (*seated.tables, seated.byes))
    return put(round, Seated(tables, byes), by)
