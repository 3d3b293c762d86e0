"""The list of clubs, and an organizer's pages for making one and setting it up."""

from functools import partial

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from companion.clubs import clubs
from companion.clubs.files import reading, restoring
from companion.clubs.forms import NewClub, SetUp
from companion.clubs.locking import changing
from companion.clubs.models import Club, Member, new_link
from companion.clubs.views import access
from companion.clubs.views.access import for_owner, show, take
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.common import limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tournaments.paper.downloads import RESTORES
from companion.tournaments.people import invitations
from companion.tournaments.views import accounts
from companion.tournaments.views.access import (
    Context,
    for_phones,
    page_methods,
    sent,
    signed_in,
    tell,
    user_of,
)
from companion.tournaments.views.setting_up import LOOK_BELOW


@require_safe
def listing(request: HttpRequest) -> HttpResponse:
    """It has each member's private link, so on a lent phone it is behind the PIN."""
    user, memberships = user_of(request), Member.objects.filter(device=device_of(request) or "")
    context = {
        "user": user,
        "running": access.clubs_of(user).order_by("-id") if user else (),
        "memberships": memberships.select_related("club").order_by("-id"),
    }
    return api.ask_for_pin(request) or show(request, "clubs", None, context)


@signed_in
def new(request: HttpRequest, user: User) -> HttpResponse:
    form = NewClub(sent(request))
    if not form.is_valid():
        return show(request, "new", None, {"form": form}, 422 if form.is_bound else 200)
    return redirect(clubs.make(user, form.cleaned_data["name"]).desk)


@signed_in
def restore(request: HttpRequest, user: User) -> HttpResponse:
    def act(_action: str) -> str:
        if not (file := request.FILES.get("file")):
            raise Refusal(_("Choose the club’s file first."))
        saved = reading.read(file.read())
        RESTORES.spend(*limits.caller(request))
        club, news = restoring.restore(saved, user)
        tell(request, news)
        return club.desk

    return take(request, "restore", None, act, lambda: {"most": limits.LARGEST_UPLOAD})


@for_owner
def set_up(request: HttpRequest, club: Club) -> HttpResponse:
    form = SetUp(club, request.POST if request.POST.get("do") == "save" else None)

    def act(action: str) -> str | None:
        if action == "delete":
            if read_code(request.POST.get("confirm", "")) != club.code:
                raise Refusal(_("To delete the club, type its code: %(code)s", code=club.code))
            clubs.delete(club)
            return reverse("clubs")
        with changing(club):
            if action == "new-link":
                club.link = new_link()
            elif form.is_valid():
                club.name, club.settings = form.cleaned_data["name"], form.settings()
            else:
                raise Refusal(LOOK_BELOW)
            club.save()
        tell(
            request, _("The set-up is saved.") if form.is_bound else _("The old link has stopped.")
        )
        return None

    return take(request, "set_up", club, act, lambda: {"form": form})


@for_owner
def staff(request: HttpRequest, club: Club) -> HttpResponse:
    def act(action: str) -> None:
        with changing(club):
            if action == "cancel":
                club.invitations.all().delete()
            for user in club.staff.filter(username=request.POST.get("remove", "")):
                clubs.dismiss(club, user)

    def context() -> Context:
        return {"staff": club.staff.order_by("username"), "unused": club.invitations.count()}

    if request.POST.get("do") != "invite":
        return take(request, "staff", club, act, context)
    link = for_phones(request, clubs.invite(club))
    return show(request, "staff", club, context() | {"link": link})


@page_methods
def welcome(request: HttpRequest, key: str) -> HttpResponse:
    if (invitation := clubs.find_invitation(key)) is None:
        return problem(invitations.DEAD, 403)
    club = invitation.club
    return accounts.join(request, club.name, partial(clubs.accept, invitation), club.desk)
