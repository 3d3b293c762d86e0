"""A turn: draw a card, then discard one, play one on somebody, or call a showdown."""

from collections.abc import Sequence

from companion.engine.common_steps import clockwise
from companion.engine.fields import Choice, Option, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game import endings, entries, fire, hands, pack, showdown
from companion.games.card_game.cards import Card, Suit, suit
from companion.games.card_game.choosing import ANY_CARD, NOT_THAT, chosen, slots
from companion.games.card_game.menus import DISCARD, SHOWDOWN, for_a_turn, may_play
from companion.games.card_game.secrets import secrets
from companion.games.card_game.state import Ending, State


class NextTurn(Step[State], tag="next-turn"):
    # The player whom a club has just sent play to.
    accused: int | None = None

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        if public.quiet_turns >= endings.QUIET_TURNS:
            endings.end(play, Ending.STALEMATE)
            return
        seat = public.left_of(public.last_to_play) if self.accused is None else self.accused
        public.on_turn = public.last_to_play = seat
        public.showdown = False
        public.turn += 1
        public.quiet_turns += 1
        play.then(Draw(seat), Turn(seat))


class Draw(Step[State], tag="draw"):
    seat: int

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        hands.take(play, self.seat, pack.draw(play))
        if not any(play.state.hands[seat].monster for seat in play.state.public.living):
            endings.end(play, Ending.CURED)


class Turn(Step[State], tag="turn"):
    seat: int

    def ask(self, state: State) -> Ask:
        return Ask((self.seat,))

    def call(self, state: State) -> Text:
        return _("%(who)s is choosing a card.", who=names(self.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        others = clockwise(public.living, self.seat)[1:]
        ways = (
            Option(DISCARD, _("Discard")),
            *seat_options(others),
            Option(SHOWDOWN, _("Showdown")),
        )
        fields = (slots(state.hands[self.seat]), Choice("to", _("Where it goes"), ways))
        title = _("Your turn, in jeopardy") if public.jeopardy == self.seat else _("Your turn")
        hint = _("You have drawn a card. Now discard one, or play one on somebody.")
        mine = secrets(state, self.seat)
        turn = Prompt("turn", title, fields, hint=hint, secret=mine, menu=for_a_turn(state, mine))
        return [turn, ANY_CARD]

    def check(self, state: State, answer: Answer) -> None:
        if answer.prompt == "turn":
            card = chosen(state.hands[self.seat], answer)
            if not may_play(state, self.seat, card, answer.choice("to")):
                raise Refusal(NOT_THAT)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        hand, [answer] = play.state.hands[self.seat], answers
        free = hands.discardable(hand)
        if answer.prompt == "turn":
            card, to = chosen(hand, answer), answer.choice("to")
        else:
            card, to = hands.least_missed(free) or hand.cards[0], DISCARD
        hand.drawn = play.state.public.flame = None
        if to not in (DISCARD, SHOWDOWN):
            self._play_on(play, card, int(to))
            return
        play.then(NextTurn())
        if free:
            self._discard(play, card)
        else:
            play.announce(entries.Passed(self.seat))
        if not endings.end_if_one_side_is_left(play) and to == SHOWDOWN:
            showdown.begin(play, self.seat)

    def _discard(self, play: Play[State], card: Card) -> None:
        hand = play.state.hands[self.seat]
        turning = not hand.monster and hands.monster_without(hand, card)
        play.announce(entries.Discarded(self.seat))
        hands.put_down(play, self.seat, card)
        if turning:
            hand.monster = True
            hands.confide(play, self.seat, entries.Turned(self.seat))

    def _play_on(self, play: Play[State], card: Card, target: int) -> None:
        if suit(card) is Suit.DIAMOND:
            play.then(NextTurn())
            fire.play_diamond(play, self.seat, card, target)
            return
        public = play.state.public
        play.state.hands[self.seat].cards.remove(card)
        public.places[target].clubs.append(card)
        public.jeopardy = target
        play.announce(entries.Accused(target, self.seat, card))
        play.then(NextTurn(accused=target))
