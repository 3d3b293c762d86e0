"""Every form that a viewer has now, each with the token that makes it work once."""

import hashlib
import random

import msgspec
from django.urls import reverse
from django.utils.crypto import salted_hmac

from companion.engine.fields import Choice, Field
from companion.engine.prompts import Prompt
from companion.engine.questions import Kind, Question, questions
from companion.tables.lobby import Errand, errands
from companion.tables.models import Status
from companion.tables.snapshots import Snapshot
from companion.tables.viewers import Role, Viewer

# These are gone once they are answered. Any other form stays, so using it raises its revision.
_ANSWERED_ONCE = (Kind.OWN, Kind.TABLE, Kind.SKIP, Kind.UNDO)
_NAMED_IN_THE_CONTRACT = ("join", "start")


class Form(msgspec.Struct):
    id: str
    token: str
    action: str
    source: Question | Errand
    revision_key: str | None

    @property
    def prompt(self) -> Prompt:
        return self.source.prompt

    @property
    def kind(self) -> Kind | None:
        return self.source.kind if isinstance(self.source, Question) else None

    @property
    def fields(self) -> list[Field]:
        """The token is this device's alone, so no neighbour can tell how its buttons fell."""
        return [
            _shuffled(field, self.token) if isinstance(field, Choice) and field.secret else field
            for field in self.prompt.fields
        ]


def forms_for(table: Snapshot, viewer: Viewer) -> list[Form]:
    if viewer.role is Role.SPECTATOR:
        return []
    action = reverse(viewer.place, args=[table.code])
    forms = []
    if table.status == Status.PLAYING:
        asked = questions(table.game, table.match, viewer.seat)
        forms = [_question_form(table, viewer, action, question) for question in asked]
    return forms + [_errand_form(table, viewer, action, each) for each in errands(table, viewer)]


def screen_key(table: Snapshot) -> str:
    """The last part of the link that lets another device be the table's screen."""
    return _sign(table, "screen")


def _question_form(table: Snapshot, viewer: Viewer, action: str, question: Question) -> Form:
    kind, key, epoch = question.kind, question.prompt.key, table.match.epoch
    revision_key = None if kind in _ANSWERED_ONCE else _revision_key(viewer, key)
    revision = table.revisions.get(revision_key or "", 0)
    # A half-filled form outlives its token: its id ignores the epoch, and an offer's the step too.
    place = "" if kind is Kind.OFFER else question.decision
    if kind is Kind.FIX:
        place = _digest(question.prompt)
    name = f"{kind}{place}-{key}-{revision}"
    token = _sign(table, viewer.device, viewer.role, question.decision, name, epoch)
    return Form(name, token, action, question, revision_key)


def _errand_form(table: Snapshot, viewer: Viewer, action: str, errand: Errand) -> Form:
    key = errand.prompt.key
    # Saving the same settings twice is harmless, and two quick changes must both count.
    revision_key = None if key == "settings" else _revision_key(viewer, key)
    revision = table.revisions.get(revision_key or "", 0)
    token = _sign(table, viewer.device, viewer.role, errand.subject, key, revision)
    name = key if key in _NAMED_IN_THE_CONTRACT else f"{key}-{errand.subject}"
    if key == "settings":
        name += f"-{_digest(errand.prompt)}"
    return Form(name, token, action, errand, revision_key)


def _revision_key(viewer: Viewer, prompt: str) -> str:
    return f"{str(viewer.device)[:12]} {viewer.role} {prompt}"


def _digest(prompt: Prompt) -> str:
    """For forms that show current values: an old copy of one would put old values back."""
    return hashlib.sha256(repr(prompt.preset).encode()).hexdigest()[:6]


def _sign(table: Snapshot, *parts: object) -> str:
    message = " ".join(map(str, (table.id, table.code, *parts)))
    return salted_hmac("companion.tables.forms", message, algorithm="sha256").hexdigest()[:32]


def _shuffled(field: Choice, token: str) -> Choice:
    options = random.Random(token).sample(field.options, len(field.options))
    return msgspec.structs.replace(field, options=tuple(options))
