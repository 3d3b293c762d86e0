"""A card game that tests can lay out, and then play by name."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import EVERYONE, NOBODY_YET
from companion.engine.questions import Kind, outcome, proposal, questions
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.games import GAMES
from companion.games.card_game.cards import Suit, full_pack, suit
from companion.games.card_game.pack import dealt_hand
from companion.games.card_game.state import Pack
from companion.games.card_game.turns import NextTurn
from companion.tables.common.translation import as_text

GAME = GAMES["card-game"]
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
# After the cards that a test names come those that change nobody's side.
DRAWN_LAST = (Suit.JOKER, Suit.HEART, Suit.DIAMOND, Suit.SPADE, Suit.CLUB)


def lay_out(stage, hands, draws="", clubs=()):
    """These hands, this top of the deck and these clubs, with the first seat about to draw."""
    state, public = stage.state, stage.state.public
    state.hands = [dealt_hand(hand.split()) for hand in hands]
    for seat, cards in clubs:
        public.places[seat].clubs, public.jeopardy = cards.split(), seat
    rest = full_pack(len(hands))
    for card in " ".join([*hands, draws, *(cards for _seat, cards in clubs)]).split():
        rest.remove(card)
    rest.sort(key=lambda card: DRAWN_LAST.index(suit(card)))
    state.pack = Pack(rest + draws.split()[::-1], [])
    public.last_to_play = len(hands) - 1
    stage.instead(NextTurn())


class Circle:
    """`Circle("2h 3c", "4h", "5s")`: the hands of Ann, Bob and Cy. Ann has drawn, and is to play.

    `clubs` gives the clubs before players by name, and the last one named is in jeopardy.
    """

    def __init__(self, *hands, draws="", clubs=None, fixes=False):
        self.names = NAMES[: len(hands)]
        settings = {"fixes": "on" if fixes else "off"}
        self.match = moves.start(GAME, len(hands), settings, Chance(0)).match
        stage = Play(self.match.position, Chance(0))
        lay_out(stage, hands, draws, [(self.seat(n), c) for n, c in (clubs or {}).items()])
        stage.run_agenda()
        self.log = stage.log

    # Looking.

    @property
    def state(self):
        return self.match.position.state

    @property
    def public(self):
        return self.state.public

    @property
    def view(self):
        return GAME.public_view(self.state)

    @property
    def asked(self):
        return [self.names[s] for each in self.match.position.decisions for s in each.missing]

    @property
    def in_jeopardy(self):
        return self._who(lambda player: player.jeopardy)

    @property
    def revealed(self):
        return self._who(lambda player: player.revealed)

    @property
    def dead(self):
        return self._who(lambda player: player.dead)

    @property
    def results(self):
        """Each player's "win", "draw" or "loss". None while play goes on."""
        over = outcome(GAME, self.match)
        return over and [seat.result.value for seat in over.seats]

    def _who(self, test):
        return [n for n, player in zip(self.names, self.view.players, strict=True) if test(player)]

    def seat(self, name):
        return None if name is None else self.names.index(name)

    def hand(self, name):
        return set(self.state.hands[self.seat(name)].cards)

    def nature(self, name):
        return GAME.secret_view(self.state, self.seat(name)).nature

    def clubs(self, name):
        return self.public.places[self.seat(name)].clubs

    def lines(self, reader=EVERYONE):
        said = (as_text(e.entry.words(), self.names) for e in self.log if e.reader == reader)
        return [line.replace("\ufe0e", "") for line in said]

    def recorded(self, kind):
        return [e.entry for e in self.log if e.reader == NOBODY_YET and isinstance(e.entry, kind)]

    def questions(self, name):
        return questions(GAME, self.match, self.seat(name))

    # Playing.

    def _filled_in(self, name, key, fields):
        [question] = [each for each in self.questions(name) if each.prompt.key == key]
        return question, question.prompt.preset | {
            field.rstrip("_"): [self._value(each) for each in str(given).split()]
            for field, given in fields.items()
        }

    def proposal(self, name, key, **fields):
        """What a second device would have to agree to, or None."""
        words = proposal(GAME, self.match, self.seat(name), *self._filled_in(name, key, fields))
        return words and as_text(words, self.names)

    def answer(self, name, key, **fields):
        question, reply = self._filled_in(name, key, fields)
        applied = moves.apply(GAME, self.match, self.seat(name), question, reply, Chance(0))
        self.match = applied.match
        self.log += applied.log
        return self

    def _value(self, word):
        return str(self.seat(word)) if word in self.names else word

    def slot(self, name, card):
        return self.state.hands[self.seat(name)].cards.index(card) + 1

    def play(self, name, card, to="discard"):
        return self.answer(name, "turn", slot=self.slot(name, card), to=to)

    def give_up(self, name, card):
        return self.answer(name, "burned", slot=self.slot(name, card))

    def refuses(self, name, card, to="discard"):
        with pytest.raises(Refusal) as refusal:
            self.play(name, card, to)
        return refusal.value.reason

    def everyone(self, key, *saying_yes):
        for name in self.asked:
            self.answer(name, key, answer="yes" if name in saying_yes else "no")
        return self

    def showdown(self, name, card, joining=(), firing=()):
        """Up to the first strike."""
        self.play(name, card, "showdown").everyone("reveal", *joining)
        return self.everyone("open-fire", *firing)

    def attack(self, name, target, spades):
        self.answer(name, "strike", target=target, with_="spade").answer(target, "defend")
        for _ in range(spades - 1):
            self.answer(name, "press-on", answer="yes").answer(target, "defend")
        return self

    def skip(self, times=1):
        for _ in range(times):
            assert self.questions(None)[0].kind is Kind.SKIP
            self.answer(None, "skip")
        return self
