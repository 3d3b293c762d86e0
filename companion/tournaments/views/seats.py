"""One round's seating, drafted or published, and the organizer's changes to it."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import overview
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Player, Round
from companion.tournaments.people import entrants
from companion.tournaments.running import drafts, finals, places, rounds, schedule
from companion.tournaments.running.places import Move
from companion.tournaments.running.schedule import Stage
from companion.tournaments.seating import drafting
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_staff, name_of, tell

# A message is kept in a cookie, and the page shows every seat anyway.
MOVES_TOLD = 12


def tell_moves(request: HttpRequest, moves: Sequence[Move]) -> None:
    for move in moves[:MOVES_TOLD]:
        if move.table is None:
            tell(request, _("Out of this round: %(name)s", name=move.name))
        elif move.table:
            tell(request, _("To table %(table)s: %(name)s", name=move.name, table=move.table))
        else:
            tell(request, _("A bye: %(name)s", name=move.name))


def _ticked(request: HttpRequest, event: Event, *, exactly_two: bool = False) -> list[Player]:
    sent = set(request.POST.getlist("player"))
    staying = event.players.filter(dropped=False)
    numbers = [each for each in staying.values_list("number", flat=True) if str(each) in sent]
    players = list(staying.filter(number__in=numbers))
    if exactly_two and len(players) != 2:
        raise Refusal(_("Tick exactly two players for that."))
    if not players:
        raise Refusal(_("Tick a player first."))
    return players


def _edit(request: HttpRequest, round: Round, action: str) -> list[Move]:
    event, by = round.event, name_of(request)
    if action == "swap":
        one, other = _ticked(request, event, exactly_two=True)
        return places.swap(round, one.number, other.number, by)
    if action == "add":
        return places.let_in(round, _ticked(request, event), by)
    if action == "take-out":
        moves = entrants.take_out(round, _ticked(request, event), by)
        if not moves:
            raise Refusal(_("Nobody can be taken out of a game that has started."))
        return moves
    if action == "lock":
        drafts.toggle_locks(round, _ticked(request, event))
    elif action == "apart":
        drafts.keep_apart(event, *_ticked(request, event, exactly_two=True))
    elif pair := request.POST.get("meet"):
        drafts.let_meet(event, pair)
    else:
        raise Refusal(access.UNKNOWN_ACTION)
    return []


def _waiting(round: Round | None) -> list[int]:
    stages = schedule.stages(round) if round else {}
    return [number for number, stage in stages.items() if stage is Stage.WAITING]


def _context(request: HttpRequest, event: Event, number: int) -> Context:
    round = event.rounds.get(number=number)
    [seated], history = schedule.seated([round]), schedule.history(round)
    players = {each.number: each for each in event.players.all()}
    again = drafting.met_before(history, seated)
    tables = overview.tables(schedule.sittings_of(round))
    for row in tables:
        row["seats"] = [
            {"place": place, "again": [players[n] for n in again.get(place.player.number, ())]}
            for place in row["places"]
        ]
    inside = places.everybody_in(seated)
    editable = not event.finished and (not round.published_at or round == schedule.current(event))
    return {
        "round": round,
        "shown": drafts.shown_as(round),
        "editable": editable,
        "tables": tables,
        "byes": [players[each] for each in seated.byes],
        "outside": [each for n, each in players.items() if n not in inside and not each.dropped],
        "repeats": drafting.count([*history, seated]),
        "apart": [
            {
                "pair": f"{one}-{other}",
                "names": (players[one].name, players[other].name),
                "together": any({one, other} <= {*table} for table in seated.tables),
            }
            for one, other in event.kept_apart
        ],
        "ticked": request.POST.getlist("player"),
        "unsettled": sum(len(each) for n, each in rounds.unsettled(event).items() if n < number),
        "cut_changed": round.final and finals.cut_has_changed(event),
        "cut_decided_by": round.final and finals.cut_decided_by(event),
        "will_close": [] if round.published_at else _waiting(schedule.current(event)),
        "can_unpublish": editable and round.published_at and not rounds.begun(round),
        "later_draft": round.published_at and schedule.draft_of(event),
    }


@for_staff
@access.in_rounds
def round_page(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    if not event.rounds.filter(number=number).exists():
        tell(request, _("That round has not been seated."))
        return redirect("desk", event.code)
    by, version = name_of(request), request.POST.get("version", "")

    def act(action: str) -> str | None:
        if action == "again":
            if drafts.as_shown(event, number, version).published_at:
                raise Refusal(drafts.OUT_OF_DATE)
            drafts.make(event, by)
            return None
        with changing(event):
            round = drafts.as_shown(event, number, version)
            if action == "publish":
                rounds.publish(round, by)
            elif action == "unpublish":
                rounds.unpublish(round, by)
                tell(request, _("This is a draft again. Any printed slips no longer work."))
                return None
            elif action == "discard" and not round.published_at:
                drafts.discard(event, by)
            elif round.published_at and round != schedule.current(event):
                raise Refusal(drafts.OUT_OF_DATE)
            else:
                tell_moves(request, _edit(request, round, action))
                return None
        return reverse("desk", args=[event.code])

    return access.take(request, "round", event, act, lambda: _context(request, event, number))
