"""Which row is the header, and what its columns hold. It knows English, German and Russian."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments.roster.sheets import MOST_COLUMNS, Row
from companion.tournaments.roster.waiting import says_waiting

HEADER_WITHIN = 30
_WHOSE = (
    "(?:(?:your|player s|player|participant|attendee|dein|ihr"
    "|ваше|ваша|ваши|ваш|свое|свои|твое|твоя) )?"
)
_ASKING = "(?:(?:what is|what s|please enter|enter|wie (?:ist|lautet)|укажите|введите) )?"
_KINDS = {
    "given": "first ?name|given name|forename|first|vorname",
    "surname": "last ?name|sur ?name|family name|last|nachname|familienname|фамилия",
    # Beside a given name or a surname, it is the other one. Alone, it is the whole name.
    "name": "names?|имя",
    "full": "full ?name|(first )?(name )?(and )?(last name|surname)|vor und nachname"
    "|name und vorname|vorname und nachname|(nach)?name vorname|vorname nachname"
    "|ф ?и ?о( игрока| участника)?|фамилия (и )?имя( отчество)?|имя (и )?фамилия"
    "|имя (игрока|участника)|как (вас|тебя) зовут|wie hei(ss|ß)(t du|en sie)"
    "|name (or )?nick ?name|what should we call you",
    "person": "players?|participants?|attendees?|spieler(name)?|teilnehmer|игроки?|участники?",
    "nickname": "nick ?(name)?|display name|handle|spitzname|ник|никнейм|псевдоним",
    "address": ".*(e ?mail|почт).*|username|имя пользователя",
    "ticket": "(attendee|ticket) (no|number|id)|barcode.*",
    "status": "(.* )?(status|статус)( .*)?|rsvp|ticket (type|class)|тип билета",
    "other": "club|team|city|town|country|(tele)?phone( number)?|notes?|comments?|timestamp|date"
    "|verein|ort|stadt|telefon|datum|bemerkung(en)?|zeitstempel"
    "|клуб|команда|город|телефон|дата|комментарий|примечание|отметка времени",
}
_PATTERNS = {kind: re.compile(f"{_ASKING}{_WHOSE}({words})") for kind, words in _KINDS.items()}
_NAMING = {"given", "surname", "name", "full", "person", "nickname"}
_NUMBERS = {str(number) for number in range(1, MOST_COLUMNS + 1)}
_LONGEST_HEADING = 300
# Where "transferred" is good news.
_PAYING = re.compile("pay|zahl|оплат", re.I)
NOT_A_NAME = re.compile(r"[^\s@]+@\S+|[\W\d]*")
YES = re.compile("y|yes|x|true|1|ja|wahr|да|истина|[+✓✔✅]", re.I)
NO = re.compile("n|no|false|0|nein|falsch|нет|ложь|[-–—]|", re.I)


class Columns(msgspec.Struct):
    # Joined in this order.
    names: tuple[int, ...]
    address: int | None = None
    ticket: int | None = None
    status: int | None = None
    further_statuses: tuple[int, ...] = ()
    # Headed "Waiting list": either ticks, or names of its own.
    waiting: int | None = None


def _kind(heading: str) -> str | None:
    if len(heading) > _LONGEST_HEADING or NOT_A_NAME.fullmatch(heading):
        return None
    plain = re.sub(r"\(.*?\)", "", heading).casefold().replace("#", " no").replace("ё", "е")
    words = " ".join(re.findall(r"[^\W_]+", plain))
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)


def header_of(rows: Sequence[Row], wanted: Sequence[str] = ()) -> int | None:
    """The first row that heads a column of names, or one of the `wanted` columns."""
    asked = {each.casefold() for each in wanted} - _NUMBERS

    def heads(row: Row, column: int) -> bool:
        cell = row.cells[column]
        if cell.casefold() in asked:
            return True
        kind = _kind(cell)
        # "Player" down a column is a kind of ticket.
        alike = (each for each in rows if each.cell(column) == cell and each.cells != row.cells)
        if kind == "person" and row.filled[1:] and not _has_plain_heading(row):
            return not any(each.filled[1:] for each in alike)
        return kind in _NAMING

    found = [
        place
        for place, row in enumerate(_above_the_waiting(rows[:HEADER_WITHIN]))
        if any(heads(row, column) for column, cell in enumerate(row.cells) if cell)
    ]
    # A lone "Players" just above the real header is a title.
    wide = [place for place in found if len(rows[place].filled) > 1 and place <= found[0] + 3]
    return next(iter(wide or found), None)


def _above_the_waiting(rows: Sequence[Row]) -> Sequence[Row]:
    """A waiting list may have a header though the players above it have none."""
    for place, row in enumerate(rows[2:], 2):
        words = " ".join(row.filled)
        if says_waiting(words) and not re.search(r"\d", words):
            return rows[:place]
    return rows


def _has_plain_heading(row: Row) -> bool:
    return any(_kind(cell) not in {None, *_NAMING} for cell in row.filled)


def unknown_header_of(rows: Sequence[Row]) -> int | None:
    """The first row with columns, if it is plainly no player though it heads no names."""
    wide = [place for place, row in enumerate(rows) if row.filled[1:]]
    if not wide[1:]:
        return None
    first = rows[wide[0]]

    def stands_out(column: int, cell: str) -> bool:
        """Words above numbers, addresses or ticks."""
        below = [each for place in wide[1:] if (each := rows[place].cell(column))]
        return bool(below) and not _is_value(cell) and all(map(_is_value, below))

    headings = _has_plain_heading(first) or any(map(stands_out, count(), first.cells))
    return wide[0] if headings else None


def _is_value(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in (NOT_A_NAME, YES, NO))


def widened(rows: Sequence[Row], header: int) -> Row:
    """The header, with an empty heading for each further column that most rows have."""
    row, widths = rows[header], Counter(len(each.cells) for each in rows[header + 1 :])
    usual = max(widths, key=widths.__getitem__, default=0)
    return Row(row.line, row.cells + [""] * (usual - len(row.cells)))


def columns_of(header: Row, wanted: Sequence[str]) -> Columns:
    by_kind: dict[str | None, list[int]] = {}
    for column, heading in enumerate(header.cells):
        by_kind.setdefault(_kind(heading), []).append(column)
    if wanted:
        names = tuple(column_named(header, each) for each in wanted)
    else:
        names = _names_among(header, by_kind)
    address, ticket, status = (
        next(iter(by_kind.get(kind, ())), None) for kind in ("address", "ticket", "status")
    )
    waiting = (n for n, heading in enumerate(header.cells) if says_waiting(heading))
    return Columns(
        names,
        address,
        ticket,
        status,
        tuple(n for n in by_kind.get("status", ())[1:] if not _PAYING.search(header.cells[n])),
        next((column for column in waiting if column not in names), None),
    )


def _names_among(header: Row, by_kind: dict[str | None, list[int]]) -> tuple[int, ...]:
    choices = (("given", "surname"), ("name", "surname"), ("given", "name"), ("full",), ("name",))
    kinds = next(
        kinds
        for kinds in (*choices, ("person",), ("nickname",), ("given",), ("surname",))
        if by_kind.keys() >= set(kinds)
    )
    if any(len(by_kind[kind]) > 1 for kind in kinds):
        raise which_column(header)
    return tuple(by_kind[kind][0] for kind in kinds)


def column_named(header: Row, wanted: str) -> int:
    """By its number from 1, or else by its heading."""
    if wanted in _NUMBERS and int(wanted) <= len(header.cells):
        return int(wanted) - 1
    headings = [heading.casefold() for heading in header.cells]
    if headings.count(wanted.casefold()) == 1:
        return headings.index(wanted.casefold())
    raise which_column(header)


def which_column(row: Row) -> Refusal:
    listed = ", ".join(f"{n}: {cell[:40]}" for n, cell in enumerate(row.cells, 1) if cell)
    return Refusal(
        _(
            "Pick the column that holds the names. Line %(line)s has %(columns)s.",
            line=row.line,
            columns=listed,
        )
    )
