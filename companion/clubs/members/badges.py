"""A member's private code, the phone that has opened it, and checking in. Use `changing`."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.urls import reverse
from django.utils import timezone

from companion.clubs.evenings import tonight
from companion.clubs.models import Member
from companion.tables.common import codes
from companion.tables.models import Device
from companion.tournaments import journal
from companion.tournaments.people import badges as event_badges

# Longer than an event's, since it lasts for years and leads to the club's pages.
LENGTH = 10
# A check-in that no finished evening has ended.
STAYS = timedelta(hours=12)


def free_codes(count: int) -> set[str]:
    return codes.unused(Member.objects, count, LENGTH, "badge")


def scanned(code: str) -> str:
    """What a badge's QR code opens. Without the query, the link checks nobody in."""
    return reverse("member-own", args=[code]) + "?here"


def address_of_code(code: str, **_signal: Any) -> str | None:
    return scanned(code) if Member.objects.filter(badge=code).exists() else None


def check_in(members: Iterable[Member], *, here: bool = True) -> None:
    until = timezone.now() + STAYS if here else None
    Member.objects.filter(pk__in=[each.pk for each in members]).update(here_until=until)


def claim(member: Member, device: str) -> None:
    """A phone is one member's at a time, and a member has one phone."""
    Device.objects.get_or_create(digest=device)
    member.club.members.filter(device=device).update(device=None)
    member.device_id = device
    member.save(update_fields=["device"])
    if (player := tonight.player_of(member)) and player.device_id != device:
        with journal.changing(player.event):
            event_badges.claim(player, device)
            journal.ring(player.event)


def reissue(member: Member, by: str) -> None:
    """The old code stops working, and its phone is signed out."""
    member.device, [member.badge] = None, free_codes(1)
    member.save(update_fields=["device", "badge"])
    for player in member.players.exclude(device=None).select_related("event"):
        with journal.changing(player.event, even_finished=True):
            event_badges.reissue(player, by)
