"""The Helicopter round, up to the shutting of the door: the leader vote and the passengers."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.departure import Reveal, before_the_reveal
from companion.games.who_goes_there.state import Ballots, Stage, State


class HelicopterRound(Step[State], tag="helicopter-round"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.stage, public.round = Stage.VOTE, public.rounds + 1
        public.leader_before_vote = public.leader
        play.announce(entries.HelicopterCame())
        play.then(Vote(public.leader) if len(public.living) > 1 else TakeCommand())


def leave_helicopter_round(play: Play[State]) -> None:
    """A correction. The vote and the boarding never happened."""
    public = play.state.public
    public.stage, public.aboard, public.last_vote = Stage.ROUNDS, [], None
    leader, public.leader_before_vote = public.leader_before_vote, None
    if leader is not None and leader != public.leader:
        public.leader = leader
        play.announce(entries.Leads(leader))


class Vote(Step[State], tag="vote"):
    """On the current leader. `original` leads again if everyone is voted down."""

    original: int

    def ask(self, state: State) -> Ask:
        return Ask(tuple(state.public.living[1:]), amendable=True)

    def call(self, state: State) -> Text:
        return _("The team votes on %(who)s as leader.", who=names(state.public.leader))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        ballots = (Option("trust", _("Trust")), Option("distrust", _("Distrust")))
        return [
            Prompt(
                "vote",
                _("Do you trust %(who)s to lead?", who=names(state.public.leader)),
                (Choice("ballot", _("Your vote"), ballots, "trust"),),
                hint=_("The leader picks who flies, and wins a tie. Votes show once all are in."),
                keeps_undo=True,
            )
        ]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        play.close_undo()
        trusting = {answer.seat for answer in answers if answer.choice("ballot") == "trust"}
        voters = public.living[1:]
        trust = tuple(seat for seat in voters if seat in trusting)
        distrust = tuple(seat for seat in voters if seat not in trusting)
        public.last_vote = Ballots(public.leader, {seat: seat in trusting for seat in voters})
        play.announce(entries.Voted(public.leader, trust, distrust))
        if len(trust) >= len(distrust):
            play.then(TakeCommand())
            return
        public.leader = voters[0]
        play.then(TakeCommand() if public.leader == self.original else self)


class TakeCommand(Step[State], tag="take-command"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.state.public.stage = Stage.BOARDING
        play.announce(entries.Leads(play.state.public.leader))
        play.then(Board(), ShutDoor(), Reveal())


class Board(Step[State], tag="board"):
    def ask(self, state: State) -> Ask:
        return Ask((state.public.leader,))

    def call(self, state: State) -> Text:
        return _("%(who)s picks the passengers.", who=names(state.public.leader))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        others = seat_options(state.public.living[1:])
        everyone = tuple(option.value for option in others)
        return [
            Prompt(
                "board",
                _("Who flies with you?"),
                (Pick("passengers", _("Passengers"), others, 0, len(others), everyone),),
                _("Board the helicopter"),
                # The same for every leader, and never enforced: a refusal would expose them.
                _("A human must be aboard. Only a human leader may leave alone."),
                undoable=True,
            )
        ]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.aboard = [public.leader, *answers[0].numbers("passengers")]
        play.announce(entries.Boarded(tuple(public.aboard)))


class ShutDoor(Step[State], tag="shut-door"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hint = _("Everyone's status is shown, the dead's too. There is no way back.")
        button = _("Shut the door and reveal")
        return [Prompt("reveal", _("Is the helicopter ready to leave?"), button=button, hint=hint)]

    def proposal(self, state: State, answer: Answer) -> Text:
        public = state.public
        aboard = names(*public.aboard)
        if public.dead:
            claim = _(
                "The last round is over, with %(who)s aboard the helicopter and %(dead)s dead.",
                who=aboard,
                dead=names(*public.dead),
            )
        else:
            claim = _("The last round is over, with %(who)s aboard the helicopter.", who=aboard)
        return before_the_reveal(claim)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        """The tap only lets the Reveal, which is next on the agenda, begin."""
