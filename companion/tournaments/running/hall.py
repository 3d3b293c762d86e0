"""An event's sittings as tables in the app: opening them, and keeping their seats and clocks."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta
from itertools import groupby
from typing import Any

from django.db.models import Max, QuerySet
from django.urls import reverse

from companion.engine.saves import UnreadableSave
from companion.tables import api
from companion.tables.api import Hosting
from companion.tables.common.names import LONGEST
from companion.tables.models import Seat, Status, Table
from companion.tournaments import journal
from companion.tournaments.models import Event, Place, Player, Round, Sitting
from companion.tournaments.running import schedule


def seat_name(player: Player) -> str:
    """A table's screens have room for less than a badge has. The number keeps two apart."""
    if len(player.name) <= LONGEST:
        return player.name
    tail = f"… {player.number}"
    return player.name[: LONGEST - len(tail)].rstrip() + tail


def _new_seat(player: Player) -> Seat:
    return Seat(name=seat_name(player), device_id=player.device_id)


def clock_at(round: Round, sitting: Sitting) -> dict[str, Any]:
    extra = sitting.extra_time
    return {
        "ends_at": round.ends_at and round.ends_at + extra,
        "left": None if round.left is None else max(round.left + extra, timedelta(0)),
        "stopped_by": round.stopped_by,
    }


def _hosting(event: Event, round: Round, sitting: Sitting) -> Hosting:
    return Hosting(
        event=event.name,
        round=None if round.final else round.number,
        number=sitting.number,
        own_page=reverse("own-page", args=[event.code]),
        next_seat=reverse("own-seat", args=[event.code]),
        next_screen=reverse("event-screen", args=[event.code, sitting.number]),
        on_cardboard=sitting.on_cardboard,
        **clock_at(round, sitting),
    )


def open_tables(round: Round) -> None:
    """For each sitting that has no table and no result."""
    _open(round, round.sittings.filter(table=None, source=""))


def open_unplayed(event: Event) -> None:
    """The same, for the sittings that the event has got to."""
    keys = [each.pk for each in schedule.at_the_tables(event)]
    for round in schedule.live(event):
        _open(round, round.sittings.filter(pk__in=keys, table=None, source=""))


def open_afresh(sitting: Sitting) -> None:
    """Give it a new table. The old one, if there is one, sends its devices there."""
    move_on([sitting])
    _open(sitting.round, Sitting.objects.filter(pk=sitting.pk))


def move_on(sittings: Collection[Sitting]) -> None:
    """Close their tables, and send their devices to wherever the event has got to."""
    amend(sittings, closed=True, moved_on=True, judge_called_at=None)


def move_back(event: Event) -> None:
    """Undo `move_on`. The tables that have no result can be played again."""
    api.amend_hosting(
        {
            each.table_id: {"closed": bool(each.source), "moved_on": False}
            | clock_at(each.round, each)
            for each in schedule.at_the_tables(event)
            if each.table_id
        }
    )


def mark_cardboard(sitting: Sitting, *, on_cardboard: bool) -> None:
    sitting.on_cardboard = on_cardboard
    sitting.save(update_fields=["on_cardboard"])
    amend([sitting], on_cardboard=on_cardboard)
    journal.ring(sitting.round.event)


def _tablets(round: Round, numbers: Collection[int]) -> dict[int, set[str]]:
    """A tablet stays with its table's number. A player's phone goes where its player does."""
    tablets = defaultdict(set)
    numbered = Sitting.objects.filter(round__event=round.event, number__in=numbers)
    if round.event.casual:
        latest = numbered.values("number").annotate(last=Max("table")).values("last")
        lately = numbered.filter(table__in=latest)
    else:
        lately = numbered.filter(round__number__in=(round.number - 1, round.number))
    phones = set(round.event.players.values_list("device", flat=True))
    added = "table__seating__brought_by"
    for number, device, brought in lately.values_list("number", "table__screens", added):
        # So does a screen that a player added: it ends with that player's seat.
        theirs = [each["screen"] for each in brought or () if each["owner"] in phones]
        if device and device not in phones and device not in theirs:
            tablets[number].add(device)
    return tablets


