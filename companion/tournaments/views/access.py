"""Who may open an event's page, and how every such page takes its forms."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables import api
from companion.tables.api import View
from companion.tables.common import addresses, disk, limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tables.common.queries import one_or_none
from companion.tables.common.translation import as_text
from companion.tournaments import overview
from companion.tournaments.models import Event

NO_SUCH_EVENT = _("No event has that code.")
UNKNOWN_ACTION = _("That button is out of date, so nothing happened. This screen is current now.")
# The button that changes nothing, and shows the page with what was sent. Enter presses it.
PREVIEW = "preview"
Context = dict[str, Any]
# It gets the button's name, and may give an address to go to.
Act = Callable[[str], str | None]

page_methods = require_http_methods(["GET", "HEAD", "POST"])


def events_of(user: User) -> QuerySet[Event]:
    staffed = Event.staff.through.objects.filter(user=user).values("event")
    return Event.objects.filter(Q(owner=user) | Q(pk__in=staffed), game__in=GAMES)


def user_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def name_of(request: HttpRequest) -> str:
    return request.user.get_username()


def sent(request: HttpRequest) -> QueryDict | None:
    """For a Django form, which None leaves unbound."""
    return request.POST if request.method == "POST" else None


def for_phones(request: HttpRequest, path: str) -> str:
    return (addresses.origin_for_phones(request) or "") + path


def is_poll(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def leave(request: HttpRequest, address: str) -> HttpResponse:
    """A poll would follow a redirect, and put a whole page inside this one."""
    return HttpResponseClientRedirect(address) if is_poll(request) else redirect(address)


def signed_in(view: View) -> View:
    @page_methods
    @wraps(view)
    def wrapper(request: HttpRequest, **others: Any) -> HttpResponse:
        if user := user_of(request):
            return api.ask_for_pin(request) or view(request, user, **others)
        if is_poll(request):
            return HttpResponseClientRefresh()
        return api.keep_unsent(request, redirect_to_login(request.get_full_path()))

    return wrapper


def gone(
    request: HttpRequest, why: Text = NO_SUCH_EVENT, *, ask_for_code: bool = False
) -> HttpResponse:
    """A live page would take a 404 for a lost connection, and go on asking."""
    if is_poll(request):
        return HttpResponseClientRefresh()
    return problem(why, 404, ask_for_code=ask_for_code)


def opened(view: View, request: HttpRequest, found: object, others: Context) -> HttpResponse:
    try:
        return view(request, found, **others)
    except ObjectDoesNotExist as error:
        # Somebody has just deleted the event, the draft or the player.
        raise Http404 from error


def for_staff(view: View) -> View:
    """Somebody else's event looks like one that does not exist."""

    @signed_in
    @wraps(view)
    def wrapper(request: HttpRequest, user: User, event: str, **others: Any) -> HttpResponse:
        found = events_of(user).filter(code=read_code(event)).first()
        return opened(view, request, found, others) if found else gone(request)

    return wrapper


def for_owner(view: View) -> View:
    @for_staff
    @wraps(view)
    def wrapper(request: HttpRequest, event: Event, **others: Any) -> HttpResponse:
        if event.owner_id != request.user.pk:
            return problem(_("Only the event’s organizer can open this page."), 403)
        return view(request, event, **others)

    return wrapper


def for_anybody(view: View) -> View:
    """Past the limit on wrong codes, only the event's own players get in."""

    @page_methods
    @wraps(view)
    def wrapper(request: HttpRequest, event: str, **others: Any) -> HttpResponse:
        # The plan alone can hold 9,000 seats.
        events = Event.objects.defer(
            "plan", "settings", "points", "tie_breaks", "apart", "created_at"
        )
        found = one_or_none(events.filter(code=read_code(event), game__in=GAMES))
        try:
            limits.WRONG_CODES.check(*limits.caller(request))
        except limits.TooMany:
            if not (found and found.player_with(device_of(request))):
                raise
        if found is None:
            limits.WRONG_CODES.count(*limits.caller(request))
            return gone(request, ask_for_code=True)
        return opened(view, request, found, others)

    return wrapper


def tell(request: HttpRequest, news: Text) -> None:
    """Shown on the next page."""
    messages.info(request, as_text(news, ()))


def in_rounds(view: View) -> View:
    """For the pages that a casual event lacks, since its club keeps its players and seats them."""

    @wraps(view)
    def wrapper(request: HttpRequest, event: Event, **others: Any) -> HttpResponse:
        return redirect("desk", event.code) if event.casual else view(request, event, **others)

    return wrapper


def draw(request: HttpRequest, template: str, context: Context, status: int = 200) -> HttpResponse:
    shared = {
        "request": request,
        "sent": request.POST,
        "notices": () if is_poll(request) else messages.get_messages(request),
    }
    return render(request, template, shared | context, status=status)


def show(
    request: HttpRequest, name: str, event: Event | None, context: Context, status: int = 200
) -> HttpResponse:
    shared = {"event": event, "game": event and event.rules, "page": name}
    return draw(request, f"tournaments/{name}.html", shared | context, status)


def take_form(
    request: HttpRequest, act: Act, page: Callable[[Context, int], HttpResponse]
) -> HttpResponse:
    """A refusal keeps the input. `page` gets what to add to its context, and a status."""
    if request.method != "POST":
        return page({}, 200)
    limits.spend_command(device_of(request))
    if request.POST.get("do") == PREVIEW:
        return page({}, 200)
    try:
        return redirect(act(request.POST.get("do", "")) or request.get_full_path())
    except Refusal as refusal:
        status = disk.STATUS if isinstance(refusal, disk.DiskFull) else 422
        return page({"error": refusal.reason}, status)


def take(
    request: HttpRequest, name: str, event: Event | None, act: Act, context: Callable[[], Context]
) -> HttpResponse:
    return take_form(
        request, act, lambda more, status: show(request, name, event, context() | more, status)
    )


def answer_poll(
    request: HttpRequest, stamp: Callable[[], str], page: Callable[[], HttpResponse]
) -> HttpResponse | None:
    """The reply to a page that asks whether it has changed, or None for any other request."""
    if not is_poll(request):
        return None
    response = HttpResponse(status=204) if request.GET.get("seen") == stamp() else page()
    # By this the page notices that the app has been updated.
    response["Outpost-Static"] = settings.STATIC_URL
    return response


def live(
    request: HttpRequest,
    name: str,
    event: Event,
    context: Callable[[], Context],
    stamp: Callable[[Event], str] = overview.stamp,
) -> HttpResponse | None:
    return answer_poll(
        request, lambda: stamp(event), lambda: show(request, f"live/{name}", event, context())
    )


def number_in(request: HttpRequest, name: str) -> int:
    typed = request.POST.get(name, "")
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 5):
        raise Refusal(UNKNOWN_ACTION)
    return int(typed)
