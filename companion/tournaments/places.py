"""Changing who sits where in a round, drafted or published. Call these inside `changing`."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import hall, journal, schedule
from companion.tournaments.models import Event, Place, Player, Round, Sitting
from companion.tournaments.schedule import Stage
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
    sittings = schedule.sittings_of(round)
    return {each.number - 1 for each in sittings if schedule.stage_of(each) is not Stage.WAITING}


def put(round: Round, after: Seated, by: str) -> list[Move]:
    """Make this the round's seating. Tables that it leaves as they were are not touched."""
    [before] = schedule.seated([round])
    pairs = enumerate(zip_longest(before.tables, after.tables), 1)
    changed = [number for number, (old, new) in pairs if (old or []) != (new or [])]
    if not changed and sorted(before.byes) == sorted(after.byes):
        return []
    known = set(round.sittings.values_list("number", flat=True))
    Sitting.objects.bulk_create(Sitting(round=round, number=n) for n in changed if n not in known)
    sittings = {each.number: each for each in round.sittings.all()}
    players = {each.number: each for each in round.event.players.all()}
    old, new = _chairs(before), _chairs(after)
    moved = [each for each in {**old, **new} if _table(old, each) != _table(new, each)]

    round.places.filter(player__in=[players[each] for each in moved]).delete()
    staying = list(round.places.select_related("player"))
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
        hall.open_tables(round)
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
    event, fixed, history = round.event, started(round), schedule.history(round)
    steps: list[tuple[Callable[..., Seated], int]] = [(mending.remove, each) for each in remove]
    steps += [(mending.add, each) for each in add]
    for step, player in steps:
        seated = step(
            seated, player, event.room, started=fixed, history=history, apart=event.kept_apart
        )
    return seated


def join_draft(event: Event, players: Iterable[Player]) -> None:
    draft = schedule.draft_of(event)
    if draft and not draft.final:
        [seated] = schedule.seated([draft])
        new = [each.number for each in players if each.number not in everybody_in(seated)]
        put(draft, mended(draft, seated, new, ()), "")


def join_round(round: Round, player: Player, by: str) -> list[Move]:
    """Coming late earns no bye, or a seat at a table would be the worse deal."""
    [seated] = schedule.seated([round])
    if round.final or player.dropped or player.number in everybody_in(seated):
        raise Refusal(_("%(name)s cannot be added to this round.", name=player.name))
    after = mended(round, seated, [player.number], ())
    if player.number in after.byes:
        raise Refusal(
            _(
                "No table can take another player now. %(name)s joins the next round.",
                name=player.name,
            )
        )
    return put(round, after, by)


def leave_round(round: Round, player: Player, by: str) -> list[Move]:
    """A place at a game that has started stays, and so does a bye once any game has."""
    [seated] = schedule.seated([round])
    if player.number not in everybody_in(seated):
        return []
    if player.number in seated.byes and started(round):
        return []
    return put(round, mended(round, seated, (), [player.number]), by)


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
