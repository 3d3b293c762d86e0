"""What a game supplies."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from companion.engine.aid import Aid
from companion.engine.chance import Chance
from companion.engine.fields import Choice, Number
from companion.engine.guide import Guide
from companion.engine.lessons import Lesson
from companion.engine.log import Entry
from companion.engine.outcome import Allegiance, Outcome, Side, by_side
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.show.director import AnyDirector, Director
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _

S = TypeVar("S")

Upgrade = Callable[[dict[str, Any]], None]
"""Changes raw JSON, in place, from one format to the next."""


class Game(ABC, Generic[S]):
    slug: str
    name: Text
    summary: Text
    credit: Text
    players: range
    settings: tuple[Choice | Number, ...]
    sides: tuple[Side, ...]
    state_type: type[S]
    steps: tuple[type[Step[S]], ...]
    entries: tuple[type[Entry], ...]
    # Whether the home page and an event's set-up offer it.
    listed: bool = True
    # By the format that each one reads. It is given every stored position, undo's included.
    upgrades: Mapping[int, Upgrade] = MappingProxyType({})
    # What its kit.html prints, for a game that nobody can buy. Its rules page gets this too.
    kit: object = None
    aid: Aid | None = None
    guide: Guide | None = None
    lesson: Lesson | None = None
    director: AnyDirector = Director()
    # For whoever enters a tournament's result by hand, if `starting_sides` is not the deal.
    starting_sides_hint: Text | None = None
    # Whether a player who begins on another side than the first can end on the first.
    can_turn_back: bool = True

    @abstractmethod
    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[S, Sequence[Step[S]]]:
        """The first state and its agenda."""

    @abstractmethod
    def public_view(self, state: S) -> object:
        """What everybody may know, built by adding and never by removing."""

    def map_of(self, public_view: Any) -> object | None:
        """What the game's map.html draws. A match has a map from first to last, or never."""
        return None

    @abstractmethod
    def secret_view(self, state: S, seat: int) -> object:
        """What this seat alone may know."""

    @abstractmethod
    def allegiances(self, state: S) -> Sequence[Allegiance]:
        """Each seat's sides as they stand, for a game that the table ends early."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """None while play goes on."""

    def ended_early(self, state: S, verdict: str) -> Outcome:
        """The table's verdict is a side's key, NOBODY or DRAW. A time call's is DRAW."""
        return by_side(verdict, self.sides, self.allegiances(state))

    def needs_kit(self, settings: Mapping[str, str]) -> bool:
        """Whether the lobby links to the kit."""
        return self.kit is not None

    def remembers(self, state: S) -> Mapping[str, str]:
        """Public facts that this table's devices bring to their next game, among its settings."""
        return {}

    def facts(self, state: S) -> Sequence[Choice | Number]:
        """Whole-number attributes of `state.public` that the table may fix now, by field name."""
        return ()

    def fix_proposal(self, state: S, answer: Answer) -> Text | None:
        """As `Step.proposal`, for a correction of the facts."""
        return None

    def fixed(self, play: Play[S], facts: Collection[str]) -> None:
        """Bring the agenda into line with the facts of these names, which have just changed."""

    def advice(self, prompt: Prompt, secret_view: Any, chance: Chance) -> Reply:
        """The fields that a bot should not fill at random. It sees what its phone would."""
        return {}

    def strategy(
        self, state: S, seat: int, prompts: Mapping[str, Prompt], chance: Chance
    ) -> tuple[str, Reply] | None:
        """Which of its prompts a bot answers, offers included, and how. None leaves it to `advice`.

        It must go by what is public and by that seat's secrets alone, and never be refused.
        """
        return None

    def bot_can_take_over(self, state: S) -> bool:
        """Whether a bot can play on for somebody who has gone: it can move no real card or pawn."""
        return False

    def time_allowed(self, state: S) -> int | None:
        """Seconds for each call, after which the missing answers take their defaults."""
        return None

    def turns(self, state: S) -> int | None:
        """How long the game has lasted, if the app can tell. It is public."""
        return None

    def last_turn(self, state: S) -> int | None:
        """What `turns` will be as the round that is being played ends."""
        return self.turns(state)

    def call_time(self, play: Play[S]) -> None:
        """For a game that goes to an ending of its own after this round. It has no `last_turn`."""

    def after_time(self, state: S) -> Text:
        """What the table is told once time has been called."""
        if self.last_turn(state) is None:
            return _("Finish this round. Then end the game as a draw, from the Table menu.")
        return _("This is the last round. If nobody has won by its end, all draw.")

    def starting_sides(self, state: S) -> Sequence[str]:
        """The side that each seat began on, as a tournament scores it."""
        return [each.dealt for each in self.allegiances(state)]

    def impossible_sides(self, seats: Sequence[Allegiance]) -> Text | None:
        """Why no game can be played with these, for a tournament's result entered by hand."""
        return None

    @property
    def default_settings(self) -> dict[str, str]:
        return {field.name: field.preset[0] for field in self.settings}


AnyGame = Game[Any]
