"""The game as the engine sees it."""

from collections.abc import Mapping, Sequence

from companion.engine.chance import Chance
from companion.engine.fields import Choice, Number, Option
from companion.engine.game import Game
from companion.engine.guide import FIRST_GAME
from companion.engine.outcome import Allegiance, Outcome, unless_one_began_as
from companion.engine.prompts import Prompt, Reply
from companion.engine.steps import Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.nechto import bots, endings, slots, view
from companion.games.nechto.acting import Act
from companion.games.nechto.data import Status
from companion.games.nechto.director import DIRECTOR
from companion.games.nechto.moving import Move
from companion.games.nechto.news import News
from companion.games.nechto.opening import Begin, MeetRoles
from companion.games.nechto.phase import D10
from companion.games.nechto.state import Person, Public, State
from companion.games.nechto.teaching.guide import GUIDE
from companion.games.nechto.teaching.lesson import LESSON


class Nechto(Game[State]):
    slug = "nechto"
    name = _("Nechto")
    summary = _(
        "Move through a freezing station in secret, and find the Thing before it finds you."
    )
    credit = _(
        "Nechto (“The Thing”) is a fan game whose Russian rules name no author, after "
        "John Carpenter’s film and the novella by John W. Campbell Jr."
    )
    players = range(4, 13)
    settings = (
        Choice(
            "clock",
            _("Clock for each phase"),
            (
                Option("0", _("None")),
                *(Option(str(n), _("%(seconds)s s", seconds=n)) for n in (45, 90, 180)),
            ),
            "90",
        ),
        Number("meal", _("Turns between meals"), 1, 10, 5, _("each eats 1 of the 10 food")),
        Number("rescue", _("Rescue comes after turn"), 5, 40, 20),
    )
    sides = endings.SIDES
    can_turn_back = False
    guide = GUIDE
    lesson = LESSON
    director = DIRECTOR
    state_type = State
    steps = (Begin, MeetRoles, Move, Act)
    entries = (News,)

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[State, Sequence[Step[State]]]:
        public = Public(int(settings["clock"]), int(settings["meal"]), int(settings["rescue"]))
        people = [Person(items=[slots.card(chance.between(1, D10))]) for _seat in range(players)]
        thing = chance.below(players)
        people[thing].status = Status.THING
        public.ready = not FIRST_GAME.items() <= settings.items()
        opening = [Begin()] if public.ready else [Begin(), MeetRoles()]
        return State(public, people, thing), [*opening, Move(), Act()]

    def public_view(self, state: State) -> view.Station:
        return view.station(state)

    def secret_view(self, state: State, seat: int) -> view.Secrets:
        return view.secrets(state, seat)

    def allegiances(self, state: State) -> Sequence[Allegiance]:
        return endings.allegiances(state)

    def outcome(self, state: State) -> Outcome | None:
        return endings.outcome(state)

    def impossible_sides(self, seats: Sequence[Allegiance]) -> Text | None:
        return unless_one_began_as(endings.THING, seats)

    def ended_early(self, state: State, verdict: str) -> Outcome:
        return endings.scored(state, verdict)

    def bot_can_take_over(self, state: State) -> bool:
        return True

    def time_allowed(self, state: State) -> int | None:
        return (state.public.clock or None) if state.public.ready else None

    def turns(self, state: State) -> int:
        return state.public.turn

    def advice(self, prompt: Prompt, secret_view: view.Secrets, chance: Chance) -> Reply:
        if prompt.key == "move":
            return bots.move(secret_view, chance)
        return bots.act(prompt, secret_view, chance) if prompt.key == "act" else {}


GAME = Nechto()
