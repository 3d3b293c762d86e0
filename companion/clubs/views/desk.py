"""The club's desk: who is here, seating them, and tonight's tables."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from companion.clubs import overview
from companion.clubs.evenings import seating, tonight
from companion.clubs.locking import changing
from companion.clubs.members import badges, roster
from companion.clubs.models import Club, Evening, Member
from companion.clubs.seasons import calendar
from companion.clubs.views import access
from companion.clubs.views.access import for_staff
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.games import LISTED
from companion.tournaments import journal
from companion.tournaments.models import Sitting
from companion.tournaments.running import casual, hall, schedule
from companion.tournaments.scores import results
from companion.tournaments.views.access import UNKNOWN_ACTION, Context, name_of, number_in
from companion.tournaments.views.public import slip_path


def _context(club: Club) -> Context:
    # First, so that a change made while the page is drawn is fetched at the next poll.
    stamp, evening = overview.stamp(club), tonight.evening_of(club)
    unfinished = club.evenings.filter(event__finished=False).select_related("event")
    return overview.room(club, evening) | {
        "stamp": stamp,
        "event": evening and evening.event,
        "just_finished": None if evening else tonight.recent(club).last(),
        "season": calendar.season_of(club, evening),
        "resumable": tonight.resumable(club),
        "forgotten": [each.event for each in unfinished if each != evening],
        "games": LISTED.values(),
        "shown_as": _shown_as,
        "slip_path": slip_path,
    }


def _shown_as(sitting: Sitting) -> str:
    return f"{sitting.pk}/{results.shown_as(sitting)}"


def _evening(club: Club) -> Evening:
    if (evening := tonight.evening_of(club)) is None:
        raise Refusal(UNKNOWN_ACTION)
    return evening


def _sitting(club: Club, shown: str) -> Sitting:
    for each in schedule.at_the_tables(_evening(club).event):
        if _shown_as(each) == shown:
            return each
    raise Refusal(UNKNOWN_ACTION)


def _ticked(request: HttpRequest, club: Club) -> list[Member]:
    ticked = set(request.POST.getlist("member"))
    members = [each for each in club.members.all() if str(each.number) in ticked]
    if len(members) != len(ticked):
        raise Refusal(seating.OUT_OF_DATE)
    return members


def _seat(request: HttpRequest, club: Club) -> None:
    if (game := LISTED.get(request.POST.get("game", ""))) is None:
        raise Refusal(_("Pick a game first."))
    if shown := request.POST.get("again"):
        players = casual.players_at([_sitting(club, shown)])
        were_there = club.members.filter(attendances__player__in=players).distinct()
        # In an evening that was reopened, nobody is checked in.
        members, tables = [each for each in were_there if each.is_here] or [*were_there], 0
    else:
        members = _ticked(request, club)
        tables = number_in(request, "tables") if request.POST.get("tables") else 0
    seating.seat(
        club, game, members, tables, name_of(request), anew=request.POST.get("do") == "anew"
    )


def _change(request: HttpRequest, club: Club, action: str) -> str | None:
    by = name_of(request)
    if action == "guest":
        guest = roster.add(club, request.POST.get("name", ""), guest=True)
        badges.check_in([guest])
        return reverse("club-member", args=[club.code, guest.number])
    if action == "check-in":
        badges.check_in(_ticked(request, club))
    elif action == "finish":
        tonight.finish(_evening(club), by)
    elif action == "answered":
        for round in _evening(club).event.rounds.filter(number=number_in(request, "round")):
            hall.answer_call(round, number_in(request, "table"))
    elif gone := request.POST.get("home"):
        badges.check_in([it for it in club.members.all() if str(it.number) == gone], here=False)
    elif shown := request.POST.get("take-back"):
        sitting = _sitting(club, shown)
        with journal.changing(sitting.round.event):
            casual.take_back(results.locked(sitting.round, sitting.number), by)
    else:
        raise Refusal(UNKNOWN_ACTION)
    return None


@for_staff
def desk(request: HttpRequest, club: Club) -> HttpResponse:
    def act(action: str) -> str | None:
        if action in ("seat", "anew") or "again" in request.POST:
            _seat(request, club)
            return None
        with changing(club):
            return _change(request, club, action)

    def context() -> Context:
        return _context(club) | {"ticked": request.POST.getlist("member")}

    answer = access.live(request, "desk", club, lambda: overview.stamp(club), context)
    return answer or access.take(request, "desk", club, act, context)
