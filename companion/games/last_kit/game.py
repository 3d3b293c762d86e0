"""One of you is the Thing. The table votes on whom to test, until its kits run out."""

from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec

from companion.engine.chance import Chance
from companion.engine.common_steps import LookAtSecrets
from companion.engine.fields import Choice, Number, Option, seat_options
from companion.engine.game import Game
from companion.engine.log import Entry, Infected
from companion.engine.outcome import NOBODY, Allegiance, Outcome, Side, by_side
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.stored import Stored
from companion.engine.text import Names, Text, names
from companion.engine.text import gettext_noop as _

HUMAN = Side("human", _("Human"), _("The humans win"))
THING = Side("thing", _("Thing"), _("The Thing wins"))


class Public(Stored):
    players: int
    kits: int
    tested: list[int]


class State(Stored):
    public: Public
    thing: int
    # For each seat, one other player whom it knows to be human.
    friends: list[int]


class Board(msgspec.Struct):
    kits: int
    tested: Names


class Secret(msgspec.Struct):
    is_thing: bool
    friend: Names


def secret(state: State, seat: int) -> Secret:
    return Secret(seat == state.thing, names(state.friends[seat]))


class Tested(Entry, tag="tested"):
    who: int | None
    is_thing: bool = False

    def words(self) -> Text:
        if self.who is None:
            return _("The vote chose nobody, and a kit has spoiled.")
        if self.is_thing:
            return _("The test shows that %(who)s is the Thing.", who=names(self.who))
        return _("The test shows that %(who)s is human.", who=names(self.who))


class Deal(LookAtSecrets[State], tag="deal"):
    def ask(self, state: State) -> Ask:
        return Ask(tuple(range(state.public.players)))

    def call(self, state: State) -> Text:
        return _("Look at your secret. One of you is the Thing.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        return [Prompt("role", _("Your secret"), button=_("Ready"), secret=secret(state, seat))]


class Talk(Step[State], tag="talk"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hint = _("Say whom you trust and why. Anybody may lie.")
        return [Prompt("talk", _("Talk it over"), (), _("Begin the vote"), hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.then(Vote())


class Vote(Step[State], tag="vote"):
    def ask(self, state: State) -> Ask:
        return Ask(tuple(range(state.public.players)))

    def call(self, state: State) -> Text:
        return _("Vote on whom to test.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        untested = [each for each in range(state.public.players) if each not in state.public.tested]
        options = (*seat_options(untested), Option(NOBODY, _("Nobody")))
        who = Choice("who", _("Whom do we test?"), options, default=NOBODY, secret=True)
        return [Prompt("vote", _("Your vote"), (who,))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, votes = play.state.public, Counter(each.choice("who") for each in answers)
        leaders = [who for who, count in votes.items() if count == max(votes.values())]
        public.kits -= 1
        if len(leaders) > 1 or leaders == [NOBODY]:
            play.announce(Tested(None))
        else:
            public.tested.append(who := int(leaders[0]))
            play.announce(Tested(who, who == play.state.thing))
        play.then(Talk())


class Infect(Step[State], tag="infect"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.record(Infected(play.state.thing, None, "deal", 1))


class LastKit(Game[State]):
    slug = "last-kit"
    listed = False
    name = _("The Last Kit")
    summary = _("One of you is the Thing. Vote on whom to test before the kits run out.")
    credit = _("The Last Kit is this app’s own example of a game.")
    players = range(4, 9)
    settings = (Number("kits", _("Test kits"), least=1, most=3, default=2),)
    sides = (HUMAN, THING)
    state_type = State
    steps = (Infect, Deal, Talk, Vote)
    entries = (Tested,)

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance
    ) -> tuple[State, Sequence[Step[State]]]:
        seats, thing = range(players), chance.below(players)
        friends = [chance.one_of([n for n in seats if n not in (me, thing)]) for me in seats]
        public = Public(players, int(settings["kits"]), tested=[])
        return State(public, thing, friends), [Infect(), Deal(), Talk()]

    def public_view(self, state: State) -> Board:
        return Board(state.public.kits, names(*state.public.tested))

    def secret_view(self, state: State, seat: int) -> Secret:
        return secret(state, seat)

    def allegiances(self, state: State) -> Sequence[Allegiance]:
        sides = [THING if seat == state.thing else HUMAN for seat in range(state.public.players)]
        return [Allegiance(dealt=side.key, final=side.key) for side in sides]

    def outcome(self, state: State) -> Outcome | None:
        if state.thing in state.public.tested:
            return by_side(HUMAN.key, self.sides, self.allegiances(state))
        return (
            None if state.public.kits else by_side(THING.key, self.sides, self.allegiances(state))
        )


GAME = LastKit()
