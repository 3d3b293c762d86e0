"""A meeting that infects, a look at somebody's teeth, and an escape with an Alien aboard."""

from companion.engine.lessons import Lesson, bot, you
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.norwegian_outpost.rounds import BeginRound
from companion.games.norwegian_outpost.set_up.deal import Deal, SeeRoles
from companion.games.norwegian_outpost.state import State

ADA, BORIS, CLEO = 1, 2, 3


def _arrange(play: Play[State]) -> None:
    public = play.state.public
    for member, character in zip(public.crew, ("sam", "juliette", "peder", "jonas"), strict=True):
        member.character = character
    public.track, public.fillings = 8, 2
    play.instead(Deal(), SeeRoles(), BeginRound())


LESSON = Lesson(
    players=4,
    settings={},
    arrange=_arrange,
    beats=(
        bot(ADA, "deal", dice=(BORIS,), leader=ADA),
        you(
            _("One of you four is the Alien. Hold the button to see your role, and then tap Done."),
            "role",
        ),
        *(bot(seat, "role") for seat in (ADA, BORIS, CLEO)),
        you(
            _(
                "At a real table you would move your pawns now. Say that everybody went to a room "
                "of their own, and go on."
            ),
            "meetings",
        ),
        you(
            _(
                "The Leader has given out the Action Cards on the board, and you have a "
                "Flashlight. Say that somebody tests."
            ),
            "actions",
            tests="yes",
        ),
        you(_("Under Flashlight Test, tap your own name."), "flashlight", tester=0),
        you(
            _("An Alien cannot copy fillings. Look at the teeth of %(ada)s.", ada=names(ADA)),
            "shine",
            target=ADA,
        ),
        you(_("She has Fillings, so she is Human. Put the Flashlight away."), "put-away"),
        bot(ADA, "tests-done"),
        bot(ADA, "round-end"),
        you(
            _(
                "It is a new round, and the Dog has run one space. You and %(boris)s both went to "
                "the Kitchen: give the two of you room 1.",
                boris=names(BORIS),
            ),
            "meetings",
            seat_0=1,
            seat_2=1,
        ),
        you(
            _(
                "Those who meet each draw one of the other’s two tokens. You are Human, so offer "
                "two Human tokens."
            ),
            "offer",
            offer="human",
        ),
        bot(BORIS, "offer", dice=(1, 1), offer="alien"),
        bot(BORIS, "look"),
        you(_("Hold the button to see what you drew, and then tap Done."), "look"),
        you(
            _(
                "You are an Alien now, and nobody knows. The Snow Cat is ready, so open Escape "
                "and drive off with %(ada)s.",
                ada=names(ADA),
            ),
            "escape",
            vehicle="snow-cat",
            driver=0,
            invited=ADA,
        ),
        you(
            _(
                "Everybody aboard shows their role. One Alien among the Humans is enough, so "
                "leave the base."
            ),
            "drive",
        ),
        bot(ADA, "board", go="board"),
    ),
    farewell=_(
        "You have played both sides, and seen what the app does. Rooms, repairs and the weather "
        "are in the box’s rulebooks."
    ),
)
