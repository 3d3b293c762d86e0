"""Diamonds, the card that a hit costs, and death."""

from collections.abc import Sequence

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game import endings, entries, hands, pack
from companion.games.card_game.cards import Card, Suit
from companion.games.card_game.choosing import ANY_CARD, NOT_THAT, chosen, slots
from companion.games.card_game.menus import for_a_burn
from companion.games.card_game.secrets import hits, secrets
from companion.games.card_game.state import Flame, State


def play_diamond(play: Play[State], seat: int, card: Card, target: int) -> None:
    """On a player in jeopardy, outside a showdown."""
    state = play.state
    hit = hits(state.public, card, target)
    _spend(play, seat, card, target, hit)
    state.public.flame = Flame(seat, target, card, hit)
    if not hit:
        return
    state.public.quiet_turns = 0
    # With no card there is no spade to lose, and everyone can see that there is nothing to pick.
    if state.public.places[target].revealed or not state.hands[target].cards:
        _kill(play, target, seat)
    else:
        play.then(Burned(target, seat))


def burn_down(play: Play[State], seat: int, target: int) -> None:
    """In a showdown any diamond kills, so the lowest is the one to spend."""
    _spend(play, seat, play.state.hands[seat].of(Suit.DIAMOND)[0], target, hit=True)
    _kill(play, target, seat)


def _spend(play: Play[State], seat: int, card: Card, target: int, hit: bool) -> None:
    play.state.hands[seat].cards.remove(card)
    pack.discard(play.state, [card])
    play.state.public.last_to_play = seat
    play.announce(entries.Flamed(target, seat, card, hit))


def _kill(play: Play[State], seat: int, killer: int) -> None:
    public, hand = play.state.public, play.state.hands[seat]
    place = public.places[seat]
    clubs, place.clubs = place.clubs, []
    place.dead, place.shown, hand.cards = True, hand.cards, []
    public.quiet_turns = 0
    play.announce(entries.Died(seat, hand.monster, list(place.shown)))
    if public.jeopardy == seat:
        public.jeopardy = None
    if hand.monster:
        pack.discard(play.state, clubs)
    elif clubs:
        public.places[killer].clubs += clubs
        public.jeopardy = killer
        play.announce(entries.Blamed(killer, clubs))
    pack.bury(play, place.shown)
    endings.end_if_one_side_is_left(play)


class Burned(Step[State], tag="burned"):
    """Asked even when only one card can go, or the lack of a wait would show it."""

    seat: int
    by: int

    def ask(self, state: State) -> Ask:
        return Ask((self.seat,))

    def call(self, state: State) -> Text:
        return _("%(who)s is hit, and must give up a card.", who=names(self.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("%(by)s has burned you", by=names(self.by))
        fields, mine = (slots(state.hands[self.seat]),), secrets(state, self.seat)
        hint, menu = _("You must give up a card, face down."), for_a_burn(state, mine)
        return [Prompt("burned", title, fields, hint=hint, secret=mine, menu=menu), ANY_CARD]

    def check(self, state: State, answer: Answer) -> None:
        hand = state.hands[self.seat]
        if answer.prompt == "burned" and chosen(hand, answer) not in hands.burnable(hand):
            raise Refusal(NOT_THAT)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        hand, [answer] = play.state.hands[self.seat], answers
        picked = answer.prompt == "burned"
        card = chosen(hand, answer) if picked else hands.least_missed(hands.burnable(hand))
        life = hand.of(Suit.SPADE if hand.monster else Suit.HEART)
        if card is None or life in ([], [card]):
            _kill(play, self.seat, self.by)
        else:
            hands.put_down(play, self.seat, card)
            play.announce(entries.Survived(self.seat))
