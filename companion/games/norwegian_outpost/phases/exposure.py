"""Showing a card to everyone, and an Alien coming into the open."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Number, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings
from companion.games.norwegian_outpost.data import MOST_STRENGTH, Role
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.set_up.crew import leave_play
from companion.games.norwegian_outpost.state import Public, Shown, State


def show(public: Public, seat: int, face: str) -> None:
    public.crew[seat].last_shown = shown = Shown(seat, face, public.round)
    public.shown.append(shown)


def join_the_exposed(play: Play[State], seats: Sequence[int]) -> None:
    """The Strength is printed only for a first exposure on the UFO. Otherwise it is a guess."""
    public = play.state.public
    if not public.exposed:
        public.strength, public.ambush, play.state.ambush = 0, {}, {}
    before = public.strength or len(public.crew) // 2 - 1
    public.strength = min(MOST_STRENGTH, before + len(seats))
    for seat in seats:
        public.crew[seat].exposed = True
    leave_play(play, seats)


def expose(play: Play[State], seat: int) -> None:
    play.announce(News(Event.EXPOSED, (seat,)))
    join_the_exposed(play, [seat])
    ask_for_strength(play)
    endings.after_leaving(play, [seat])


def ask_for_strength(play: Play[State]) -> None:
    """With real cards the Strength stays on the table until the UFO."""
    public = play.state.public
    if (public.ufo or not public.rules.real_cards) and not play.is_open(CountStrength):
        play.open(CountStrength())


def strength_field(public: Public, least: int) -> Number:
    now = public.strength if public.exposed else 0
    return Number("strength", _("Alien Strength"), least, MOST_STRENGTH, max(least, now))


def set_strength(play: Play[State], strength: int) -> None:
    play.state.public.strength = strength
    play.announce(News(Event.STRENGTH, numbers=(strength,)))


class CountStrength(Step[State], tag="count-strength"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("How strong is the exposed Alien now?")
        hint = _("The base rulebook decides. The number shown is only our guess.")
        fields = (strength_field(state.public, 1),)
        return [Prompt("strength", title, fields, _("That is its Strength"), hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if play.state.public.exposed:
            set_strength(play, answers[0].number("strength"))


class ExposeMyself(Offer[State]):
    """Every phone has it. Two like buttons, so that a tap in full view proves nobody Human."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if busy or seat not in state.public.in_play:
            return []
        options = (Option("hide", _("Stay hidden")), Option("expose", _("Show myself")))
        field = Choice("do", _("If you are an Alien"), options, "hide", secret=True)
        hint = _("There is no way back. For a Human, neither button does anything.")
        return [Prompt("expose", _("Expose yourself?"), (field,), hint=hint)]

    def take(self, play: Play[State], answer: Answer) -> None:
        assert answer.seat is not None
        if answer.choice("do") == "hide" or play.state.hands[answer.seat].role is Role.HUMAN:
            raise Refusal(_("Nothing has changed, and nobody was told."))
        play.state.public.shown = []
        show(play.state.public, answer.seat, Role.ALIEN)
        expose(play, answer.seat)
