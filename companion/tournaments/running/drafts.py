"""Seating the next round as a draft, and the organizer's changes to it."""

import msgspec

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import journal
from companion.tournaments.journal import changing
from companion.tournaments.models import Event, Player, Round
from companion.tournaments.running import finals, places, schedule
from companion.tournaments.seating import drafting
from companion.tournaments.seating.drafting import Seated
from companion.tournaments.seating.splitting import Room

OUT_OF_DATE = _("The seating has changed since this page was drawn. Look again: nothing was done.")


def _field(event: Event, round: Round, checked_in_only: bool) -> list[int]:
    if round.final:
        return finals.cut(event)
    players = event.players.filter(dropped=False)
    if draft := schedule.draft_of(event):
        players = players.filter(places__round=draft)
    elif checked_in_only:
        players = players.filter(checked_in__gte=round.number)
    return list(players.values_list("number", flat=True))


def _check_enough(event: Event, field: list[int]) -> None:
    if len(field) < (least := event.rules.players[0]):
        raise Refusal(
            _(
                "A table needs at least %(least)s players. Ready to play: %(ready)s.",
                least=least,
                ready=len(field),
            )
        )


def make(event: Event, by: str, *, checked_in_only: bool = False) -> Round:
    """Draft the coming round. Over a draft, it seats the same players and keeps the locks."""
    coming, old = schedule.coming(event), schedule.draft_of(event)
    if coming is None:
        raise Refusal(_("Every round has been played. To play more, change the set-up."))
    field, room = _field(event, coming, checked_in_only), event.room
    _check_enough(event, field)
    locked = old.places.filter(locked=True, sitting__isnull=False) if old else None
    locks = dict(locked.values_list("player__number", "sitting__number")) if locked else {}
    # The search takes seconds, so it runs before the write lock is taken.
    first, *later = drafting.draft(
        field,
        1 if coming.final else event.round_count - coming.number + 1,
        Room(len(field), room.allowed, 1) if coming.final else room,
        history=schedule.history(coming),
        planned=() if old or coming.final else msgspec.convert(event.plan, list[Seated]),
        apart=event.kept_apart,
        locked={player: table - 1 for player, table in locks.items()},
        seed=event.seed + (old.version if old else 0),
    )
    with changing(event):
        now = schedule.coming(event)
        if now is None or (now.number, now.final) != (coming.number, coming.final):
            raise Refusal(OUT_OF_DATE)
        since = _field(event, coming, checked_in_only)
        if event.room != room or (coming.final and since != field):
            raise Refusal(OUT_OF_DATE)
        round = schedule.draft_of(event) or now
        round.save()
        came, went = sorted({*since} - {*field}), sorted({*field} - {*since})
        places.put(round, places.mended(round, first, came, went), by)
        round.places.filter(player__number__in=locks).update(locked=True)
        event.plan = msgspec.to_builtins(later)
        event.save(update_fields=["plan"])
        journal.note(event, "drafted", by, round=round.number)
    return round


def discard(event: Event, by: str) -> None:
    """Inside `changing`."""
    if draft := schedule.draft_of(event):
        journal.note(event, "discarded", by, round=draft.number)
        draft.delete()
        event.plan = []
        event.save(update_fields=["plan"])


def shown_as(round: Round) -> str:
    """For a form to send back. Versions start again with each new draft, and on publishing."""
    return f"{round.pk}-{round.version}{'' if round.published_at else '-draft'}"


def as_shown(event: Event, number: int, version: str) -> Round:
    """Inside `changing`: the round, if its seats are as the organizer last saw them."""
    round = event.rounds.filter(number=number).first()
    if round is None or shown_as(round) != version:
        raise Refusal(OUT_OF_DATE)
    return round


def toggle_locks(round: Round, players: list[Player]) -> None:
    chosen = round.places.filter(player__in=players, sitting__isnull=False)
    chosen.update(locked=chosen.filter(locked=False).exists())


def keep_apart(event: Event, one: Player, other: Player) -> None:
    if (pair := sorted((one.number, other.number))) not in event.apart:
        event.apart.append(pair)
        event.save(update_fields=["apart"])


def let_meet(event: Event, pair: str) -> None:
    event.apart = [each for each in event.apart if "{}-{}".format(*each) != pair]
    event.save(update_fields=["apart"])
