"""Log entries, who may read them, and the entries that every game shares."""

from typing import Literal

import msgspec

from companion.engine.stored import Stored
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _

EVERYONE = -1
NOBODY_YET = -2

WaitEnded = Literal["table", "clock", "away"]
"""Why a call was skipped: the table chose to, its time ran out, or its players had gone home."""


class Entry(Stored, tag_field="kind"):
    """A record of what happened. Logs are never rewritten, so a released shape never changes."""

    def words(self) -> Text:
        raise NotImplementedError


class Logged(msgspec.Struct):
    """An entry and its reader: a seat, EVERYONE, or NOBODY_YET for the end of the game."""

    reader: int
    entry: Entry


class Infected(Entry, tag="infected"):
    who: int
    by: int | None
    cause: str
    round: int

    def words(self) -> Text:
        if self.by is None:
            return _("%(who)s was infected.", who=names(self.who))
        return _("%(who)s was infected by %(by)s.", who=names(self.who), by=names(self.by))


class InfectionRetracted(Entry, tag="infection-retracted"):
    """The latest `Infected` entry that stands for this seat was a mistake. A cure is not one."""

    who: int

    def words(self) -> Text:
        return _("The infection of %(who)s was entered by mistake.", who=names(self.who))


class Undone(Entry, tag="undone"):
    by: int | None
    what: Text

    def words(self) -> Text:
        return _("%(by)s undid this: %(what)s", by=actor(self.by), what=self.what)


class Fixed(Entry, tag="fixed"):
    by: int | None
    fact: Text
    value: Words

    def words(self) -> Text:
        return _(
            "%(by)s corrected “%(fact)s” to %(value)s.",
            by=actor(self.by),
            fact=self.fact,
            value=self.value,
        )


class Skipped(Entry, tag="skipped"):
    by: int | None
    what: Text
    why: WaitEnded = "table"

    def words(self) -> Text:
        if self.why == "clock":
            return _("The clock ran out on this: %(what)s", what=self.what)
        if self.why == "away":
            return _("Those who have gone home were skipped: %(what)s", what=self.what)
        return _("%(by)s stopped waiting for this: %(what)s", by=actor(self.by), what=self.what)


class EndedEarly(Entry, tag="ended-early"):
    by: int | None
    result: Text

    def words(self) -> Text:
        return _("%(by)s ended the game early: %(result)s", by=actor(self.by), result=self.result)


class TimeCalled(Entry, tag="time-called"):
    def words(self) -> Text:
        return _("Time is called.")


class TimeRanOut(Entry, tag="time-ran-out"):
    def words(self) -> Text:
        return _("The last round is over, so the game is a draw.")


def actor(seat: int | None) -> Words:
    return _("The table") if seat is None else names(seat)


SHARED_ENTRIES: tuple[type[Entry], ...] = (
    *(Infected, InfectionRetracted, Undone, Fixed, Skipped, EndedEarly, TimeCalled, TimeRanOut),
)
