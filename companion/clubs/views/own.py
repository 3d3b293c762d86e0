"""A member's private link: checking in, waiting for a table, and the way to the club's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from companion.clubs.evenings import tonight
from companion.clubs.locking import changing
from companion.clubs.members import badges
from companion.clubs.models import Member
from companion.clubs.views import access
from companion.engine.refusal import Refusal
from companion.tables import api
from companion.tables.common import limits
from companion.tables.common.codes import read_code
from companion.tables.common.devices import device_of
from companion.tournaments.outlooks import outlook
from companion.tournaments.views.access import Context, gone, is_poll, page_methods, user_of
from companion.tournaments.views.own import NO_SUCH_BADGE, way_in


def _find(request: HttpRequest, key: str) -> Member | None:
    """Past the limit on wrong codes, only the phone that has the badge gets in."""
    member = Member.objects.filter(badge=read_code(key)).select_related("club").first()
    if not (member and _is_theirs(request, member)):
        limits.WRONG_CODES.check(*limits.caller(request))
    if member is None:
        limits.WRONG_CODES.count(*limits.caller(request))
    return member


def _is_theirs(request: HttpRequest, member: Member) -> bool:
    return member.device_id is not None and member.device_id == device_of(request)


def _is_staff_scanning(request: HttpRequest, member: Member) -> bool:
    if request.method == "POST" or "own" in request.GET:
        return False
    if is_poll(request) or _is_theirs(request, member):
        return False
    user = user_of(request)
    return user is not None and access.clubs_of(user).filter(pk=member.club_id).exists()


def _stamp(member: Member) -> str:
    evening = tonight.evening_of(member.club)
    return f"{member.club.news}-{evening and evening.event.news}-{member.is_here}"


def _table_of(member: Member) -> Context:
    """Their table tonight, while it wants them."""
    if (player := tonight.player_of(member)) is None:
        return {}
    chair = outlook(player.event).chairs.get(player.number)
    way = way_in(player, chair)
    return {"event": player.event, "chair": chair if way else None}


def _context(request: HttpRequest, member: Member) -> Context:
    is_theirs = _is_theirs(request, member)
    other = (
        member.club.members.filter(device=device_of(request) or "").exclude(pk=member.pk).first()
    )
    is_harmless = is_theirs or not (other or member.device_id)
    return {
        "stamp": _stamp(member),
        "member": member,
        "is_theirs": is_theirs,
        "other": other,
        # A script sends the form, and so a chat app that fetches the link to preview it does not.
        "at_once": is_harmless and "here" in request.GET and not is_poll(request),
        **(_table_of(member) if is_theirs else {}),
    }


@page_methods
def page(request: HttpRequest, key: str) -> HttpResponse:
    if (member := _find(request, key)) is None:
        return gone(request, NO_SUCH_BADGE, ask_for_code=True)
    club, device = member.club, device_of(request)
    if _is_staff_scanning(request, member):
        return redirect("club-member", club.code, member.number)

    def act(action: str) -> str:
        with changing(club):
            if not (device and (holder := club.members.filter(badge=member.badge).first())):
                raise Refusal(NO_SUCH_BADGE)
            badges.check_in([holder], here=action != "home")
            if action == "home":
                return request.path
            badges.claim(holder, device)
        seen = _table_of(holder)
        return reverse("own-seat", args=[seen["event"].code]) if seen.get("chair") else request.path

    def context() -> Context:
        return _context(request, member)

    return (
        # A borrower must not sign the lender out, nor read their link.
        api.ask_for_pin(request)
        or access.live(request, "own", club, lambda: _stamp(member), context)
        or access.take(request, "own", club, act, context)
    )


@require_safe
def door(request: HttpRequest, club: str) -> HttpResponse:
    """The poster's code. It checks in a phone that has opened a badge, and tells others nothing."""
    known = Member.objects.filter(club__code=read_code(club), device=device_of(request) or "")
    if member := known.first():
        return api.ask_for_pin(request) or redirect(badges.scanned(member.badge))
    return access.show(request, "door", None, {})
