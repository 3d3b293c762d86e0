"""Going on to the evening's next game, with the same seats and screens."""

from collections.abc import Iterator, Sequence

import msgspec

from companion.engine.fields import Choice, Option
from companion.engine.game import AnyGame
from companion.engine.prompts import Prompt
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games import GAMES, LISTED
from companion.tables.models import Seat, Status
from companion.tables.seats import handover, loans, lobby
from companion.tables.seats.table_actions import Errand, Run, Visit
from companion.tables.state import handover_state
from companion.tables.state.snapshots import Sitter, Snapshot
from companion.tables.state.viewers import Viewer
from companion.tables.store import device_settings


def _players(game: AnyGame) -> Text:
    return _("%(least)s–%(most)s players", least=game.players[0], most=game.players[-1])


def _pick(key: str, title: Text) -> Prompt:
    games = tuple(Option(slug, game.name, _players(game)) for slug, game in LISTED.items())
    return Prompt(key, title, (Choice("game", title, games),), aside=True)


REMATCH = Prompt("rematch", _("Rematch"), button=_("Rematch, same seats"), aside=True)
NEXT = _pick("next-game", _("The next game, with the same seats"))
CHANGE = _pick("change-game", _("Play a different game"))


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    """What comes after an event's game is the organizer's affair."""
    if table.hosting or table.lesson is not None or not viewer.has_controls:
        return
    if table.status == Status.OVER and table.rematch is None:
        yield from (Errand(REMATCH), Errand(NEXT))
    elif table.status == Status.LOBBY:
        yield Errand(CHANGE)


def _set_up(table: Snapshot, game: AnyGame) -> tuple[dict[str, str], bool | None]:
    """Its settings, and whether it is a first game. For one that is new tonight, the lobby asks."""
    if (played := table.evening_so_far.settings.get(game.slug)) is not None:
        return played, False
    return device_settings.usual(game, device_settings.devices_at(table)), None


def _fitting(seats: Sequence[Sitter], game: AnyGame) -> list[Sitter]:
    """Bots make room. If the people alone are too many, the lobby has them choose."""
    bots = [seat for seat in seats if seat.bot]
    room = max(0, game.players[-1] - (len(seats) - len(bots)))
    return [seat for seat in seats if seat not in bots[room:]]


def _go_on(visit: Visit) -> None:
    """A new table, so that the finished game keeps its address, its log and its record."""
    table = visit.table
    game = GAMES[visit.answers().get("game", table.slug)]
    settings, first_game = _set_up(table, game)
    again = lobby.new_table(game.slug, settings, table.screens, first_game)
    again.evening = msgspec.to_builtins(table.evening_so_far)
    loans.lock_screens(table.locked_screens, again.code)
    # Whoever has gone home would be dealt a hand that nobody plays. They can join again.
    here = [s for n, s in enumerate(table.seats) if not s.away or n == visit.viewer.player]
    emblems = {seat.id: seat.emblem for seat in _fitting(here, game)}
    kept = "pk", "name", "device_id", "bot", "pin", "wrong_pins", "barred_until"
    Seat.objects.bulk_create(
        Seat(table=again, position=position, emblem=emblems[seat.pop("pk")], **seat)
        for position, seat in enumerate(visit.row.seats.filter(pk__in=emblems).values(*kept))
    )
    if table.seating.brought_by:
        handover_state.update(again, brought_by=table.seating.brought_by)
        handover.drop_ownerless_screens(again)
    again.save(update_fields=["evening", "seating"])
    # By its key, or the two rows would hold each other until the next garbage collection.
    visit.row.rematch_id = again.code


def _change(visit: Visit) -> None:
    row, table, game = visit.row, visit.table, GAMES[visit.answers()["game"]]
    if game is table.game:
        return
    row.game = game.slug
    row.settings, row.first_game = _set_up(table, game)
    staying = _fitting(table.seats, game)
    for seat in table.seats:
        if seat not in staying:
            handover.remove_seat(row, seat.id)


RUN: dict[str, Run] = {REMATCH.key: _go_on, NEXT.key: _go_on, CHANGE.key: _change}
