"""A player goes home, and may come back. Until then the seat is skipped, or a bot plays it."""

from collections.abc import Iterator

from companion.engine.fields import Choice, Option, seat_options
from companion.engine.prompts import Prompt
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.tables.models import Away, Status
from companion.tables.seats.proposals import voting
from companion.tables.seats.table_actions import Errand, Run, Visit
from companion.tables.state.entries import CameBack
from companion.tables.state.motions import SendHome
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Viewer
from companion.tables.store import storing

BACK = Prompt("come-back", _("I am back"), button=_("I am back"), aside=True)
_SKIP = Option(Away.SKIP.value, _("Skip them"), _("each answer takes its default"))
_BOT = Option(Away.BOT.value, _("A bot plays"), _("with their hand, for their side"))


def errands(table: Snapshot, viewer: Viewer) -> Iterator[Errand]:
    if table.status != Status.PLAYING or not viewer.has_controls:
        return
    if viewer.seat is not None and table.seats[viewer.seat].away:
        yield Errand(BACK, table.seats[viewer.seat].id)
    elif table.humans:
        yield Errand(_going_prompt(table))


def _going_prompt(table: Snapshot) -> Prompt:
    ways = (_SKIP, _BOT) if table.game.bot_can_take_over(table.match.position.state) else (_SKIP,)
    fields = (
        Choice("who", _("Who is going?"), seat_options(table.humans)),
        Choice("how", _("Until they come back"), ways),
    )
    hint = _(
        "A player decides this for their own seat. For another, most of the others must agree."
    )
    return Prompt("go-home", _("A player is going home"), fields, hint=hint, aside=True)


def _go(visit: Visit) -> None:
    answers = visit.answers()
    number, how = int(answers["who"]), Away(answers["how"])
    seat = visit.table.seats[number]
    if seat.away == how:
        raise Refusal(_("The table is already playing on without %(who)s.", who=names(number)))
    voting.propose(visit.row, visit.table, visit.viewer, SendHome(seat.id, how))


def _come_back(visit: Visit) -> None:
    assert visit.viewer.seat is not None
    visit.row.seats.filter(pk=visit.errand.subject).update(away=Away.HERE)
    storing.announce(visit.row, CameBack(visit.viewer.seat))
    storing.review_due(visit.row)


RUN: dict[str, Run] = {"go-home": _go, BACK.key: _come_back}
