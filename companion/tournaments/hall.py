"""An event's sittings as tables in the app: opening them, and keeping their seats and clocks."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any

from django.urls import reverse

from companion.tables import organizing
from companion.tables.hosting import Hosting
from companion.tables.models import Seat, Status, Table
from companion.tables.names import LONGEST
from companion.tournaments import schedule
from companion.tournaments.models import Event, Place, Player, Round, Sitting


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
    }


def _hosting(event: Event, round: Round, sitting: Sitting) -> Hosting:
    return Hosting(
        event=event.name,
        round=None if round.final else round.number,
        number=sitting.number,
        own_page=reverse("own-page", args=[event.code]),
        next_seat=reverse("own-seat", args=[event.code]),
        next_screen=reverse("event-screen", args=[event.code, sitting.number]),
        **clock_at(round, sitting),
    )


def open_tables(round: Round) -> None:
    """For each sitting that has no table and no result. A tablet stays with its table's number."""
    event, screens = round.event, defaultdict(list)
    before = Sitting.objects.filter(round__event=event, round__number=round.number - 1)
    for number, device in before.values_list("number", "table__screens"):
        if device:
            screens[number].append(device)
    sittings = [each for each in schedule.sittings_of(round) if not (each.table or each.source)]
    openings = []
    places: list[tuple[Place, Seat]] = []
    for sitting in sittings:
        here = list(sitting.places.all())
        seats = [_new_seat(place.player) for place in here]
        hosted = _hosting(event, round, sitting)
        openings.append(organizing.Opening(hosted, seats, screens[sitting.number]))
        places += zip(here, seats, strict=True)
    settings = event.rules.default_settings | event.settings
    tables = organizing.open_all(event.game, settings, openings)
    for sitting, table in zip(sittings, tables, strict=True):
        sitting.table = table
    for place, seat in places:
        place.seat = seat
    Sitting.objects.bulk_update(sittings, ["table"])
    Place.objects.bulk_update([place for place, _seat in places], ["seat"], batch_size=100)


def reseat(sitting: Sitting) -> None:
    """Bring a table that has not started into line with its sitting's places."""
    if sitting.table is None:
        return
    places = list(Place.objects.filter(sitting=sitting).select_related("player", "seat"))
    seats = [place.seat or _new_seat(place.player) for place in places]
    for place, seat in zip(places, seats, strict=True):
        seat.name = seat_name(place.player)
    organizing.reseat(sitting.table.code, seats)
    for place, seat in zip(places, seats, strict=True):
        place.seat = seat
    Place.objects.bulk_update(places, ["seat"])


def waiting_place(player: Player) -> Place | None:
    """Their place at a table of the current round that has not started. It locks that table."""
    places = player.places.filter(round=schedule.current(player.event), seat__isnull=False)
    place = places.select_related("sitting").first()
    if place is None or place.sitting is None or place.sitting.table_id is None:
        return None
    [table] = organizing.lock([place.sitting.table_id])
    place.sitting.table = table
    is_open = table.status == Status.LOBBY and not table.hosting.get("closed")
    return place if is_open else None


def follow_phone(player: Player) -> None:
    """Give their seat to the phone that they have now, or to nobody, if it has no secrets yet."""
    place = waiting_place(player)
    if place and place.sitting and place.sitting.table and place.seat_id:
        organizing.give_seat(place.sitting.table.code, place.seat_id, player.device_id)


def amend(sittings: Collection[Sitting], **changes: Any) -> None:
    organizing.amend({each.table_id: changes for each in sittings if each.table_id})


def set_clocks(round: Round, sittings: Sequence[Sitting]) -> None:
    organizing.amend({each.table_id: clock_at(round, each) for each in sittings if each.table_id})


def lock_tables(round: Round) -> None:
    """So that no game starts or ends between a look at the tables and a change to them."""
    organizing.lock([key for key in round.sittings.values_list("table", flat=True) if key])


def tables_of(event: Event) -> list[Table]:
    keys = Sitting.objects.filter(round__event=event).values_list("table", flat=True)
    return organizing.lock([key for key in keys if key])