def _open(round: Round, wanted: QuerySet[Sitting]) -> None:
    places = list(Place.objects.filter(sitting__in=wanted).select_related("player"))
    if not places:
        return
    seats: dict[int | None, list[Seat]] = defaultdict(list)
    for place in places:
        place.seat = _new_seat(place.player)
        seats[place.sitting_id].append(place.seat)
    event, sittings = round.event, [each for each in wanted if each.pk in seats]
    tablets = _tablets(round, [each.number for each in sittings])
    for _game, group in groupby(sittings, lambda each: (each.game, each.settings)):
        alike = list(group)
        openings = [
            api.Opening(_hosting(event, round, each), seats[each.pk], tablets[each.number])
            for each in alike
        ]
        tables = api.open_tables(alike[0].rules.slug, alike[0].game_settings, openings)
        for sitting, table in zip(alike, tables, strict=True):
            sitting.table = table
    # As `bulk_update` would, in a fraction of its time.
    again: dict[str, Any] = {"update_conflicts": True, "unique_fields": ["id"]}
    Sitting.objects.bulk_create(sittings, update_fields=["table"], **again)
    Place.objects.bulk_create(places, update_fields=["seat"], **again)


def reseat(sitting: Sitting) -> None:
    """Bring a sitting's table into line with its places. It has not started, or is not open yet."""
    if sitting.table is None:
        open_afresh(sitting)
        return
    places = list(Place.objects.filter(sitting=sitting).select_related("player", "seat"))
    seats = [place.seat or _new_seat(place.player) for place in places]
    for place, seat in zip(places, seats, strict=True):
        seat.name = seat_name(place.player)
    try:
        api.reseat(sitting.table.code, seats)
    except UnreadableSave:
        open_afresh(sitting)
        return
    for place, seat in zip(places, seats, strict=True):
        place.seat = seat
    Place.objects.bulk_update(places, ["seat"])


def is_open(table: Table | None) -> bool:
    """Whether the event still wants a game from it."""
    hosted = api.hosting_if_readable(table)
    return hosted is not None and not hosted.closed


def has_moved_on(table: Table | None) -> bool:
    hosted = api.hosting_if_readable(table)
    return hosted is not None and hosted.moved_on


def waiting_place(player: Player) -> Place | None:
    """Their latest place, if its table is open and has not started. It locks that table."""
    places = player.places.filter(round__in=schedule.live(player.event), seat__isnull=False)
    place = places.select_related("sitting").order_by("round__number").last()
    if place is None or place.sitting is None or place.sitting.table_id is None:
        return None
    [table] = api.lock_tables([place.sitting.table_id])
    place.sitting.table = table
    return place if table.status == Status.LOBBY and is_open(table) else None


def follow_phone(player: Player) -> None:
    """Give their seat to the phone that they have now, or to nobody, if it has no secrets yet."""
    place = waiting_place(player)
    if place and place.sitting and place.sitting.table and place.seat_id:
        api.give_seat(place.sitting.table.code, place.seat_id, player.device_id)


def amend(sittings: Collection[Sitting], **changes: Any) -> None:
    api.amend_hosting({each.table_id: changes for each in sittings if each.table_id})


def answer_call(round: Round, table: int) -> None:
    amend(list(round.sittings.filter(number=table)), judge_called_at=None)


def set_clocks(round: Round, sittings: Sequence[Sitting]) -> None:
    api.amend_hosting({each.table_id: clock_at(round, each) for each in sittings if each.table_id})


def lock_tables(round: Round) -> None:
    """So that no game starts or ends between a look at the tables and a change to them."""
    api.lock_tables([key for key in round.sittings.values_list("table", flat=True) if key])


def tables_of(event: Event) -> list[Table]:
    """Locked. Among them are those that were left when a sitting was opened afresh."""
    keys = Sitting.objects.filter(round__event=event).values_list("table", flat=True)
    ever = Table.objects.filter(hosting__own_page=reverse("own-page", args=[event.code]))
    return api.lock_tables({*filter(None, keys), *ever.values_list("pk", flat=True)})
