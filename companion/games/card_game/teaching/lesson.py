"""An accusation, a burn, a joker and a showdown."""

from companion.engine.lessons import Lesson, bot, you
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.card_game.cards import full_pack
from companion.games.card_game.pack import dealt_hand
from companion.games.card_game.state import State

ADA, BORIS = 1, 2
HANDS = ("2h 5c 9d Qs 3s", "7h 8h 6s 2d 7c", "4s 10s As 4c Jc")
DRAWS = ["3d", "8c", "6c", "9c", "10c", "joker", "Qc", "Kc", "4d"]


def _arrange(play: Play[State]) -> None:
    state = play.state
    state.hands = [dealt_hand(hand.split()) for hand in HANDS]
    known = [*DRAWS, *(card for hand in state.hands for card in hand.cards)]
    state.pack.deck = [card for card in full_pack(len(HANDS)) if card not in known] + DRAWS[::-1]
    state.public.last_to_play = BORIS


LESSON = Lesson(
    players=3,
    settings={},
    arrange=_arrange,
    beats=(
        you(
            _(
                "One of you three is a monster. Hold the button to see your cards, and then tap "
                "Ready."
            ),
            "hand",
        ),
        bot(ADA, "hand"),
        bot(BORIS, "hand"),
        you(
            _(
                "You have a heart, so you are human, and you suspect %(boris)s. Hold your hand, "
                "tap the 5♣ and accuse him.",
                boris=names(BORIS),
            ),
            "turn",
            slot=2,
            to=BORIS,
        ),
        bot(BORIS, "any-card"),
        you(
            _(
                "%(boris)s is in jeopardy, so a diamond above his 5♣ can burn him. Tap the 9♦ and "
                "do it.",
                boris=names(BORIS),
            ),
            "turn",
            slot=2,
            to=BORIS,
        ),
        bot(BORIS, "any-card"),
        bot(ADA, "any-card"),
        bot(BORIS, "any-card"),
        you(
            _(
                "He lost a card and lived. Now you have drawn the joker, and are infected. "
                "Discard your only heart, the 2♥, to become a monster."
            ),
            "turn",
            slot=1,
            to="discard",
        ),
        bot(ADA, "any-card"),
        bot(BORIS, "any-card"),
        you(
            _(
                "You are a monster, and nobody knows. If %(boris)s is one too, you outnumber "
                "%(ada)s. Tap the 3♦ and call a showdown.",
                ada=names(ADA),
                boris=names(BORIS),
            ),
            "turn",
            slot=3,
            to="showdown",
        ),
        bot(ADA, "reveal", answer="no"),
        bot(BORIS, "reveal", answer="yes"),
    ),
    farewell=_(
        "You have played both sides. At a bigger table the humans can burn a monster that shows "
        "itself too soon, so pick your moment."
    ),
)
