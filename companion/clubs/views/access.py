"""Who may open a club's page, and how such a page is drawn."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from companion.clubs.models import Club
from companion.engine.text import gettext_noop as _
from companion.tables.api import View
from companion.tables.common.codes import read_code
from companion.tables.common.error_pages import problem
from companion.tournaments.views import access
from companion.tournaments.views.access import Act, Context

NO_SUCH_CLUB = _("No club has that address. If its link was replaced, ask for the new one.")
ORGANIZER_ONLY = _("Only the club’s organizer can do that.")
# These are an event's, in the club's frame.
_SHARED = ("import", "preview", "staff", "paper/badges", "paper/certificate")


def clubs_of(user: User) -> QuerySet[Club]:
    staffed = Club.staff.through.objects.filter(user=user).values("club")
    return Club.objects.filter(Q(owner=user) | Q(pk__in=staffed))


def for_staff(view: View) -> View:
    """Somebody else's club looks like one that does not exist."""

    @access.signed_in
    @wraps(view)
    def wrapper(request: HttpRequest, user: User, club: str, **others: Any) -> HttpResponse:
        if found := clubs_of(user).filter(code=read_code(club)).first():
            return access.opened(view, request, found, others)
        return access.gone(request, NO_SUCH_CLUB)

    return wrapper


def is_owner(request: HttpRequest, club: Club) -> bool:
    return club.owner_id == request.user.pk


def for_owner(view: View) -> View:
    @for_staff
    @wraps(view)
    def wrapper(request: HttpRequest, club: Club, **others: Any) -> HttpResponse:
        if not is_owner(request, club):
            return problem(ORGANIZER_ONLY, 403)
        return view(request, club, **others)

    return wrapper


def with_the_link(view: View) -> View:
    """It is too long to guess, so wrong ones are not counted."""

    @require_safe
    @wraps(view)
    def wrapper(request: HttpRequest, link: str, **others: Any) -> HttpResponse:
        if found := Club.objects.filter(link=link).first():
            return access.opened(view, request, found, others)
        return access.gone(request, NO_SUCH_CLUB)

    return wrapper


def show(
    request: HttpRequest, name: str, club: Club | None, context: Context, status: int = 200
) -> HttpResponse:
    shared = {
        "club": club,
        "page": name,
        "desk_frame": "clubs/at_desk.html",
        "live_folder": "clubs/live/",
    }
    folder = "tournaments" if name in _SHARED else "clubs"
    return access.draw(request, f"{folder}/{name}.html", shared | context, status)


def take(
    request: HttpRequest, name: str, club: Club | None, act: Act, context: Callable[[], Context]
) -> HttpResponse:
    return access.take_form(
        request, act, lambda more, status: show(request, name, club, context() | more, status)
    )


def live(
    request: HttpRequest,
    name: str,
    club: Club,
    stamp: Callable[[], str],
    context: Callable[[], Context],
) -> HttpResponse | None:
    return access.answer_poll(
        request, stamp, lambda: show(request, f"live/{name}", club, context())
    )
