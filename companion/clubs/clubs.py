"""Making a club, its staff, and deleting it."""

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from companion.clubs.locking import changing
from companion.clubs.models import Club, Invitation
from companion.clubs.seasons import calendar
from companion.engine.refusal import Refusal
from companion.tables.common import codes, disk
from companion.tournaments import events
from companion.tournaments.people import invitations

CODE_LENGTH = 7


def free_code() -> str:
    return codes.unused(Club.objects, 1, CODE_LENGTH).pop()


def make(owner: User, name: str) -> Club:
    """With a first season, so that its first evening counts."""
    with disk.all_or_nothing():
        club = Club.objects.create(code=free_code(), name=name, owner=owner)
        calendar.suggested(club).save()
    return club


def invite(club: Club) -> str:
    """The invitation's path."""
    return reverse("club-welcome", args=[invitations.new_key(Invitation.objects, club=club)])


def find_invitation(key: str) -> Invitation | None:
    valid = Invitation.objects.filter(until__gt=timezone.now())
    return valid.filter(digest=invitations.digest(key)).first()


def accept(invitation: Invitation, user: User) -> None:
    with changing(club := invitation.club):
        if not club.invitations.filter(pk=invitation.pk).delete()[0]:
            raise Refusal(invitations.DEAD)
        if user.pk != club.owner_id:
            club.staff.add(user)
            user.events_staffed.add(*club.events.filter(casual=True))


def dismiss(club: Club, user: User) -> None:
    """Inside `changing`."""
    club.staff.remove(user)
    user.events_staffed.remove(*club.events.filter(casual=True))


def delete(club: Club) -> None:
    """With its own evenings and their games. An event that was added to it stays."""
    with changing(club):
        for evening in club.evenings.exclude(began_at=None).select_related("event"):
            events.delete(evening.event)
        club.events.update(club_desk="")
        club.delete()
