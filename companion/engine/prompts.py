"""One form's worth of question, and its answer."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from companion.engine.fields import Choice, Field, Pick, Values
from companion.engine.menus import Item
from companion.engine.stored import Stored
from companion.engine.text import Text, Words

Reply = Mapping[str, Sequence[str]]
"""What somebody sent, by field name, before it is checked."""


class Answer(Stored):
    """A checked reply. `seat` is None when the shared screen gave it."""

    seat: int | None
    prompt: str
    values: dict[str, Values]
    # Given by default, for a seat that the table stopped waiting for.
    skipped: bool = False

    def choice(self, name: str) -> str:
        return self.values[name][0]

    def number(self, name: str) -> int:
        return int(self.choice(name))

    def numbers(self, name: str) -> tuple[int, ...]:
        return tuple(map(int, self.values[name]))


class Prompt(msgspec.Struct, gc=False):
    key: str
    title: Text
    fields: tuple[Field, ...] = ()
    # With no label here, the options of the last field, a Choice, are the buttons: one tap.
    button: Text | None = None
    hint: Text | None = None
    # Shown while pressed. Only this and the menu may depend on a secret.
    secret: object = None
    # Shown with the secret, in place of the fields. Those stay the same whatever the secret is.
    menu: Sequence[Item] = ()
    undoable: bool = False
    # The moves before it can still be undone. A step whose last answer draws or shows something
    # calls `Play.close_undo` then.
    keeps_undo: bool = False
    # Manages the game rather than plays it. Bots leave it alone.
    aside: bool = False
    # Resolves the decision at once, without waiting for the other seats.
    decisive: bool = False
    # Answers for a skipped seat. Without one, the first prompt does.
    fallback: bool = False
    # The seat that should answer this table question. Other phones fold it away.
    meant_for: int | None = None
    # What was chosen, when an answer is being changed. It shows with the secret.
    given: tuple[Words, ...] = ()

    def to_amend(self, answer: Answer) -> "Prompt":
        """Folded ticks are kept. Open fields start afresh, because a neighbour can see them."""
        if answer.prompt != self.key:
            return replace(self, aside=True)
        fields = tuple(
            replace(field, default=answer.values[field.name])
            if isinstance(field, Pick) and field.folded
            else field
            for field in self.fields
        )
        given = tuple(
            option.label
            for field in reversed(self.fields)
            if isinstance(field, Choice) and self.secret is not None
            for option in field.options
            if option.value == answer.choice(field.name)
            and (field is self.fields[-1] or option.value != field.default)
        )
        menu = [
            replace(item, ticks=replace(item.ticks, default=answer.values[item.ticks.name]))
            if item.ticks
            else item
            for item in self.menu
        ]
        return replace(self, fields=fields, menu=menu, given=given, aside=True)

    @property
    def answerable(self) -> bool:
        return all(field.answerable for field in self.fields)

    @property
    def preset(self) -> dict[str, Values]:
        return {field.name: field.preset for field in self.fields}

    def read(self, seat: int | None, reply: Reply) -> Answer:
        values = {field.name: field.read(reply.get(field.name, ())) for field in self.fields}
        return Answer(seat, self.key, values)
