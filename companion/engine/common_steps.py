"""Steps that several games have. Each game's own subclass gives the tag that it is stored under."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _

S = TypeVar("S")


def clockwise(seats: Iterable[int], start: int) -> list[int]:
    """In order round the table, from `start` or else the next of them after it."""
    return sorted(seats, key=lambda seat: (seat < start, seat))


class LookAtSecrets(Step[S]):
    """Phones show a secret, and their owners say that they have seen it."""

    def resolve(self, play: Play[S], answers: Sequence[Answer]) -> None:
        """Looking changes nothing."""


class LookAlone(LookAtSecrets[S]):
    """One phone shows a secret until its owner taps Done. Play does not wait for that."""

    seat: int

    def ask(self, state: S) -> Ask:
        return Ask((self.seat,), blocks=False)


class Cast(Generic[S]):
    """A game's characters, and who plays each."""

    label: Text
    options: tuple[Option, ...]

    def chosen(self, state: S) -> Sequence[str | None]:
        """By seat."""
        raise NotImplementedError

    def give(self, play: Play[S], seat: int, character: str) -> None:
        raise NotImplementedError

    def field(self, taken: Collection[str | None]) -> Choice:
        options = tuple(replace(each, enabled=each.value not in taken) for each in self.options)
        first_free = next(option.value for option in options if option.enabled)
        return Choice("character", self.label, options, first_free)


class PickCharacter(Step[S]):
    seat: int

    def cast(self) -> Cast[Any]:
        raise NotImplementedError

    def ask(self, state: S) -> Ask:
        return Ask((self.seat,))

    def call(self, state: S) -> Text:
        return _("%(who)s picks a character.", who=names(self.seat))

    def prompts(self, state: S, seat: int | None) -> Sequence[Prompt]:
        field = self.cast().field(self.cast().chosen(state))
        return [Prompt("character", _("Who are you?"), (field,), undoable=True)]

    def resolve(self, play: Play[S], answers: Sequence[Answer]) -> None:
        self.cast().give(play, self.seat, answers[0].choice("character"))


class ChangeCharacter(Offer[S]):
    def __init__(self, cast: Cast[S]) -> None:
        self._cast = cast

    def prompts(self, state: S, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat is None:
            return []
        field = Choice("character", self._cast.label, self._cast.options)
        title, hint = _("Correct my character"), _("If somebody else has it, they get yours.")
        return [Prompt("change-character", title, (field,), hint=hint, undoable=True, aside=True)]

    def take(self, play: Play[S], answer: Answer) -> None:
        assert answer.seat is not None
        chosen, wanted = list(self._cast.chosen(play.state)), answer.choice("character")
        self._cast.give(play, answer.seat, wanted)
        if (mine := chosen[answer.seat]) and wanted in chosen and wanted != mine:
            self._cast.give(play, chosen.index(wanted), mine)
