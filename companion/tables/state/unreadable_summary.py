"""What can be known of a table without reading its match."""

from contextlib import suppress
from typing import Any

import msgspec
from django.db import OperationalError
from django.urls import reverse

from companion.engine.game import AnyGame
from companion.engine.saves import NewerFormat, UnreadableSave
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.common.translation import as_text
from companion.tables.models import LogEntry, Seat, Table
from companion.tables.state import record_format
from companion.tables.state.entries import load_entry
from companion.tables.state.snapshots import ClosedByHand
from companion.tables.state.viewers import Place

NEWER = _("A newer version of the app saved this game. Update the app to open it.")
DAMAGED = _("This saved game is damaged and cannot be opened. Other tables still work.")
CLOSED = _("This game could not be opened, so its result was entered by hand.")


def reason_for(error: UnreadableSave) -> Text:
    if isinstance(error, ClosedByHand):
        return CLOSED
    return NEWER if isinstance(error, NewerFormat) else DAMAGED


def outline(code: str, *, lock: bool = False) -> Table:
    """The row without its match, which therefore is neither read nor written back."""
    rows = Table.objects.only("code", "game", "status", "format", "version")
    return (rows.select_for_update() if lock else rows).get(code=code)


def own_address(row: Table, device: str | None) -> str | None:
    """Where this device sits at the table, if it is one of its seats or screens."""
    if device and row.seats.filter(device=device).exists():
        return reverse(Place.PHONE, args=[row.code])
    if device and row.screens.filter(digest=device).exists():
        return reverse(Place.SCREEN, args=[row.code])
    return None


def standings(row: Table) -> list[dict[str, Any]]:
    """As in record.json. Without a result, its keys hold None."""
    keys = {"name": "name", "bot": "bot"}
    keys |= {key: f"result__{key}" for key in ("dealt_side", "final_side", "result")}
    seats = Seat.objects.filter(table=row).values_list(*keys.values())
    return [dict(zip(keys, seat, strict=True)) for seat in seats]


def log_of(row: Table) -> list[dict[str, Any]]:
    """As in record.json, secrets and all. An entry that cannot be read keeps its place."""
    game, names = GAMES.get(row.game), list(row.seats.values_list("name", flat=True))
    stored = LogEntry.objects.filter(table=row).only("reader")
    return [_entry(game, names, each) for each in stored]


def _entry(game: AnyGame | None, names: list[str], stored: LogEntry) -> dict[str, Any]:
    # Each is fetched alone, since bytes that are no text would fail the whole query.
    with suppress(msgspec.DecodeError, LookupError, ValueError, OperationalError):
        if game:
            entry = load_entry(game, stored.entry)
            return record_format.entry_row(entry, stored.reader, names)
    text = as_text(_("This entry cannot be read."), ())
    return record_format.log_row("unreadable", stored.reader, text, {})
