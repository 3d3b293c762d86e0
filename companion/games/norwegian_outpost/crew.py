"""Characters and the Leader."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import CHARACTERS
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import State


class Muster(Step[State], tag="muster"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        for seat in play.state.public.in_play:
            play.open(ChooseCharacter(seat))


class ChooseCharacter(Step[State], tag="choose-character"):
    seat: int

    def ask(self, state: State) -> Ask:
        return Ask((self.seat,))

    def call(self, state: State) -> Text:
        return _("%(who)s picks a character.", who=names(self.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        taken = [member.character for member in state.public.crew]
        return [Prompt("character", _("Who are you?"), (_sheets(taken),), undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        _cast(play, self.seat, answers[0].choice("character"))


class ChangeCharacter(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat is None:
            return []
        title, hint = _("Correct my character"), _("If somebody else has it, they get yours.")
        return [
            Prompt("change-character", title, (_sheets(()),), hint=hint, undoable=True, aside=True)
        ]

    def take(self, play: Play[State], answer: Answer) -> None:
        assert answer.seat is not None
        crew, wanted = play.state.public.crew, answer.choice("character")
        mine = crew[answer.seat].character
        for seat, member in enumerate(crew):
            if mine and member.character == wanted and seat != answer.seat:
                _cast(play, seat, mine)
        _cast(play, answer.seat, wanted)


def _sheets(taken: Sequence[str | None]) -> Choice:
    options = tuple(
        Option(key, each.name, each.ability, enabled=key not in taken)
        for key, each in CHARACTERS.items()
    )
    first_free = next(option.value for option in options if option.enabled)
    return Choice("character", _("Your Character Sheet"), options, first_free)


def _cast(play: Play[State], seat: int, character: str) -> None:
    play.state.public.crew[seat].character = character
    play.announce(News(Event.CHARACTER, (seat,), thing=character))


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
    leader = min(public.in_play, key=lambda seat: (seat - chosen) % len(public.crew))
    if leader != public.leader:
        make_leader(play, leader)
    public.absent_leader = None if leader == chosen else chosen
