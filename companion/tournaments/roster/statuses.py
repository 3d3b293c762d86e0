"""Whether a status says that somebody is coming. One that we do not know does not."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import msgspec

from companion.tournaments.roster.headings import Kind
from companion.tournaments.roster.sheets import Row
from companion.tournaments.roster.waiting import says_waiting

YES = re.compile("y|yes|x|true|1|ja|wahr|да|истина|oui|sí|si|sì|sim|tak|ano|evet|[+✓✔✅]", re.I)
NO = re.compile("n|no|false|0|nein|falsch|нет|ложь|non|não|nie|ne|nee|nej|hayır|[-–—]|", re.I)
# An order that is pending holds its seat until it expires.
_COMING = re.compile(
    rf"(?:{YES.pattern})|yes[,!] .*|in|ok|attending|attended|going|coming|playing|present|confirmed"
    "|accepted|approved|registered|booked|active|valid|completed?|paid|free|pending"
    "|(not )?checked[ -]in|bezahlt|bestätigt|angemeldet|zugesagt|dabei|ausstehend"
    "|(оплачен|подтвержд[её]н|зарегистрирован)[ао]?|иду|приду|ид[её]т|прид[её]т|участвую|участвует"
    "|confirmée?|payée?|inscrite?|confirmad[oa]|pagad[oa]|confermat[oa]|pagat[oa]",
    re.I,
)
_NOT_COMING = re.compile(
    "not (attending|going|coming)|(partially )?refunded|cancell?ed|declined|deleted|expired|failed"
    "|withdrawn|storniert|abgesagt|abgelaufen|отмен.*|возврат|отказ.*",
    re.I,
)


class Status(msgspec.Struct):
    # Empty for a cell that was left empty.
    value: str
    count: int
    coming: bool


def is_a_status(cell: str) -> bool:
    return bool(_COMING.fullmatch(cell) or _NOT_COMING.fullmatch(cell) or says_waiting(cell))


def holds_statuses(cells: Collection[str]) -> bool:
    """For a column with an unknown heading. Yes and no alone could answer any question."""
    return any(map(_NOT_COMING.fullmatch, cells)) and 2 * sum(map(is_a_status, cells)) > len(cells)


class Judge:
    """It reads each row's statuses, and counts them. `chosen` are the organizer's own verdicts."""

    def __init__(
        self, rows: Sequence[Row], kinds: Mapping[int, Kind], chosen: Mapping[str, bool]
    ) -> None:
        self._chosen = {value.casefold(): coming for value, coming in chosen.items()}
        self._deciding = [n for n, kind in kinds.items() if kind in (Kind.STATUS, Kind.ANSWER)]
        # Whether somebody has paid says whether they are coming only if nothing else does.
        self._deciding = self._deciding or [n for n in kinds if kinds[n] is Kind.PAYMENT]
        self._others = [column for column in kinds if column not in self._deciding]
        # Where others have said yes, silence is no answer.
        self._asked = {
            column
            for column, kind in kinds.items()
            if kind is Kind.ANSWER and any(_COMING.fullmatch(row.cell(column)) for row in rows)
        }
        self._counts: Counter[tuple[str, bool]] = Counter()
        self._spelled: dict[str, str] = {}

    def against(self, row: Row) -> str | None:
        """The status that keeps this row out, if one does."""
        usual = {
            (cell := row.cell(n)): bool(_COMING.fullmatch(cell)) if cell else n not in self._asked
            for n in self._deciding
        }
        others = map(row.cell, self._others)
        usual |= {c: False for c in others if _NOT_COMING.fullmatch(c) or says_waiting(c)}
        verdicts = {cell: self._chosen.get(cell.casefold(), usual[cell]) for cell in usual}
        for cell, coming in verdicts.items():
            self._counts[self._spelled.setdefault(cell.casefold(), cell), coming] += 1
        return next((cell for cell, coming in verdicts.items() if not coming), None)

    def seen(self) -> list[Status]:
        return [Status(value, n, coming) for (value, coming), n in self._counts.most_common()]
