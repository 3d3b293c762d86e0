"""The one write path: lock the table, check the token, apply, store, commit, publish."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from companion.engine import coaching, moves
from companion.engine.chance import Chance
from companion.engine.game import AnyGame
from companion.engine.lessons import LEARNER
from companion.engine.log import WaitEnded
from companion.engine.position import AnyMatch
from companion.engine.prompts import Reply
from companion.engine.questions import Question, calls, proposal
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.actions.bot_plans import Plan, plan_for
from companion.tables.actions.forms import RUN, Form, forms_for, revision_key, spelt_out, token_for
from companion.tables.models import Device, Table
from companion.tables.seats import lobby, pins, seat_requests
from companion.tables.seats.proposals import voting
from companion.tables.seats.table_actions import Visit
from companion.tables.state import event_state, handover_state, snapshots
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Role, Viewer, viewer_of
from companion.tables.store import deleting, device_settings, heartbeat, storing
from companion.tables.store.storing import SAME_SEATS, Changed, Tell, write


class Stale(Refusal):
    """The token is none of this viewer's: old, forged or somebody else's."""


class Repeated(Stale):
    """The token has been used, as by a double tap."""


def open_table(game: AnyGame, settings: dict[str, str], device: str, as_screen: bool = True) -> str:
    """Make a lobby, and return its code. A device that is not its screen joins like any other."""
    with transaction.atomic():
        deleting.expire_lobbies()
        Device.objects.get_or_create(digest=device)
        settings = device_settings.usual(game, [device]) | settings
        return lobby.new_table(game.slug, settings, [device] if as_screen else []).code


def open_lesson(game: AnyGame, names: Sequence[str], device: str) -> str:
    """Seat this device under the first name, with bots under the rest, and return the code."""
    assert game.lesson is not None
    with transaction.atomic():
        deleting.expire_lobbies()
        learner, _created = Device.objects.get_or_create(digest=device)
        row = lobby.new_table(game.slug, {**game.default_settings, **game.lesson.settings}, [])
        for seat, name in enumerate(names[: game.lesson.players]):
            holder = learner if seat == LEARNER else None
            row.seats.create(position=seat, name=name, device=holder, bot=holder is None)
        row.lesson = 0
        storing.store(row, snapshots.snapshot_of(row), coaching.start(game))
        row.save()
        return row.code


def put_aid_away(game: AnyGame, device: str) -> None:
    with transaction.atomic():
        device_settings.forget_aid(game.slug, device)


def submit(
    code: str,
    device: str | None,
    place: Place,
    reply: Reply,
    known: Snapshot | None = None,
    tell: Tell | None = None,
) -> Snapshot:
    """Take a form from a page or a socket. On Refusal, only a count of wrong PINs has changed."""
    refusal: Refusal | None = None

    def change(row: Table, table: Snapshot) -> Changed:
        nonlocal refusal
        viewer = viewer_of(table, device, place)
        token = next(iter(reply.get("token", ())), "")
        form = _form_with_token(row, table, viewer, token)
        if viewer.pin_seat is not None:
            pins.keep_open(row, viewer.pin_seat)
        given = spelt_out(form.prompt, reply)
        source, counts = form.source, form.counts_uses
        if not isinstance(source, Question):
            refusal = RUN[form.prompt.key](Visit(row, table, viewer, source, given))
        elif table.cue:
            # The prompt takes only the lesson's own answer.
            form.prompt.read(viewer.seat, given)
            storing.store_beat(row, table, table.cue.play(table.game, table.match))
        elif words := proposal(table.game, table.match, viewer.seat, source, given):
            voting.propose_move(row, table, viewer, source, given, words)
            counts = True
        else:
            asked = table.game, table.match, viewer.seat, source, given
            storing.store(row, table, moves.carry_out(*asked, Chance(), viewer.player))
        if counts:
            storing.count_use(row, revision_key(viewer, form.prompt.key))
        if refusal is None and row.pk:
            storing.keep_command(row, viewer.player, form.prompt, given, token)
        keeps_seats = isinstance(source, Question) or source.keeps_seats
        is_quiet = viewer.pin_seat is None and row.status == table.status
        return SAME_SEATS if keeps_seats and is_quiet else True

    after = write(code, change, known, tell)
    if refusal:
        raise refusal
    return after


def keep_open(code: str, device: str | None, seat_id: int) -> Snapshot:
    """A seat behind a PIN is in use, though not by a move. One that has locked stays locked."""

    def change(row: Table, table: Snapshot) -> bool:
        if viewer_of(table, device, Place.PHONE).pin_seat != seat_id:
            return False
        pins.keep_open(row, seat_id)
        return True

    return write(code, change)


def run_due(code: str, plan: Plan | None = None) -> Snapshot:
    """Do whatever it is time for: see `Snapshot.next_due`. Any worker may call this.

    Bots think before the table is locked. If it has moved on meanwhile, it stays due.
    """
    plan = plan or plan_for(snapshots.load(code))
    played_until = heartbeat.played_until(plan.made_for)

    def change(row: Table, table: Snapshot) -> bool:
        if not table.is_due or not plan.fits(table):
            return False
        now = timezone.now()
        row.seats.filter(open_until__lte=now).update(open_until=None)
        handover_state.expire(row, now)
        if table.time_call_at and table.time_call_at <= played_until:
            event_state.update(row, time_called=True)
            storing.store(row, table, moves.call_time(table.game, table.match, Chance()))
        elif any(moment and moment <= now for moment in (row.due_at, row.clock_at)):
            _play_for_the_absent(row, table, plan, played_until)
        if any(each.held_until for each in table.seating.proposals):
            voting.review(row)
        return True

    return write(code, change)


def _play_for_the_absent(row: Table, table: Snapshot, plan: Plan, played_until: datetime) -> None:
    row.due_at, match = None, table.match
    for seat, question, reply, move in plan.moves:
        (storing.store_beat if table.cue else storing.store)(row, table, move)
        storing.keep_command(row, seat, question.prompt, reply)
        match = move.match
    if row.clock_at and row.clock_at <= played_until:
        _skip(row, table, match, calls(match)[0].decision, "clock")
    elif unanswered := storing.left_to_the_absent(table, match):
        _skip(row, table, match, unanswered[0], "away")


def _skip(row: Table, table: Snapshot, match: AnyMatch, decision: int, why: WaitEnded) -> None:
    storing.store(row, table, moves.stop_waiting(table.game, match, decision, why, Chance()))
    row.commands.create(seat=None, prompt="skip", reply={})


def _form_with_token(row: Table, table: Snapshot, viewer: Viewer, token: str) -> Form:
    if token.isascii() and token.isalnum():
        for form in forms_for(table, viewer):
            if constant_time_compare(token_for(table, viewer, form.claim), token):
                return form
        # A spectator is not told whether a token was used, unless by asking for a seat.
        used = row.commands.filter(token=token)
        if (
            used.filter(prompt=seat_requests.KEY) if viewer.role is Role.SPECTATOR else used
        ).exists():
            raise Repeated(_("That tap has already counted."))
    if viewer.role is Role.SPECTATOR:
        raise Stale(_("This device has no seat here, so it can only watch."))
    if viewer.role is Role.LOCKED:
        raise Stale(_("The seat is locked, so nothing happened. Enter its PIN."))
    raise Stale(moves.STALE)
