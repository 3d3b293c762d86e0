"""A club's seasons as staff see them, and the organizer's page for one."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from companion.clubs.forms import SeasonForm
from companion.clubs.locking import changing
from companion.clubs.models import Club, Season
from companion.clubs.seasons import calendar
from companion.clubs.views import access
from companion.clubs.views.access import for_owner, for_staff
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments.views.access import UNKNOWN_ACTION, Context, for_phones, tell
from companion.tournaments.views.setting_up import LOOK_BELOW


@for_staff
def listing(request: HttpRequest, club: Club) -> HttpResponse:
    context = {
        "seasons": club.seasons.reverse(),
        "link": for_phones(request, reverse("club", args=[club.link])),
    }
    return access.show(request, "seasons", club, context)


def _change(request: HttpRequest, season: Season, action: str) -> None:
    if action == "finish":
        calendar.finish(season)
        tell(request, _("The season is finished, and the projector shows its podium."))
    elif action == "reopen":
        calendar.reopen(season)
    elif action == "delete":
        season.delete()
    else:
        raise Refusal(UNKNOWN_ACTION)


@for_owner
def season_page(request: HttpRequest, club: Club, key: int | None = None) -> HttpResponse:
    def found() -> Season:
        return calendar.suggested(club) if key is None else club.seasons.get(pk=key)

    def form_for(season: Season) -> SeasonForm:
        initial = {name: getattr(season, name) for name in SeasonForm.base_fields}
        return SeasonForm(
            request.POST if request.POST.get("do") == "save" else None, initial=initial
        )

    def act(action: str) -> str:
        with changing(club):
            form = form_for(season := found())
            if season.pk and action != "save":
                _change(request, season, action)
            elif form.is_valid():
                for name, value in form.cleaned_data.items():
                    setattr(season, name, value)
                calendar.save(season)
            else:
                raise Refusal(LOOK_BELOW)
        return reverse("club-seasons", args=[club.code])

    def context() -> Context:
        return {"season": (season := found()), "form": form_for(season)}

    return access.take(request, "season_set_up", club, act, context)
