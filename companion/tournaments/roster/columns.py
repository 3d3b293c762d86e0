"""Which row is the header, and what its columns hold. It knows English, German and Russian."""

import re
from collections.abc import Sequence

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments.roster.sheets import Row

HEADER_WITHIN = 30
_WHOSE = "(?:(?:your|player s|player|participant|attendee|dein|ihr|ваше|ваша|ваш|твое|твоя) )?"
_ASKING = "(?:(?:what is|what s|please enter|enter|укажите|введите) )?"
_KINDS = {
    "given": "first ?name|given name|forename|first|vorname",
    "surname": "last ?name|sur ?name|family name|last|nachname|familienname|фамилия",
    # Beside a given name or a surname, it is the other one. Alone, it is the whole name.
    "name": "names?|имя",
    "full": "full ?name|(first )?(name )?(and )?(last name|surname)|vor und nachname"
    "|name und vorname|vorname und nachname|ф ?и ?о|фамилия (и )?имя( отчество)?|имя (и )?фамилия"
    "|имя (игрока|участника)|как (вас|тебя) зовут|wie hei(ss|ß)(t du|en sie)",
    "person": "players?|participants?|attendees?|spieler(name)?|teilnehmer|игроки?|участники?",
    "nickname": "nick ?(name)?|display name|handle|spitzname|ник|никнейм|псевдоним",
    "address": ".*(e ?mail|почт).*|username|имя пользователя",
    "ticket": "(attendee|ticket) (no|number|id)|barcode.*",
    "status": "(.* )?(status|статус)",
}
_PATTERNS = {kind: re.compile(f"{_ASKING}{_WHOSE}({words})") for kind, words in _KINDS.items()}
_NAMING = {"given", "surname", "name", "full", "person", "nickname"}


class Columns(msgspec.Struct):
    # Joined in this order.
    names: tuple[int, ...]
    address: int | None = None
    ticket: int | None = None
    status: int | None = None


def _kind(heading: str) -> str | None:
    plain = re.sub(r"\(.*?\)", "", heading).casefold().replace("#", " no").replace("ё", "е")
    words = " ".join(re.findall(r"[^\W_]+", plain))
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)


def header_of(rows: Sequence[Row], wanted: Sequence[str] = ()) -> int | None:
    """The first row that heads a column of names, or one of the `wanted` columns."""
    width = max((len(row.cells) for row in rows), default=0)
    asked = {each.casefold() for each in wanted} - _numbers(width)
    found = [
        place
        for place, row in enumerate(rows[:HEADER_WITHIN])
        if any(cell.casefold() in asked or _kind(cell) in _NAMING for cell in row.filled)
    ]
    # A lone "Players" just above the real header is a title.
    wide = [place for place in found if len(rows[place].filled) > 1 and place <= found[0] + 3]
    return next(iter(wide or found), None)


def columns_of(header: Row, wanted: Sequence[str]) -> Columns:
    by_kind: dict[str | None, list[int]] = {}
    for column, heading in enumerate(header.cells):
        by_kind.setdefault(_kind(heading), []).append(column)
    others = (next(iter(by_kind.get(kind, ())), None) for kind in ("address", "ticket", "status"))
    if wanted:
        return Columns(tuple(column_named(header, each) for each in wanted), *others)
    choices = (("given", "surname"), ("name", "surname"), ("given", "name"), ("full",), ("name",))
    kinds = next(
        kinds
        for kinds in (*choices, ("person",), ("nickname",), ("given",), ("surname",))
        if by_kind.keys() >= set(kinds)
    )
    if any(len(by_kind[kind]) > 1 for kind in kinds):
        raise which_column(header)
    return Columns(tuple(by_kind[kind][0] for kind in kinds), *others)


def column_named(header: Row, wanted: str) -> int:
    """By its number from 1, or else by its heading."""
    if wanted in _numbers(len(header.cells)):
        return int(wanted) - 1
    headings = [heading.casefold() for heading in header.cells]
    if headings.count(wanted.casefold()) == 1:
        return headings.index(wanted.casefold())
    raise which_column(header)


def _numbers(width: int) -> set[str]:
    return set(map(str, range(1, width + 1)))


def which_column(row: Row) -> Refusal:
    listed = ", ".join(f"{n}: {cell[:40]}" for n, cell in enumerate(row.cells, 1) if cell)
    return Refusal(
        _(
            "Pick the column that holds the names. Line %(line)s has %(columns)s.",
            line=row.line,
            columns=listed,
        )
    )
