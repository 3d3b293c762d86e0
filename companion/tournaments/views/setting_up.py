"""The list of events, and an organizer's pages for making one and setting it up."""

from django.contrib.auth.models import User
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.common.devices import device_of
from companion.tournaments import events, journal
from companion.tournaments.forms import CopyEvent, NewEvent, SetUp
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Invitation, Player
from companion.tournaments.people import invitations
from companion.tournaments.running import schedule
from companion.tournaments.seating.splitting import Room, split
from companion.tournaments.views import access
from companion.tournaments.views.access import Context, for_owner, name_of, show, take, tell

LOOK_BELOW = _("Nothing was saved. See what is marked below.")


@require_safe
def listing(request: HttpRequest) -> HttpResponse:
    user = access.user_of(request)
    playing = Player.objects.filter(device=device_of(request) or "", event__game__in=GAMES)
    # A club lists its own evenings.
    running = access.events_of(user).filter(Q(casual=False) | Q(club_desk="")) if user else None
    context = {
        "user": user,
        "running": () if running is None else running.order_by("-id"),
        "playing": playing.exclude(event__casual=True).select_related("event").order_by("-id"),
    }
    return show(request, "events", None, context)


@access.signed_in
def new(request: HttpRequest, user: User) -> HttpResponse:
    form = NewEvent(access.sent(request))
    if not form.is_valid():
        return show(request, "new", None, {"form": form}, 422 if form.is_bound else 200)
    chosen = form.cleaned_data
    event = events.make(user, chosen["name"], GAMES[chosen["game"]], chosen["expected"])
    return redirect("set-up", event.code)


@access.signed_in
def copy(request: HttpRequest, user: User) -> HttpResponse:
    own = access.events_of(user).filter(owner=user, casual=False).order_by("-id")
    if not own:
        return redirect("new-event")
    form = CopyEvent(own, access.sent(request))
    if not form.is_valid():
        return show(request, "copy", None, {"form": form}, 422 if form.is_bound else 200)
    chosen = form.cleaned_data
    event = events.copy(own.get(code=chosen["earlier"]), chosen["name"], players=chosen["players"])
    return redirect("desk", event.code)


def _preview(event: Event) -> Context:
    entered = event.players.filter(dropped=False).count()
    players = entered if event.rounds.exists() else max(entered, event.expected)
    found = split(players, event.room)
    ideal = split(players, Room(event.table_size, event.rules.players, None))
    return {
        "players": players,
        "sizes": [(size, found.sizes.count(size)) for size in dict.fromkeys(found.sizes)],
        "byes": found.byes,
        "copies": len(found.sizes),
        "wanted": len(ideal.sizes),
    }


@for_owner
def set_up(request: HttpRequest, event: Event) -> HttpResponse:
    form = SetUp(event, access.sent(request))

    def act(action: str) -> str | None:
        if action == "delete":
            if request.POST.get("confirm", "").strip().upper() != event.code:
                raise Refusal(_("To delete the event, type its code: %(code)s", code=event.code))
            events.delete(event)
            return event.club_desk or reverse("events")
        if not form.is_valid():
            raise Refusal(LOOK_BELOW)
        draft = schedule.draft_of(event)
        events.set_up(event, form.values(), name_of(request))
        tell(request, _("The set-up is saved."))
        if draft and not schedule.draft_of(event):
            tell(request, _("The draft was discarded, since its tables may no longer fit."))
        return reverse("import", args=[event.code]) if action == "save-and-import" else None

    def context() -> Context:
        shown = SetUp(event) if request.POST.get("do") == "delete" else form
        return {
            "groups": shown.groups,
            "preview": _preview(event),
            "draft": schedule.draft_of(event),
        }

    return take(request, "set_up", event, act, context)


@for_owner
@access.in_rounds
def staff(request: HttpRequest, event: Event) -> HttpResponse:
    def act(action: str) -> None:
        with changing(event, even_finished=True):
            if action == "cancel":
                Invitation.objects.filter(event=event).delete()
            for user in event.staff.filter(username=request.POST.get("remove", "")):
                event.staff.remove(user)
                journal.note(event, "staff-removed", name_of(request), name=user.username)

    def context() -> Context:
        unused = Invitation.objects.filter(event=event).count()
        return {"staff": event.staff.order_by("username"), "unused": unused}

    if request.POST.get("do") != "invite":
        return take(request, "staff", event, act, context)
    link = access.for_phones(request, invitations.make(event))
    return show(request, "staff", event, context() | {"link": link})
