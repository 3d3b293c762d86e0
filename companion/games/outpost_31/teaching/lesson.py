"""The end of a long night: a meltdown, a Thing card, and the last human."""

from companion.engine.lessons import Beat, Lesson, bot, you
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.outpost_31 import roster
from companion.games.outpost_31.components.cards import THING
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.state import Hand, State
from companion.games.outpost_31.turn.turns import BeginTurn, LookAtHands

ADA, BORIS = 1, 2
SURVIVORS = ("macready", "garry", "childs")


def _arrange(play: Play[State]) -> None:
    state, public = play.state, play.state.public
    state.hands = [
        Hand(cards=["flamethrower", "rope", "despair", "whiskey", "wait"], characters=["macready"]),
        Hand(cards=["solitude", "wine", "keys", "tools", "morphine"], characters=["garry"]),
        Hand(cards=["eternity", "axe", "rifle", "shape", "gasoline"], characters=["childs"]),
    ]
    state.hands[BORIS].things, state.hands[BORIS].dealt_thing = 1, True
    state.middle = ["knife", "routine", "waste-of-time", "saucer"]
    state.deck = ["ice-pick", "revolver", "shotgun", THING]
    public.first, public.middle = 0, len(state.middle)
    for who in CAST:
        if who not in SURVIVORS:
            roster.relieve(public, who, Condition.MISSING)
            roster.afflict(public, who, Condition.DEAD)
    play.instead(LookAtHands(), BeginTurn())


def _quiet_turn(seat: int) -> list[Beat]:
    return [bot(seat, "card", slot=1, to="middle"), bot(seat, "stay"), bot(seat, "pass")]


LESSON = Lesson(
    players=3,
    settings={},
    arrange=_arrange,
    beats=(
        you(
            _(
                "It is late in a game. Three men are alive, and one is a monster. Hold the button "
                "to see whom you hold, and then tap Ready."
            ),
            "hand",
        ),
        bot(ADA, "hand"),
        bot(BORIS, "hand"),
        you(
            _(
                "You are human, and MacReady is yours. Fire kills monsters, so tap the "
                "Flamethrower and play it to the middle."
            ),
            "card",
            slot=1,
            to="middle",
        ),
        you(
            _(
                "Five cards lie face down in the middle. Roll to move: a low roll now sets off a "
                "meltdown."
            ),
            "roll",
            dice=(1,),
        ),
        you(
            _(
                "You rolled a 1. At a real table you would move one counter on the map. Now start "
                "the meltdown."
            ),
            "meltdown",
        ),
        you(
            _(
                "The pile is turned up, and nobody knows who played what. Go on when you have "
                "seen it."
            ),
            "reveal",
        ),
        you(
            _(
                "Equipment appears on the map, and whoever stands there takes it. MacReady is in "
                "the Kitchen, so he gets the Knife. Tap Next."
            ),
            "equipment",
            (),
            **{"taker-1": "macready"},
        ),
        you(
            _(
                "Each event in the pile happens in turn, and the app says what to do on the map. "
                "Tap Next."
            ),
            "next",
        ),
        you(_("The meltdown is over. Pass the turn, and watch the others play."), "pass"),
        *_quiet_turn(ADA),
        *_quiet_turn(BORIS),
        you(
            _(
                "Look at what you drew: a Thing card! You have changed sides, and MacReady is a "
                "monster. Act as usual, and discard the Rope."
            ),
            "card",
            slot=1,
            to="discard",
        ),
        you(
            _(
                "%(boris)s has been acting oddly, so Garry may be the last human. An attack is "
                "part of a move, so roll.",
                boris=names(BORIS),
            ),
            "roll",
            dice=(6,),
        ),
        you(
            _(
                "You move MacReady into Garry’s room. Find MacReady among the characters, and tap "
                "him."
            ),
            "act",
            who="macready",
        ),
        you(_("These are the things that he can do now. Start a fight."), "deed", deed="brawl"),
        you(
            _("He attacks Garry with the Knife. The app rolls for both."),
            "details",
            dice=(6, 1),
            target="garry",
            weapon="knife",
        ),
        you(
            _("Garry is dead. Pass the turn: the app alone can tell whether a human is left."),
            "pass",
        ),
    ),
    farewell=_(
        "You have played both sides. A whole game has twelve men, their dogs and a printed map, "
        "and the app explains each new card as it comes."
    ),
)
