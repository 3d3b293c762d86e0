"""Every form that a viewer has now, each with the token that makes it work once."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from typing import TypeGuard
from urllib.parse import parse_qs

import msgspec

from companion.engine.fields import Choice, Field
from companion.engine.menus import Item
from companion.engine.prompts import Prompt, Reply
from companion.engine.questions import Kind, Question
from companion.tables.common.paths import path_to
from companion.tables.common.signing import sign
from companion.tables.models import Status
from companion.tables.seats import (
    absence,
    event_actions,
    lobby,
    next_game,
    pins,
    screens,
    seat_requests,
)
from companion.tables.seats.proposals import voting
from companion.tables.seats.table_actions import Errand, Run
from companion.tables.state.snapshots import Snapshot
from companion.tables.state.viewers import Viewer

# These are gone once they are answered. Any other form stays, so using it raises its revision,
# as does making a proposal with one of these.
_ANSWERED_ONCE = (Kind.OWN, Kind.TABLE, Kind.SKIP, Kind.UNDO)
_ALWAYS_ON_THE_PAGE = (Kind.OWN, Kind.TABLE, Kind.AMEND, Kind.UNDO)
_NAMED_IN_THE_CONTRACT = ("join", "start")
# What was typed in one of these must not be there for the next person.
_TYPED_AFRESH = (pins.OPEN.key, lobby.BORROW.key, seat_requests.KEY)
# Far more than any button of a menu says.
_LONGEST_CHOICE = 500

_ERRANDS = (next_game, lobby, seat_requests, voting, pins, absence, screens, event_actions)
RUN: dict[str, Run] = {key: run for module in _ERRANDS for key, run in module.RUN.items()}


class Form(msgspec.Struct, gc=False):
    """It names no device, so phones that are asked the same thing have equal forms."""

    id: str
    # What its token says. `token_for` signs that for one device.
    claim: str
    action: str
    source: Question | Errand
    fields: Sequence[Field]
    menu: Sequence[Item] = ()

    @property
    def prompt(self) -> Prompt:
        return self.source.prompt

    @property
    def kind(self) -> Kind | None:
        return self.source.kind if isinstance(self.source, Question) else None

    @property
    def counts_uses(self) -> bool:
        # Saving the same settings twice is harmless, and two quick changes must both count.
        return self.kind not in _ANSWERED_ONCE and self.prompt.key != "settings"


def token_for(table: Snapshot, viewer: Viewer, claim: str) -> str:
    return sign(table, viewer.device, viewer.role, claim)


def spelt_out(prompt: Prompt, reply: Reply) -> Reply:
    """A menu's button gives several fields as one `choice`. A setting that is left out is kept."""
    if prompt.key == "settings":
        return {**prompt.preset, **reply}
    if not prompt.menu:
        return reply
    # The last field is the answer itself, and is never assumed.
    usual = {each.name: each.preset for each in prompt.fields[:-1] if isinstance(each, Choice)}
    return {**usual, **reply, **parse_qs("&".join(reply.get("choice", ()))[:_LONGEST_CHOICE])}


def forms_for(table: Snapshot, viewer: Viewer) -> Iterator[Form]:
    yield from question_forms(table, viewer)
    yield from errand_forms(table, viewer)
    yield from question_forms(table, viewer, tucked_away=True)


def question_forms(table: Snapshot, viewer: Viewer, tucked_away: bool = False) -> list[Form]:
    """Those on the page itself, or else those in the table's menu, which is seldom open."""
    if table.status != Status.PLAYING or not viewer.has_controls:
        return []
    action = path_to(viewer.place, table.code)
    return [
        _question_form(table, viewer, action, each)
        for each in table.questions_for(viewer.seat)
        if tucked_away == (each.prompt.aside and each.kind not in _ALWAYS_ON_THE_PAGE)
    ]


def _question_form(table: Snapshot, viewer: Viewer, action: str, question: Question) -> Form:
    kind, key = question.kind, question.prompt.key
    revision = 0 if kind is Kind.OWN else table.revisions.get(revision_key(viewer, key), 0)
    name = f"{kind}{_place(question)}-{key}-{revision}{_whose(viewer)}"
    claim = f"{question.decision} {name} {table.match.epoch} {table.era}"
    # The token is this device's alone, so no neighbour can tell how its buttons fell.
    fields = [
        _shuffled(field, token_for(table, viewer, claim)) if _is_shuffled(field) else field
        for field in question.prompt.fields
    ]
    menu = question.prompt.menu
    if any(item.shuffled for item in menu):
        menu = _shuffled_menu(menu, token_for(table, viewer, claim))
    return Form(name, claim, action, question, fields, menu)


def _place(question: Question) -> object:
    """A half-filled form outlives its token: its id has no epoch, and an offer's no step either."""
    if question.kind is Kind.OFFER:
        return ""
    return _digest(question.prompt) if question.kind is Kind.FIX else question.decision


def errand_forms(table: Snapshot, viewer: Viewer) -> list[Form]:
    action = path_to(viewer.place, table.code)
    errands = (errand for module in _ERRANDS for errand in module.errands(table, viewer))
    return [_errand_form(table, viewer, action, errand) for errand in errands]


def _errand_form(table: Snapshot, viewer: Viewer, action: str, errand: Errand) -> Form:
    key = errand.prompt.key
    revision = table.revisions.get(revision_key(viewer, key), 0)
    claim = f"{errand.subject} {key}{_whose(viewer)} {revision} {table.era}"
    name = key if key in _NAMED_IN_THE_CONTRACT else f"{key}-{errand.subject}"
    if key == "settings":
        name += f"-{_digest(errand.prompt)}"
    if key in _TYPED_AFRESH:
        name += f"-{revision}"
    return Form(name, claim, action, errand, errand.prompt.fields)


def revision_key(viewer: Viewer, prompt: str) -> str:
    return f"{str(viewer.device)[:12]} {viewer.role} {prompt}{_whose(viewer)}"


def _whose(viewer: Viewer) -> str:
    """Seats on one device share no token, and no id for a half-made choice to pass between them."""
    return "" if viewer.pin_seat is None else f"-seat{viewer.pin_seat}"


def _digest(prompt: Prompt) -> str:
    """For forms that show current values: an old copy of one would put old values back."""
    return hashlib.sha256(repr(prompt.preset).encode()).hexdigest()[:6]


def _is_shuffled(field: Field) -> TypeGuard[Choice]:
    return isinstance(field, Choice) and field.secret


def _shuffled(field: Choice, token: str) -> Choice:
    options = random.Random(token).sample(field.options, len(field.options))
    return msgspec.structs.replace(field, options=tuple(options))


def _shuffled_menu(menu: Sequence[Item], token: str) -> list[Item]:
    moving = [item for item in menu if item.shuffled]
    random.Random(token).shuffle(moving)
    return [moving.pop() if item.shuffled else item for item in menu]
