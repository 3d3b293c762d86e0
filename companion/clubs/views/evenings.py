"""A club's evenings so far, their dates, and adding an event to them."""

from datetime import date

from django.conf import settings
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from companion.clubs.evenings import adding
from companion.clubs.forms import Dated
from companion.clubs.locking import changing
from companion.clubs.models import Club, Evening
from companion.clubs.seasons import calendar
from companion.clubs.views import access
from companion.clubs.views.access import for_owner, for_staff
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common.codes import read_code
from companion.tournaments.running import schedule
from companion.tournaments.views.access import Context, sent, tell
from companion.tournaments.views.setting_up import LOOK_BELOW


@for_staff
def listing(request: HttpRequest, club: Club) -> HttpResponse:
    seasons = list(club.seasons.all())
    evenings = club.evenings.select_related("event").annotate(players=Count("event__players"))
    rows = [
        (each, next((it for it in seasons if it.holds(each)), None))
        for each in evenings.order_by("-date", "-id")
    ]
    context = {"evenings": rows, "candidates": adding.candidates(club)}
    return access.show(request, "evenings", club, context)


def _date_in(form: Dated) -> date:
    if not form.is_valid():
        raise Refusal(LOOK_BELOW)
    day: date = form.cleaned_data["date"]
    return day


def _tell_season(request: HttpRequest, club: Club, evening: Evening) -> str:
    if season := calendar.season_of(club, evening):
        tell(request, _("The evening counts for this season: %(name)s", name=season.name))
    else:
        tell(request, _("The evening counts for no season yet."))
    return reverse("club-evenings", args=[club.code])


@for_owner
def evening_page(request: HttpRequest, club: Club, event: str) -> HttpResponse:
    evening = club.evenings.select_related("event").get(event__code=read_code(event))
    form = Dated(evening.date, sent(request))

    def act(action: str) -> str:
        with changing(club):
            evening.refresh_from_db()
            if action == "take-out" and evening.began_at is None:
                adding.take_out(evening)
                return reverse("club-evenings", args=[club.code])
            evening.date = _date_in(form)
            evening.save()
        return _tell_season(request, club, evening)

    return access.take(request, "evening", club, act, lambda: {"evening": evening, "form": form})


@for_owner
def add(request: HttpRequest, club: Club, event: str) -> HttpResponse:
    found = adding.candidates(club).get(code=read_code(event))
    first = schedule.published(found).first()
    played = first.published_at if first else found.created_at
    form = Dated(timezone.localdate(played, settings.LOCAL_ZONE), sent(request))

    def act(_action: str) -> str:
        numbers = found.players.values_list("number", flat=True)
        chosen = {each: request.POST.get(f"who_{each}", "") for each in numbers}
        with changing(club):
            evening = adding.add(club, found, _date_in(form), chosen)
        return _tell_season(request, club, evening)

    def context() -> Context:
        return {"added": found, "form": form, "matches": adding.matches(club, found)}

    return access.take(request, "add_event", club, act, context)
