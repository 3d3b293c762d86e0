"""What a character can do. Each rule area lists its own deeds, and orders.py offers them."""

from companion.engine.fields import Field
from companion.engine.prompts import Answer
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.games.outpost_31 import roster
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.state import Public, State


class Deed:
    """It sees only what is public, so every list is the same whoever holds the character."""

    key: str
    label: Text
    hint: Text
    # The equipment that it takes, any one of them.
    needs: tuple[Gear, ...] = ()
    # Deeds with the same limit share one try a turn for each character.
    limit: str | None = None
    # True where it never rolls a die, touches a secret or kills.
    undoable = False

    def fit(self, public: Public, who: str) -> bool:
        return roster.can_act(public, who) and roster.obeys(public, who)

    def possible(self, public: Public, who: str) -> bool:
        return True

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return ()

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        """What a second device must agree to, if this could end the game or open a secret."""
        return None

    def can_be_undone(self, state: State, who: str) -> bool:
        """Whatever the answer, it rolls no die and shows no secret. Public facts decide."""
        return False

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        raise NotImplementedError

    def open_to(self, public: Public, who: str) -> bool:
        return (
            self.fit(public, who)
            and (not self.needs or bool(roster.holds(public, who, *self.needs)))
            and f"{self.limit} {who}" not in public.tried
            and self.possible(public, who)
            and all(field.answerable for field in self.fields(public, who))
        )
