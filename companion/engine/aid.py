"""A page that draws for a game which the app does not otherwise run."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType

from companion.engine.chance import Chance
from companion.engine.fields import Choice
from companion.engine.text import Text

# A game that remembers this has its aid offered on the home page, until the group is done with it.
OFFERED: Mapping[str, str] = MappingProxyType({"aid": "offered"})


class Aid(ABC):
    title: Text
    offer: Text
    # Each option is a button that makes one draw.
    field: Choice

    @abstractmethod
    def draw(self, choice: str, remembered: Mapping[str, str], chance: Chance) -> object:
        """What the game's aid.html shows."""
