"""Making or copying an event, changing its set-up, and deleting it."""

from typing import Any

from django.contrib.auth.models import User

from companion.engine.game import AnyGame
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables import api
from companion.tables.common import codes, disk
from companion.tables.models import Status
from companion.tournaments import journal
from companion.tournaments.journal import changing
from companion.tournaments.models import LONGEST_TYPED, Event
from companion.tournaments.people import entrants
from companion.tournaments.running import drafts, hall, schedule
from companion.tournaments.seating.splitting import usual_rounds

CODE_LENGTH = 6
USUAL_SIZE = 6
# A draft that was made under other values of these may no longer be legal.
_SHAPING = ("round_count", "table_size", "copies", "finalists")
_COPIED = (
    *_SHAPING,
    *("game", "settings", "expected", "minutes", "points", "tie_breaks", "sign_up", "owner"),
)


def free_code() -> str:
    return codes.unused(Event.objects, 1, CODE_LENGTH).pop()


def make(owner: User, name: str, game: AnyGame, expected: int) -> Event:
    with disk.all_or_nothing():
        event = Event.objects.create(
            code=free_code(),
            name=name,
            game=game.slug,
            settings=game.default_settings,
            expected=expected,
            round_count=usual_rounds(expected),
            table_size=min(USUAL_SIZE, game.players[-1]),
            owner=owner,
        )
        journal.note(event, "opened", owner.username)
    return event


def copy(earlier: Event, name: str, *, players: bool) -> Event:
    """With its set-up and its staff. Its players get new badges."""
    with disk.all_or_nothing():
        kept = {field: getattr(earlier, field) for field in _COPIED}
        event = Event.objects.create(code=free_code(), name=name, **kept)
        event.staff.set(earlier.staff.all())
        journal.note(event, "opened", by := earlier.owner.username)
        if players:
            entrants.enter(event, [each.name[:LONGEST_TYPED] for each in earlier.players.all()], by)
    return event


def set_up(event: Event, values: dict[str, Any], by: str) -> None:
    """Tables that are already open keep the game's settings that they were opened with."""
    with changing(event):
        changed = {name: each for name, each in values.items() if getattr(event, name) != each}
        if not changed:
            return
        played = list(schedule.published(event))
        regular = sum(not each.final for each in played)
        if len(played) > regular and changed.keys() & {"round_count", "finalists"}:
            raise Refusal(_("The final is published, so the rounds can no longer be changed."))
        if changed.get("round_count", regular) < regular:
            raise Refusal(_("Rounds already published: %(count)s.", count=regular))
        if changed.keys() & set(_SHAPING):
            drafts.discard(event, by)
        for name, value in changed.items():
            setattr(event, name, value)
        event.save()
        if "name" in changed:
            hall.amend(schedule.at_the_tables(event), event=event.name)
        journal.note(event, "set-up", by)
        journal.ring(event)


def delete(event: Event) -> None:
    """With its tables and their logs."""
    with changing(event, even_finished=True):
        tables = hall.tables_of(event)
        if any(each.status == Status.PLAYING and hall.is_open(each) for each in tables):
            raise Refusal(_("A game of this event is being played, so it was not deleted."))
        event.delete()
        api.delete_tables([each.pk for each in tables])
