"""What a game says about how it is shown. It is given public facts, and never the state."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from companion.engine.log import Entry
from companion.engine.show.emblems import Emblem
from companion.engine.show.scenes import Drawing, Scene
from companion.engine.text import Text, Words

V = TypeVar("V")


class Moment(Generic[V]):
    """One move as the table knows it: its public entries, and the public view after it."""

    def __init__(self, entries: Sequence[Entry], look: Callable[[], V]) -> None:
        self.entries, self._look = entries, look

    @cached_property
    def view(self) -> V:
        """Most moves have no scene, and need not pay for this."""
        return self._look()


class TurningPoint(msgspec.Struct, frozen=True):
    drawing: Drawing
    # From 1, for what only fills a quiet game's story, to 10. An infection is 8.
    weight: int


class Director(Generic[V]):
    """`V` is the game's public view. As it stands, this gives a game only its unmasking."""

    # Each character's name, with the emblem that goes before it in scenes, the log and the debrief.
    cast: Sequence[tuple[Text, Emblem]] = ()

    def scenes(self, moment: Moment[V]) -> Iterable[Scene]:
        return ()

    def ending(self, view: V) -> Scene | None:
        """How the game ended, before the unmasking. Its last words also close the story."""
        return None

    def has_unmasked(self, view: V) -> bool:
        """Whether the game has already shown everybody's side, in a scene of its own."""
        return False

    def fate(self, view: V, seat: int) -> Words | None:
        """A few words to go under this player's card in the unmasking."""
        return None

    def wind(self, view: V) -> float:
        """From 0 for a calm to 1 for a blizzard."""
        return 0.2

    def round_begun(self, entry: Entry) -> int | None:
        """Such an entry is a heading in the log. 0 is for one that has no round's number."""
        return None

    def is_bookkeeping(self, entry: Entry) -> bool:
        """The table's log shows such an entry only while it is new."""
        return False

    def turning_point(self, entry: Entry) -> TurningPoint | None:
        """It stands out in the log, and may be in the story. It need not be a public entry."""
        return None

    def corrects(self, later: Entry, earlier: Entry) -> bool:
        """Whether one entry says that a turning point was entered by mistake."""
        return False


AnyDirector = Director[Any]
