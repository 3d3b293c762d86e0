"""The eight phases of a round."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.at_hand import InTheBase
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import dog, npcs
from companion.games.norwegian_outpost.phases.ambush import Ambush, Strike
from companion.games.norwegian_outpost.phases.blood_and_flashlight import Tests
from companion.games.norwegian_outpost.phases.meetings import Arrivals, Meetings
from companion.games.norwegian_outpost.phases.movement import SetOut
from companion.games.norwegian_outpost.phases.pile import ShufflePile
from companion.games.norwegian_outpost.set_up.crew import make_leader
from companion.games.norwegian_outpost.state import Public, Stage, State, TestsDone

NOBODY = "nobody"


class Enter(Step[State], tag="enter"):
    stage: Stage

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.stage = self.stage
        if self.stage in (Stage.TESTS, Stage.ROUND_END):
            public.shown = []


class BeginRound(Step[State], tag="begin-round"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.round += 1
        public.contagion_done, public.tests = False, TestsDone()
        public.shown, public.ambush = [], {}
        for member in public.crew:
            member.room = member.played = None
        play.announce(News(Event.ROUND, numbers=(public.round,)))
        steps: list[Step[State]] = [Enter(Stage.MOVES), Meetings(), Enter(Stage.ACTIONS)]
        if not public.rules.real_cards:
            steps = [Enter(Stage.UPKEEP), Upkeep(), Enter(Stage.AMBUSH), Ambush()]
            steps += [Enter(Stage.MOVES), SetOut(), Arrivals(), Strike()]
            steps += [Enter(Stage.ACTIONS), ShufflePile()]
        play.then(*steps, Actions(), Enter(Stage.ROUND_END), RoundEnd(), BeginRound())


class Upkeep(InTheBase, tag="upkeep"):
    """Only the two results that change how the app deals."""

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        options = (
            Option("dark", _("Dark"), _("the Generator has failed")),
            Option("hungry", _("Hungry"), _("the Food ran out")),
        )
        now = ("dark",) * public.dark + ("hungry",) * public.hungry
        fields = (
            Pick("base", _("Then tick what is true of the base"), options, 0, len(options), now),
        )
        title = _("Do the weather and the fuel on the board")
        upkeep = Prompt("upkeep", title, fields, _("Go on"), meant_for=public.leader)
        # Hands are refilled at once, unless an exposed Alien has to place its Strength first.
        upkeep.undoable = bool(public.exposed)
        return [upkeep]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, base = play.state.public, answers[0].values["base"]
        public.dark, public.hungry = int("dark" in base), int("hungry" in base)
        if public.dark:
            play.announce(News(Event.DARK))
        if public.hungry:
            play.announce(News(Event.HUNGRY))


class Actions(InTheBase, tag="actions"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        options = (Option("no", _("No tests")), Option("yes", _("Somebody tests")))
        field = Choice(
            "tests", _("Answer when everybody has moved and acted on the board"), options, "no"
        )
        title = _("Any tests this round?")
        return [Prompt("actions", title, (field,), undoable=True, meant_for=state.public.leader)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers[0].choice("tests") == "yes":
            play.then(Enter(Stage.TESTS), Tests())


class RoundEnd(InTheBase, tag="round-end"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        prompts = [_token_prompt(public)] if public.dog_to_go > 1 else _last_chance(public)
        for prompt in prompts:
            prompt.meant_for = public.leader
        return prompts

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt != "dog-runs":
            return None
        return _(
            "The round is over, and no rifle stops the Dog's last move. "
            "The game ends, and the Aliens win if one is alive."
        )

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, [answer] = play.state.public, answers
        if answer.prompt == "last-shot":
            dog.fire(play, answer)
            play.then(self)
            return
        if answer.prompt == "round-end":
            if answer.choice("holder") != NOBODY:
                make_leader(play, answer.number("holder"))
            if not public.rules.real_cards:
                npcs.roam(play)
        dog.run(play)


def _token_prompt(public: Public) -> Prompt:
    near = public.in_room(public.token) if public.token else []
    options = (
        Option(NOBODY, _("Nobody"), _("%(who)s leads on", who=names(public.leader))),
        *(
            Option(str(seat), names(seat), _("in its room") if seat in near else None)
            for seat in public.in_play
        ),
    )
    field = Choice("holder", _("Whoever has it leads the next round"), options, NOBODY)
    title = _("Who has the Leader Token?")
    return Prompt("round-end", title, (field,), undoable=public.rules.real_cards)


def _last_chance(public: Public) -> list[Prompt]:
    """The app cannot see who holds a rifle, so it always waits here."""
    title = _("The Dog is one move from escaping")
    hint = _("If it runs, the game ends, and the Aliens win if one is alive.")
    runs = Prompt("dog-runs", title, (), _("Let the Dog run"), hint)
    shot = dog.rifle_prompt("last-shot", _("Or play a Sniper Rifle"))
    return [runs] if public.rifle else [runs, shot]
