"""The set-up, and a turn from its fire roll to its pass."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.log import Infected
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.engine.text import ngettext_noop as ngettext
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.board import moves
from companion.games.outpost_31.components.cards import THING
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.meltdowns import meltdown
from companion.games.outpost_31.real_cards.declarations import CallTheCheck, end_check
from companion.games.outpost_31.real_cards.real_pile import TurnUp
from companion.games.outpost_31.secrets import secrets
from companion.games.outpost_31.state import Public, State, Weather
from companion.games.outpost_31.table import FACES, InTurnQuestion, Question, roll
from companion.games.outpost_31.things.monsters import Stir
from companion.games.outpost_31.things.saucer import LaunchWindow
from companion.games.outpost_31.turn import face_down, hands, orders
from companion.games.outpost_31.turn.card_play import ClaimEquipment, ClaimRealEquipment, PlayCard
from companion.games.outpost_31.turn.corrections import CorrectPile
from companion.games.outpost_31.turn.fire import FireSpreads
from companion.games.outpost_31.turn.moving import EndMove, Walk
from companion.games.outpost_31.turn.timers import TimePasses, deliver_claims

NO_ROLL = "none"
_FACES = tuple(Option(str(face), face) for face in range(1, FACES + 1))


class LookAtHands(Step[State], tag="look-at-hands"):
    def ask(self, state: State) -> Ask | None:
        return Ask(state.public.seats)

    def call(self, state: State) -> Text:
        return _("Look at your hand. One of you is the Thing.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        return [Prompt("hand", _("Your hand"), button=_("Ready"), secret=secrets(state, seat))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        for seat, hand in enumerate(play.state.hands):
            play.record(news.DEALT(what=[*[THING] * hand.things, *hand.characters], seat=seat))
            if hand.things:
                play.record(Infected(seat, None, "deal", 1))


class PlaceCounters(Question, tag="place-counters"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        if state.public.board:
            return self._on_the_apps_map()
        hint = _(
            "The Norwegian Dog begins in the Missing box. Put the other 19 counters in a cup. "
            "From %(seat)s on, take turns to draw one, peek at it and place it face down anywhere "
            "in the camp. Then turn them all face up.",
            seat=names(state.public.seat),
        )
        return [Prompt("counters", _("Place the counters"), button=_("Begin"), hint=hint)]

    def _on_the_apps_map(self) -> list[Prompt]:
        ways = (
            Option("scatter", _("Scatter them for us"), _("the quick way to begin")),
            Option("in-turn", _("Place them in turn"), _("face down, on your phones, as printed")),
        )
        how = Choice("how", _("There are 19. The Norwegian Dog begins Missing."), ways, "scatter")
        return [Prompt("counters", _("Place the counters"), (how,))]

    def answered(self, play: Play[State], answer: Answer) -> None:
        play.then(BeginTurn())
        if play.state.public.board:
            in_turn = answer.choice("how") == "in-turn"
            (face_down.place_in_turn if in_turn else face_down.scatter)(play)


class BeginTurn(Step[State], tag="begin-turn"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.turn += 1
        public.die, public.tried, public.spent = None, [], []
        if public.board:
            moves.begin_turn(public)
        earlier = (public.turn - 1) % public.players
        play.announce(news.TURN(seat=public.seat, round=public.round, earlier_turns=earlier))
        card_and_roll = [PutDown()] if public.real_cards else [Draw(), PlayCard(), Roll()]
        play.then(FireSpreads(), *card_and_roll)


class Draw(Step[State], tag="draw"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        hands.draw_up(play, play.state.public.seat)


class Roll(InTurnQuestion, tag="roll"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("%(seat)s: roll to move?", seat=names(state.public.seat))
        stay = _("Do not roll")
        shown = Choice("die", _("What does the die show?"), _FACES)
        return [
            Prompt("roll", title, button=_("Roll the die"), meant_for=state.public.seat),
            Prompt("stay", stay, button=stay, undoable=True),
            Prompt("real-die", _("I rolled a real die"), (shown,), undoable=True),
        ]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return orders.at_hand(state.public, self)

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt != "real-die" or answer.number("die") > meltdown.risk(state.public):
            return None
        return _(
            "The real die shows %(die)s. That sets off a meltdown, and the middle pile is shown.",
            die=answer.number("die"),
        )

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.prompt == "stay":
            _move(play, None)
        else:
            _move(play, roll(play) if answer.prompt == "roll" else answer.number("die"))


class PutDown(Question, tag="put-down"):
    """With real cards, one tap says both where the card went and what the die shows."""

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, faces = state.public, (*_FACES, Option(NO_ROLL, _("No roll")))
        title = _("%(seat)s: draw to five, put a card down", seat=names(public.seat))
        played = Choice("die", _("Played to the middle, and rolled"), faces, "1")
        discarded = Choice("die", _("Discarded, and rolled"), faces)
        ways = (Option(hands.Way.MIDDLE, _("Played")), Option(hands.Way.DISCARD, _("Discarded")))
        no_die = Choice("to", _("Or let the app roll"), ways)
        return [
            Prompt("played", title, (played,), undoable=True, meant_for=public.seat),
            Prompt("discarded", title, (discarded,), undoable=True),
            Prompt("roll-for-me", title, (no_die,)),
        ]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [
            *orders.at_hand(state.public, self),
            CorrectPile(lambda _public: self),
            CallTheCheck(self),
        ]

    def answered(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        if answer.prompt == "played" or answer.values.get("to") == (hands.Way.MIDDLE,):
            public.middle += 1
            play.announce(news.PLAYED(seat=public.seat, middle=public.middle))
        else:
            play.announce(news.DISCARDED(seat=public.seat))
        if answer.prompt == "roll-for-me":
            _move(play, roll(play))
        else:
            _move(play, None if answer.choice("die") == NO_ROLL else answer.number("die"))


def _move(play: Play[State], die: int | None) -> None:
    public = play.state.public
    public.die = die
    seat = public.seat
    play.announce(news.STAYED(seat=seat) if die is None else news.ROLLED(seat=seat, die=die))
    play.then(_after_the_roll(public))
    if public.board:
        public.board.pips = die or 0
        play.then(Walk(), EndMove())


def _after_the_roll(public: Public) -> Step[State]:
    return MoveFirst() if meltdown.is_due(public) else Pass()


def _move_title(public: Public) -> Text:
    if public.die is None or public.board:
        return _("%(seat)s: is your turn over?", seat=names(public.seat))
    return ngettext(
        "%(seat)s: move %(count)s area",
        "%(seat)s: move %(count)s areas in all",
        public.die,
        seat=names(public.seat),
    )


def _move_hint(public: Public) -> Text:
    moved = public.die is None or public.board is not None
    if moved and public.real_cards:
        return _(
            "First you may give a man equipment, tap a character to make him act, or check for "
            "the end."
        )
    if moved:
        return _(
            "First you may give a man equipment from your hand, or tap a character to make him act."
        )
    if roster.runs_a_monster(public):
        return _("You run a monster, so you move only characters whose cards you have shown.")
    if public.weather is Weather.BLIZZARD:
        return _("In this blizzard, whoever stops outdoors away from tether and door is lost.")
    return _(
        "Split the move among any face-up counters, with no doubling back. Turn each one that "
        "moved face down. It stays so until every counter on the map is."
    )


class MoveFirst(InTurnQuestion, tag="move-first"):
    """The move comes before the meltdown that its roll has set off."""

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        title, hint = _move_title(public), _move_hint(public)
        if public.die is None:
            title, hint = _("The pile is too high"), _("It melts down without a roll.")
        elif public.board:
            title = _("The roll has set off a meltdown")
            hint = _("First the counter that moved last may still attack.")
        button = _("Start the meltdown")
        start = Prompt("meltdown", title, button=button, hint=hint, meant_for=public.seat)
        start.undoable = public.real_cards
        return [start]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        recount = [CorrectPile(_after_the_roll)] if state.public.real_cards else []
        return [*orders.at_hand(state.public, self), *recount]

    def answered(self, play: Play[State], answer: Answer) -> None:
        play.then(Pass())
        if play.state.public.real_cards:
            play.then(TurnUp())
        else:
            meltdown.begin(play)


def _ends_without_a_roll(public: Public) -> bool:
    stirs = any(each.keeper.seat == public.seat for each in public.monsters.values())
    grows = roster.having(public, Condition.SPIKED, Condition.MUTATING)
    # The app's map rolls for the next turn's fire at once.
    return not (stirs or grows or (public.board and public.fires))


class Pass(InTurnQuestion, tag="pass"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        button = _("Pass to %(seat)s", seat=names(public.next_seat))
        title, hint = _move_title(public), _move_hint(public)
        prompt = Prompt("pass", title, button=button, hint=hint, meant_for=public.seat)
        prompt.undoable = public.real_cards and _ends_without_a_roll(public)
        return [prompt]

    def offers(self, state: State) -> Sequence[Offer[State]]:
        if state.public.real_cards:
            real = (ClaimRealEquipment(), CorrectPile(_after_the_roll), CallTheCheck(self))
            return [*orders.at_hand(state.public, self), *real]
        return [*orders.at_hand(state.public, self), ClaimEquipment()]

    def answered(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        public.die = None
        deliver_claims(play.state)
        kept = [who for who, each in public.monsters.items() if each.keeper.seat == public.seat]
        saucer = [LaunchWindow()] if public.turn % public.players == 0 else []
        play.then(*map(Stir, kept), TimePasses(), end_check(public), *saucer, BeginTurn())
