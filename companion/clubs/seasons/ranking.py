"""From what members earned at each evening to a season's standings. Nothing here knows Django."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import msgspec

from companion.engine.text import gettext_noop as _
from companion.tournaments.scores.ranking import lot, mean, placed, total

# In order, by the names of Rank's fields. The lot comes last.
TIE_BREAKS = {
    "spare": _("Points from the evenings that did not count"),
    "won": _("Games won in every hundred"),
}


class Night(msgspec.Struct):
    """One member's evening."""

    evening: int
    # The points of each game, and of each bye.
    games: list[Fraction]
    wins: int = 0
    counts: bool = False

    @property
    def points(self) -> Fraction:
        return total(self.games)

    @property
    def worth(self) -> Fraction:
        """The mean, so that an evening with more games is not worth more."""
        return mean(self.games)


class Rank(msgspec.Struct):
    member: int
    nights: Sequence[Night]
    total: Fraction
    spare: Fraction
    won: Fraction
    lot: str
    place: int = 0
    # What parted this member from the next on an equal total or, for the last, the one above.
    decided_by: str = ""


def rank(
    nights: Mapping[int, Sequence[Night]], best: int, seed: int, *, parted: bool
) -> list[Rank]:
    """By members' numbers, and oldest first. Unless `parted`, equal totals share a place."""
    ranks = (_rank_of(member, theirs, best, seed) for member, theirs in nights.items())
    return placed(ranks, lambda each: each.total, (*TIE_BREAKS, "lot"), parted=parted)


def _rank_of(member: int, nights: Sequence[Night], best: int, seed: int) -> Rank:
    for night in sorted(nights, key=lambda each: each.worth, reverse=True)[:best]:
        night.counts = True
    counted, spare = ([it.worth for it in nights if it.counts is each] for each in (True, False))
    won = Fraction(100 * sum(it.wins for it in nights), sum(len(it.games) for it in nights))
    return Rank(member, nights, total(counted), total(spare), won, lot(seed, member))
