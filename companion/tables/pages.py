"""A viewer's page as a layout and its fragments, each built only from what that viewer may know."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

import msgspec

from companion.engine.questions import Kind
from companion.engine.text import Names
from companion.tables import hosted
from companion.tables.errands import Errand
from companion.tables.forms import Form, forms_for, screen_key
from companion.tables.models import Status
from companion.tables.names import LONGEST
from companion.tables.paths import path_to
from companion.tables.seating_view import seating_context
from companion.tables.snapshots import Snapshot
from companion.tables.viewers import Place, Role, Viewer

_IN_THE_MENU = ("leave", "go-home", "set-pin", "remove-pin", "sign-out-screens", "call-judge")


class Fragment(msgspec.Struct, gc=False):
    """Its id is also the name of its template. Equal fragments render alike."""

    id: str
    context: dict[str, Any]
    # The same for everyone who has it, and so holds no form.
    shared: bool = False
    # Often the same as a neighbour's or as last time, but for the tokens of its forms.
    alike: bool = False


class Page(msgspec.Struct, gc=False):
    layout: str
    frame: dict[str, Any]
    fragments: list[Fragment]
    # A hash of each fragment's HTML, once it has been sent.
    sent: dict[str, int] = msgspec.field(default_factory=dict)


def page_for(table: Snapshot, viewer: Viewer, origin: str | None, late: Sequence[int] = ()) -> Page:
    """`origin` is the address to give other devices; `late` seats have not looked at a call."""
    forms = forms_for(table, viewer)
    if table.status == Status.LOBBY:
        layout, fragments = "lobby", list(_lobby(table, viewer, forms, origin))
    else:
        layout = "phone" if viewer.role is Role.SEAT else "screen"
        fragments = list(_game(table, viewer, forms, late))
    fragments.append(Fragment("seating", seating_context(table, viewer, forms, origin)))
    if table.hosting:
        judge = [form for form in forms if form.prompt.key in hosted.RUN]
        fragments.append(Fragment("event", hosted.banner(table, viewer, judge)))
    fragments += _menu(table, viewer, forms, origin)
    for fragment in fragments:
        fragment.context |= {"names": table.names, "slug": table.slug}
    frame = {
        "code": table.code,
        "slug": table.slug,
        "game_name": table.game.name,
        "status": table.status,
        "role": viewer.role,
        "place": viewer.place,
        "me": None if viewer.seat is None else table.names[viewer.seat],
    }
    return Page(layout, frame, fragments)


def _by_key(forms: Sequence[Form]) -> dict[str, Form]:
    # A template cannot look up a name with a hyphen.
    return {form.prompt.key.replace("-", "_"): form for form in forms}


def _of_kind(forms: Sequence[Form], *kinds: Kind) -> list[Form]:
    return [form for form in forms if form.kind in kinds]


def _lobby(
    table: Snapshot, viewer: Viewer, forms: Sequence[Form], origin: str | None
) -> Iterator[Fragment]:
    game, named = table.game, _by_key(forms)
    if table.hosting:
        rules = [(field.label, hosted.chosen(field, table.settings)) for field in game.settings]
        yield Fragment("house", {"rules": rules, "number": table.hosting.number}, shared=True)
    elif viewer.role is Role.NEWCOMER:
        yield Fragment("newcomer", {"form": named["join"], "longest": LONGEST})
    else:
        link = origin and origin + path_to(Place.PHONE, table.code)
        yield Fragment("invite", {"code": table.code, "link": link, "origin": origin})
    arrange = {
        form.source.subject: form
        for form in forms
        if isinstance(form.source, Errand) and form.prompt.key == "arrange"
    }
    rows = [
        {
            "name": seat.name,
            "bot": seat.bot,
            "has_pin": seat.has_pin,
            "me": n == viewer.seat,
            "expected": bool(table.hosting) and not seat.device,
            "form": arrange.get(seat.id),
        }
        for n, seat in enumerate(table.seats)
    ]
    yield Fragment(
        "seats",
        {
            "seats": rows,
            "least": game.players[0],
            "most": game.players[-1],
            "missing": 0 if table.hosting else max(0, game.players[0] - len(rows)),
            "start": named.get("start"),
            "bots": named.get("bots"),
            "code": table.code,
            "only_bots": bool(rows) and len(table.bots) == len(rows),
        },
    )
    yield Fragment("settings", {"form": named.get("settings")})


def _game(
    table: Snapshot, viewer: Viewer, forms: Sequence[Form], late: Sequence[int]
) -> Iterator[Fragment]:
    view, seat, lines = table.public_view, viewer.seat, table.public_lines
    yield Fragment("board", {"view": view}, shared=True)
    yield Fragment("log", {"lines": lines}, shared=True)
    if table.status == Status.OVER:
        yield _result(table, viewer, forms)
        return
    yield _clock(table, forms)
    yield Fragment("brief", {"view": view}, shared=True)
    now = _of_kind(forms, Kind.OWN, Kind.TABLE, Kind.AMEND)
    meant_for = now[0].prompt.meant_for if now and seat is not None else None
    theirs = meant_for not in (None, seat, *table.bots)
    yield Fragment("now", {"forms": now, "theirs": theirs}, alike=True)
    yield Fragment("undo", {"forms": _of_kind(forms, Kind.UNDO)}, alike=True)
    if viewer.has_controls:
        offers = [form for form in _of_kind(forms, Kind.OFFER) if not form.prompt.aside]
        yield Fragment("at_hand", {"forms": _by_key(offers), "view": view, "seat": seat})
    if seat is None:
        expected = tuple(each for each in late if not table.seats[each].away)
        yield Fragment("calls", {"calls": table.calls, "late": Names(expected)}, shared=True)
        return
    asked = any(form.kind is Kind.OWN for form in forms)
    mine = [call.decision for call in table.calls if seat in call.seats]
    yield Fragment("waiting", {"calls": [] if asked else table.calls, "mine": mine}, alike=True)
    yield Fragment("latest", {"lines": lines[:2]}, shared=True)
    secret = table.game.secret_view(table.match.position.state, seat)
    whose = {"code": table.code, "seat": seat}
    yield Fragment("secrets", {"secret": secret, "lines": table.lines(seat), **whose})


def _clock(table: Snapshot, forms: Sequence[Form]) -> Fragment:
    named = _by_key(forms)
    left = None if table.clock_left is None else ceil(table.clock_left.total_seconds())
    form = named.get("pause") or named.get("resume")
    return Fragment("clock", {"ends_at": table.clock_at, "left": left, "form": form})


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
        "form": _by_key(forms).get("rematch"),
        "rematch": table.rematch and path_to(viewer.place, table.rematch),
    }
    return Fragment("result", context)


def _menu(
    table: Snapshot, viewer: Viewer, forms: Sequence[Form], origin: str | None
) -> Iterator[Fragment]:
    screen_path = path_to("add-screen", table.code, screen_key(table))
    managing = _of_kind(forms, Kind.FIX, Kind.OFFER, Kind.END)
    errands = _by_key([form for form in forms if form.prompt.key in _IN_THE_MENU])
    judge, go_home = errands.pop("call_judge", None), errands.pop("go_home", None)
    away = {
        # Before and after the game, the event's banner has it.
        "call_judge": judge if table.status == Status.PLAYING else None,
        "skips": _of_kind(forms, Kind.SKIP),
        "can_go": go_home is not None,
    }
    yield Fragment("menu_away", away, alike=True)
    yield Fragment("menu_going", {"form": go_home}, alike=True)
    yield Fragment("menu_mend", {"forms": [f for f in managing if f.prompt.aside]}, alike=True)
    context = {
        "code": table.code,
        "role": viewer.role,
        "place": viewer.place,
        "status": table.status,
        "kit": table.game.kit is not None,
        "own_page": table.hosting and table.hosting.own_page,
        "errands": errands,
        "seated": bool(table.held_by(viewer.device)),
        "behind_pin": viewer.pin_seat is not None,
        "screen_link": origin + screen_path if origin and viewer.has_controls else None,
    }
    yield Fragment("menu", context)
