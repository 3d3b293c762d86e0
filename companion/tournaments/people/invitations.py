"""Links that make an account: the first organizer's, and those for an event's staff."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import DatabaseError
from django.db.models import Manager
from django.urls import reverse
from django.utils import timezone

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import journal
from companion.tournaments.models import Event, Invitation

LASTS = timedelta(days=7)
DEAD = _("That link is used or out of date. Ask for a new one, or sign in.")


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def new_key(invitations: Manager[Any], **fields: object) -> str:
    """Only a digest is kept, so it can be shown just once."""
    key, now = secrets.token_urlsafe(24), timezone.now()
    invitations.filter(until__lte=now).delete()
    invitations.create(digest=digest(key), until=now + LASTS, **fields)
    return key


def make(event: Event | None) -> str:
    """Its path."""
    return reverse("welcome", args=[new_key(Invitation.objects, event=event)])


def announce_first(origin: str, **_signal: Any) -> str | None:
    """For `serve` to print, until somebody has an account."""
    try:
        if User.objects.exists():
            return None
        return f"To run a tournament, make the organizer's account: {origin}{make(None)}"
    except DatabaseError:
        # A full disk must not keep the server from showing the games that it has.
        return None


def find(key: str) -> Invitation | None:
    found = Invitation.objects.filter(digest=digest(key), until__gt=timezone.now()).first()
    return None if found and found.event_id is None and User.objects.exists() else found


def accept(invitation: Invitation, user: User) -> None:
    """In a transaction. Of two people with one link, or with two first links, only one gets in."""
    spent = Invitation.objects.filter(event=invitation.event)
    if invitation.event:
        spent = spent.filter(pk=invitation.pk)
    if not spent.delete()[0]:
        raise Refusal(DEAD)
    if invitation.event and invitation.event.owner_id != user.pk:
        invitation.event.staff.add(user)
        journal.note(invitation.event, "staff-joined", user.username, name=user.username)
