"""Characters and the Leader."""

from collections.abc import Sequence

from companion.engine.common_steps import Cast, ChangeCharacter, PickCharacter, clockwise
from companion.engine.fields import Option
from companion.engine.prompts import Answer
from companion.engine.steps import Play, Step
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import CHARACTERS
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import State


class Muster(Step[State], tag="muster"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        for seat in play.state.public.in_play:
            play.open(ChooseCharacter(seat))


class Crew(Cast[State]):
    label = _("Tap the Character Sheet that you have taken")
    options = tuple(Option(key, each.name, each.ability) for key, each in CHARACTERS.items())

    def chosen(self, state: State) -> Sequence[str | None]:
        return [member.character for member in state.public.crew]

    def give(self, play: Play[State], seat: int, character: str) -> None:
        play.state.public.crew[seat].character = character
        play.announce(News(Event.CHARACTER, (seat,), thing=character))


CHANGE_CHARACTER = ChangeCharacter(Crew())


class ChooseCharacter(PickCharacter[State], tag="choose-character"):
    def cast(self) -> Crew:
        return Crew()


def make_leader(play: Play[State], seat: int) -> None:
    play.state.public.leader, play.state.public.absent_leader = seat, None
    play.announce(News(Event.LEADS, (seat,)))


def leave_play(play: Play[State], seats: Sequence[int]) -> None:
    """For characters just marked as exposed, escaped or dead."""
    for hand in (play.state.hands[seat] for seat in seats):
        hand.set_aside, hand.cards = hand.set_aside + hand.cards, []
    _settle_who_leads(play)


def return_to_play(play: Play[State], seat: int) -> None:
    hand = play.state.hands[seat]
    hand.cards, hand.set_aside = hand.set_aside, []
    _settle_who_leads(play)


def _settle_who_leads(play: Play[State]) -> None:
    """It is whoever was last made Leader, or the next seat clockwise that is in play."""
    public = play.state.public
    if public.ufo or not public.in_play:
        return
    chosen = public.leader if public.absent_leader is None else public.absent_leader
    leader = clockwise(public.in_play, chosen)[0]
    if leader != public.leader:
        make_leader(play, leader)
    public.absent_leader = None if leader == chosen else chosen
