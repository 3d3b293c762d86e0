"""Log entries, who may read them, and the entries that every game shares."""

import msgspec

from companion.engine.stored import Stored
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _

EVERYONE = -1
NOBODY_YET = -2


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


class Undone(Entry, tag="undone"):
    by: int | None
    what: Text

    def words(self) -> Text:
        return _("%(by)s undid this: %(what)s", by=_actor(self.by), what=self.what)


class Fixed(Entry, tag="fixed"):
    by: int | None
    fact: Text
    value: Words

    def words(self) -> Text:
        return _(
            "%(by)s corrected “%(fact)s” to %(value)s.",
            by=_actor(self.by),
            fact=self.fact,
            value=self.value,
        )


class Skipped(Entry, tag="skipped"):
    by: int | None
    what: Text

    def words(self) -> Text:
        return _("%(by)s stopped waiting for this: %(what)s", by=_actor(self.by), what=self.what)


class EndedEarly(Entry, tag="ended-early"):
    by: int | None
    result: Text

    def words(self) -> Text:
        return _("%(by)s ended the game early: %(result)s", by=_actor(self.by), result=self.result)


def _actor(seat: int | None) -> Words:
    return _("The table") if seat is None else names(seat)


SHARED_ENTRIES: tuple[type[Entry], ...] = (Infected, Undone, Fixed, Skipped, EndedEarly)
