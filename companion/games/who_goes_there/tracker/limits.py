"""Who may act, and with whom. With the tracker off, or its limits waived, the table judges."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.who_goes_there.state import Public, Row, State
from companion.games.who_goes_there.tracker import entries


def _rows(public: Public) -> dict[int, Row]:
    tracker = public.tracker
    return dict(enumerate(tracker.rows)) if tracker and not tracker.waived else {}


def unconscious(public: Public) -> frozenset[int]:
    return frozenset(seat for seat, row in _rows(public).items() if row.unconscious)


def conscious(public: Public) -> frozenset[int]:
    return frozenset(_rows(public)) - unconscious(public)


def out_of_reach(public: Public, seat: int | None) -> frozenset[int]:
    """Those in the other location, or everyone for the unconscious. The screen reaches all."""
    rows = _rows(public)
    if seat is None or not rows:
        return frozenset()
    own = rows[seat]
    return frozenset(s for s, row in rows.items() if own.unconscious or row.outside != own.outside)


def cannot_meet(public: Public, seat: int | None) -> frozenset[int]:
    """Those with whom this seat can neither trade nor bunk."""
    return out_of_reach(public, seat) | unconscious(public)


def check_reach(public: Public, player: int, partner: int) -> None:
    """For the screen, whose two lists of names cannot depend on each other."""
    if partner in out_of_reach(public, player):
        raise Refusal(
            _(
                "%(who)s are in different locations. If a card allows this, waive the limits "
                "under More.",
                who=names(player, partner),
            )
        )


class WaiveLimits(Offer[State]):
    """For card texts, which the app does not have. It lasts, as a Landmark does."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if state.public.tracked.waived:
            option = Option("apply", _("Apply the limits again"))
        else:
            option = Option("waive", _("Waive the limits"))
        hint = _(
            "While the limits are waived, anyone may eat, bunk, trade, Revive or be attacked, "
            "anywhere and awake or not, and a small Bonfire can be lit."
        )
        field = Choice("limits", _("The tracker’s limits"), (option,))
        return [
            Prompt("limits", _("A card makes an exception"), (field,), None, hint, undoable=True)
        ]

    def take(self, play: Play[State], answer: Answer) -> None:
        waived = play.state.public.tracked.waived = answer.choice("limits") == "waive"
        play.announce(entries.LimitsSet(waived))
