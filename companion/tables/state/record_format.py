"""The shape of record.json, for a game that opens and for what is left of one that does not."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.http import JsonResponse

from companion.engine.log import EVERYONE, NOBODY_YET, Entry
from companion.tables.common.translation import as_text

RECORD_FORMAT = 1
AUDIENCES = {EVERYONE: "everyone", NOBODY_YET: "secret"}

Row = dict[str, Any]


def document(game: str, settings: Row, seats: Sequence[Row], log: Sequence[Row]) -> JsonResponse:
    whole = {
        "format": RECORD_FORMAT,
        "game": game,
        "settings": settings,
        "seats": seats,
        "log": log,
    }
    return JsonResponse(whole, json_dumps_params={"ensure_ascii": False, "indent": 1})


def log_row(kind: str, reader: int, text: str, facts: Row) -> Row:
    return {
        "kind": kind,
        "audience": AUDIENCES.get(reader, "seat"),
        "seat": None if reader in AUDIENCES else reader,
        "text": text,
        "facts": facts,
    }


def entry_row(entry: Entry, reader: int, names: Sequence[str]) -> Row:
    facts = msgspec.to_builtins(entry)
    return log_row(facts.pop("kind"), reader, as_text(entry.words(), names), facts)
