"""What a page shows of the game."""

from collections.abc import Sequence
from math import ceil

from companion.engine.fields import Choice
from companion.engine.questions import Kind
from companion.engine.text import Names
from companion.tables.actions.forms import Form, question_forms
from companion.tables.common.paths import path_to
from companion.tables.models import Status
from companion.tables.render.fragments import Fragment, by_key, fragment
from companion.tables.state import scenes
from companion.tables.state.entries import CLOCK_STOPPED
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Place, Viewer
from companion.tables.store.storing import RECENT_PUBLIC

_NOW = (Kind.OWN, Kind.TABLE, Kind.AMEND)


def after_the_end(table: Snapshot, viewer: Viewer, errands: Sequence[Form]) -> list[Fragment]:
    return [
        *_public(table, viewer),
        *_map(table, ()),
        _result(table, viewer, errands),
        *_coach(table),
    ]


def in_play(
    table: Snapshot, viewer: Viewer, errands: Sequence[Form], late: Sequence[int]
) -> list[Fragment]:
    seat, view, forms = viewer.seat, table.public_view, question_forms(table, viewer)
    now = [form for form in forms if form.kind in _NOW]
    meant_for = now[0].prompt.meant_for if now and seat is not None else None
    theirs = meant_for not in (None, seat) and meant_for not in table.bots
    whose = {"theirs": theirs, "mine": seat is not None and meant_for == seat}
    guide = table.game.guide
    secret = None if seat is None else table.game.secret_view(table.match.position.state, seat)
    role_card = guide.role_card(secret) if guide and secret else None
    # Without it, phones that are asked the same thing share one drawing.
    card_in_form = role_card if any(form.prompt.secret for form in now) else None
    parts = [
        *_public(table, viewer),
        *_map(table, now),
        *_clock(table, errands),
        *_coach(table),
        fragment(table, "tips", {"tips": table.tips}),
        fragment(table, "brief", {"view": view, "on_a_phone": seat is not None}),
        fragment(table, "now", {"forms": now, **whose, "role_card": card_in_form}),
        fragment(table, "undo", {"forms": [form for form in forms if form.kind is Kind.UNDO]}),
    ]
    if viewer.has_controls:
        offers = by_key([form for form in forms if form.kind is Kind.OFFER])
        parts.append(fragment(table, "at_hand", {"forms": offers, "view": view, "seat": seat}))
    if seat is None:
        expected = Names(tuple(each for each in late if not table.seats[each].away))
        calls = {"calls": table.calls, "late": expected}
        return [*parts, fragment(table, "calls", calls)]
    mine = [call.decision for call in table.calls if seat in call.seats]
    is_asked = any(form.kind is Kind.OWN for form in now)
    secrets = {
        "secret": secret,
        "role_card": role_card,
        "lines": table.lines(seat),
        "code": table.code,
        "seat": seat,
    }
    return [
        *parts,
        fragment(table, "waiting", {"calls": [] if is_asked else table.calls, "mine": mine}),
        fragment(table, "latest", {"lines": table.public_lines[:2]}),
        fragment(table, "secrets", secrets),
    ]


def _public(table: Snapshot, viewer: Viewer) -> list[Fragment]:
    is_big = viewer.place is not Place.PHONE
    # A phone plays along, or its page would give a result away before the tablet did.
    form = "full" if is_big else "look-up" if table.has_a_tablet else "short"
    log = {"lines": table.public_lines, "most": RECENT_PUBLIC, "is_big": is_big}
    parts = [
        fragment(table, "board", {"view": table.public_view}),
        fragment(table, "log", log),
        fragment(table, "scenes", {"staged": scenes.read(table.scenes), "form": form}),
    ]
    if is_big:
        parts.append(fragment(table, "wind", {"wind": table.game.director.wind(table.public_view)}))
    return parts


def _map(table: Snapshot, forms: Sequence[Form]) -> list[Fragment]:
    """The places that this viewer is being asked to choose among are lit."""
    if (drawing := table.game.map_of(table.public_view)) is None:
        return []
    fields = (field for form in forms for field in form.fields if isinstance(field, Choice))
    lit = {option.value: option for field in fields if field.on_map for option in field.options}
    return [fragment(table, "map", {"map": drawing, "lit": lit})]


def _coach(table: Snapshot) -> list[Fragment]:
    if table.lesson is None or (lesson := table.game.lesson) is None:
        return []
    is_over = table.status == Status.OVER
    words = lesson.farewell if is_over else table.cue and table.cue.beat.coach
    done = sum(beat.coach is not None for beat in lesson.beats[: table.lesson])
    total = sum(beat.coach is not None for beat in lesson.beats)
    return [fragment(table, "coach", {"words": words, "done": done, "of": total, "over": is_over})]


def _clock(table: Snapshot, errands: Sequence[Form]) -> list[Fragment]:
    """Its button is in the bar, or else beside the reason why it has stopped."""
    form = next((each for each in errands if each.prompt.key in ("pause", "resume")), None)
    left = None if table.clock_left is None else ceil(table.clock_left.total_seconds())
    why = CLOCK_STOPPED.get(table.clock_stopped_by)
    in_bar, in_notice = (None, form) if why else (form, None)
    return [
        fragment(table, "clock", {"ends_at": table.clock_at, "left": left, "form": in_bar}),
        fragment(table, "stopped", {"why": why, "form": in_notice}),
    ]


def _result(table: Snapshot, viewer: Viewer, forms: Sequence[Form]) -> Fragment:
    assert table.outcome is not None
    sides = {side.key: side.label for side in table.game.sides}
    standings = [
        {"name": name, "side": sides[standing.final_side], "result": standing.result}
        for name, standing in zip(table.names, table.outcome.seats, strict=True)
    ]
    context = {
        "headline": table.outcome.headline,
        "view": table.public_view,
        "standings": standings,
        "mine": None if viewer.seat is None else standings[viewer.seat],
        "seat": viewer.seat,
        "code": table.code,
        "place": viewer.place,
        "form": by_key(forms).get("rematch"),
        "next_game": by_key(forms).get("next_game"),
        "evening": table.evening_so_far if table.evening.games else None,
        "rematch": table.rematch and path_to(viewer.place, table.rematch),
        "rematch_code": table.rematch,
    }
    return fragment(table, "result", context)
