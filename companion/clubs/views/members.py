"""The roster, importing into it, and one member as staff see them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from companion.clubs.locking import changing
from companion.clubs.members import badges, roster
from companion.clubs.models import Club, Member
from companion.clubs.views import access
from companion.clubs.views.access import for_staff
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common.names import in_order
from companion.tournaments.views import importing
from companion.tournaments.views.access import (
    UNKNOWN_ACTION,
    Act,
    Context,
    for_phones,
    name_of,
    tell,
)


def _from_a_to_z(club: Club) -> list[Member]:
    return sorted(club.members.all(), key=lambda each: in_order(each.name))


@for_staff
def listing(request: HttpRequest, club: Club) -> HttpResponse:
    def act(_action: str) -> str:
        with changing(club):
            member = roster.add(club, request.POST.get("name", ""), guest=False)
        return reverse("club-member", args=[club.code, member.number])

    return access.take(request, "members", club, act, lambda: {"members": _from_a_to_z(club)})


class _IntoClub:
    def __init__(self, club: Club) -> None:
        self.club = club
        self.sheets: Any = club.sheets
        self.roster_address = reverse("club-members", args=[club.code])

    def changing(self) -> AbstractContextManager[None]:
        return changing(self.club)

    def known_names(self) -> dict[str, str]:
        return {spelling: each.name for spelling, each in roster.by_name(self.club).items()}

    def enter(self, names: list[str], by: str) -> int:
        return len(roster.enter(self.club, names))

    def take(
        self, request: HttpRequest, page: str, act: Act, context: Callable[[], Context]
    ) -> HttpResponse:
        return access.take(request, page, self.club, act, context)


@for_staff
def upload(request: HttpRequest, club: Club) -> HttpResponse:
    return importing.upload_into(request, _IntoClub(club))


@for_staff
def preview(request: HttpRequest, club: Club, key: int) -> HttpResponse:
    return importing.preview_for(request, _IntoClub(club), key)


def _change(request: HttpRequest, member: Member, action: str) -> str | None:
    club, by = member.club, name_of(request)
    if action in ("check-in", "home"):
        badges.check_in([member], here=action == "check-in")
        return club.desk
    if action in ("merge", "remove"):
        return _for_good(request, member, action)
    if action == "rename":
        roster.rename(member, request.POST.get("name", ""), by)
    elif action in ("join", "leave"):
        member.guest = action == "leave"
        member.save(update_fields=["guest"])
    elif action == "reissue":
        badges.reissue(member, by)
        tell(request, _("The old badge no longer works. Print this one, or let them scan it here."))
    else:
        raise Refusal(UNKNOWN_ACTION)
    return None


def _for_good(request: HttpRequest, member: Member, action: str) -> str:
    club, wanted = member.club, request.POST.get("into")
    if not access.is_owner(request, club):
        raise Refusal(access.ORGANIZER_ONLY)
    if action == "remove":
        roster.remove(member)
        tell(request, _("They are removed, and their name is gone from every evening."))
        return reverse("club-members", args=[club.code])
    into = next((each for each in club.members.all() if str(each.number) == wanted), member)
    roster.merge(member, into, name_of(request))
    tell(request, _("The two are now one member: %(name)s", name=into.name))
    return reverse("club-member", args=[club.code, into.number])


@for_staff
def member_page(request: HttpRequest, club: Club, number: int) -> HttpResponse:
    def act(action: str) -> str | None:
        with changing(club):
            return _change(request, club.members.get(number=number), action)

    def context() -> Context:
        member = club.members.get(number=number)
        return {
            "member": member,
            "others": [each for each in _from_a_to_z(club) if each != member],
            "scanned": for_phones(request, badges.scanned(member.badge)),
            "link": for_phones(request, reverse("member-own", args=[member.badge])),
        }

    return access.take(request, "member", club, act, context)
