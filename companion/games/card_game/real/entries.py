"""The log of a game with real cards."""

from enum import StrEnum

from companion.engine.log import Entry
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game.state import Fate, Holding, Verdict

SIDES = {
    Holding.HUMAN: _("Human"),
    Holding.INFECTED: _("Infected"),
    Holding.MONSTER: _("Monster"),
    Holding.NEITHER: _("No side"),
}


def occasion(check: int) -> Text:
    return _("Check %(number)s", number=check) if check else _("The deal")


# For everyone.


class SealsOpened(Entry, tag="seals-opened"):
    check: int
    verdict: Verdict
    # Whether every hidden player had sealed.
    complete: bool

    def words(self) -> Text:
        when = occasion(self.check)
        if self.verdict is Verdict.REDEAL:
            return _("%(when)s: redeal.", when=when)
        if self.complete:
            return _("%(when)s: play on.", when=when)
        return _("%(when)s: play on, as a seal was missing.", when=when)


class CalledOff(Entry, tag="called-off"):
    def words(self) -> Text:
        return _("The check is called off, and its seals are thrown away.")


class Marked(Entry, tag="marked"):
    who: int
    fate: Fate
    corrected: bool

    def words(self) -> Text:
        who = names(self.who)
        what = {
            Fate.DIED_HUMAN: _("%(who)s died a human.", who=who),
            Fate.DIED_MONSTER: _("%(who)s died a monster.", who=who),
            Fate.REVEALED: _("%(who)s is a revealed monster.", who=who),
            Fate.HIDDEN: _("%(who)s is alive and hidden.", who=who),
        }[self.fate]
        return _("A correction: %(what)s", what=what) if self.corrected else what


# For their owner, or for the end of the game.


class Sealed(Entry, tag="sealed"):
    who: int
    side: Holding | None
    check: int
    # Given after the wait was over, in place of any earlier one.
    late: bool = False

    def words(self) -> Text:
        who, when = names(self.who), occasion(self.check)
        if self.side is None:
            return _("%(when)s: %(who)s sealed nothing.", when=when, who=who)
        side = SIDES[self.side]
        if self.late:
            return _("%(when)s: %(who)s changed to “%(side)s”.", when=when, who=who, side=side)
        return _("%(when)s: %(who)s sealed “%(side)s”.", when=when, who=who, side=side)


class Reason(StrEnum):
    CURED = "cured"
    LOST_JOKER = "lost-joker"
    NO_FREE_JOKER = "no-free-joker"
    TOO_MANY_JOKERS = "too-many-jokers"
    # The rules allow these two, but only if the side changed after the last seal.
    DIED_MONSTER = "died-monster"
    DIED_HUMAN = "died-human"


class Contradiction(Entry, tag="contradiction"):
    who: tuple[int, ...]
    reason: Reason
    # Of the seal that it starts from.
    check: int

    def words(self) -> Text:
        who = names(*self.who)
        what = {
            Reason.CURED: _(
                "%(who)s sealed “Monster”, and was human later. The fixes allow no cure.", who=who
            ),
            Reason.LOST_JOKER: _(
                "%(who)s sealed “Infected”, and “Human” later. The last joker has to stay.", who=who
            ),
            Reason.NO_FREE_JOKER: _(
                "%(who)s sealed “Human”, and was a monster later, while others held every joker.",
                who=who,
            ),
            Reason.TOO_MANY_JOKERS: _(
                "%(who)s sealed “Infected”, and the pack has too few jokers for that.", who=who
            ),
            Reason.DIED_MONSTER: _(
                "%(who)s sealed “Human”, but died a monster. Only a later joker explains that.",
                who=who,
            ),
            Reason.DIED_HUMAN: _(
                "%(who)s sealed “Monster”, but died a human. Only a later cure explains that.",
                who=who,
            ),
        }[self.reason]
        return _("%(when)s: %(what)s", when=occasion(self.check), what=what)


class Withdrawn(Entry, tag="withdrawn"):
    """A contradiction that a later entry has cleared. The log is never rewritten."""

    who: tuple[int, ...]
    reason: Reason
    check: int

    def words(self) -> Text:
        what = Contradiction(self.who, self.reason, self.check).words()
        return _("This no longer stands. %(what)s", what=what)


ENTRIES: tuple[type[Entry], ...] = (
    *(SealsOpened, CalledOff, Marked),
    *(Sealed, Contradiction, Withdrawn),
)
