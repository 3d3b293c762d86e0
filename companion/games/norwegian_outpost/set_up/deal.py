"""The first Leader, and the deal of roles, teeth and hands."""

from collections.abc import Sequence

from companion.engine.common_steps import LookAtSecrets
from companion.engine.fields import Choice, seat_options
from companion.engine.log import Infected
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import Role, Teeth
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import action_cards, npcs
from companion.games.norwegian_outpost.set_up.crew import CHANGE_CHARACTER, make_leader
from companion.games.norwegian_outpost.set_up.read_off import ReadDecks, ReadFillings, ReadTrack
from companion.games.norwegian_outpost.state import Hand, State
from companion.games.norwegian_outpost.view import secrets


class Deal(Step[State], tag="deal"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [CHANGE_CHARACTER]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        leader = Choice("leader", _("The first Leader"), seat_options(state.public.in_play), "0")
        again = _("Change the numbers from the box")
        return [
            Prompt("deal", _("Is the board set up?"), (leader,), _("Deal the roles")),
            Prompt("read-again", again, button=again, undoable=True, aside=True),
        ]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers[0].prompt == "read-again":
            play.then(ReadTrack(again=True), ReadFillings(again=True), ReadDecks(again=True), self)
            return
        _deal_roles(play)
        make_leader(play, answers[0].number("leader"))
        if not play.state.public.rules.real_cards:
            action_cards.deal(play)
            npcs.place_token(play, play.chance.one_of(play.state.public.locations))


def _deal_roles(play: Play[State]) -> None:
    state, seats = play.state, play.state.public.in_play
    alien = play.chance.one_of(seats)
    filled = play.chance.shuffled(seats)[: state.public.fillings]
    state.hands = [
        Hand(teeth=Teeth.FILLINGS if seat in filled else Teeth.HEALTHY) for seat in seats
    ]
    state.hands[alien].dealt = Role.ALIEN
    state.hands[alien].turn_alien()
    state.public.dealt = True
    play.announce(News(Event.DEALT))
    play.record(Infected(alien, None, "deal", 0))
    if kept := sorted(set(filled) - {alien}):
        play.record(News(Event.HAD_FILLINGS, tuple(kept)))
    for seat, hand in enumerate(state.hands):
        play.tell(seat, News(Event.YOUR_ROLE, thing=hand.role))


class SeeRoles(LookAtSecrets[State], tag="see-roles"):
    def ask(self, state: State) -> Ask:
        return Ask(tuple(state.public.in_play))

    def call(self, state: State) -> Text:
        return _("Look at your role and your teeth.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        title, hint = _("Your role and teeth"), _("To look again later, hold your secrets.")
        return [Prompt("role", title, (), _("Done"), hint, secret=secrets(state, seat))]
