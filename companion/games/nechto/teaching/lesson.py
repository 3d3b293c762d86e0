"""A blood test, a needle that nobody notices, and a turn as the Thing."""

from companion.engine.lessons import Beat, Lesson, bot, you
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.nechto.acting import Act
from companion.games.nechto.data import Status
from companion.games.nechto.moving import Move
from companion.games.nechto.opening import Begin, MeetRoles
from companion.games.nechto.state import State

ADA, BORIS, CLEO = 1, 2, 3


def _arrange(play: Play[State]) -> None:
    play.state.first_thing, play.state.public.ready = BORIS, False
    for seat, person in enumerate(play.state.people):
        person.items, person.status = [], Status.THING if seat == BORIS else Status.HEALTHY
    play.instead(Begin(), MeetRoles(), Move(), Act())


def _bots(prompt: str, **field: tuple[str, str, str]) -> list[Beat]:
    return [
        bot(seat, prompt, (), **{name: values[seat - 1] for name, values in field.items()})
        for seat in (ADA, BORIS, CLEO)
    ]


LESSON = Lesson(
    players=4,
    settings={"clock": "0"},
    arrange=_arrange,
    beats=(
        you(
            _(
                "One of you four is the Thing. Hold the button to see who you are, and then tap "
                "Ready."
            ),
            "role",
        ),
        *_bots("role"),
        you(
            _(
                "You are healthy, and a blood test could find the Thing. Hold to see the station, "
                "and tap the Lab."
            ),
            "move",
            place="lab",
        ),
        *_bots("move", place=("lab", "lab", "armoury")),
        you(
            _(
                "%(boris)s offers to test you, so your phone allows him to draw your blood. "
                "Meanwhile tap Draw blood, and pick %(ada)s.",
                ada=names(ADA),
                boris=names(BORIS),
            ),
            "act",
            deed="draw",
            target=ADA,
            consent=BORIS,
        ),
        bot(ADA, "act", consent=0),
        bot(BORIS, "act", deed="needle", target=0),
        bot(CLEO, "act", deed="take-gun"),
        you(
            _("Your report says what you saw. You have a sample now, so stay in the Lab."),
            "move",
            place="stay",
        ),
        *_bots("move", place=("stay", "quarters", "stay")),
        you(_("Test the sample. Everybody in the Lab sees the result."), "act", deed="test"),
        *_bots("act"),
        you(
            _(
                "%(ada)s is healthy, but %(boris)s left without testing your blood. Go to the "
                "Armoury.",
                ada=names(ADA),
                boris=names(BORIS),
            ),
            "move",
            place="armoury",
        ),
        *_bots("move", place=("stay", "generator", "stay")),
        you(
            _("Take a gun. Bullets can paralyse a Thing, and then fuel can burn it."),
            "act",
            deed="take-gun",
        ),
        *_bots("act", deed=("wait", "switch-off", "wait")),
        you(
            _("The lights are out, and the station is getting cold. Go to the Generator."),
            "move",
            place="generator",
        ),
        *_bots("move", place=("stay", "armoury", "stay")),
        you(_("Whoever did it has gone. Switch the generator on."), "act", deed="switch-on"),
        *_bots("act"),
        you(
            _(
                "Read your report: the needle of %(boris)s has made you a Thing, and you now win "
                "with him. %(ada)s is alone in the Lab. Go there.",
                ada=names(ADA),
                boris=names(BORIS),
            ),
            "move",
            place="lab",
        ),
        *_bots("move"),
        you(
            _(
                "Infect %(ada)s. If %(boris)s gets %(cleo)s too, nobody healthy is left.",
                ada=names(ADA),
                boris=names(BORIS),
                cleo=names(CLEO),
            ),
            "act",
            deed="infect",
            target=ADA,
        ),
        bot(ADA, "act"),
        bot(BORIS, "act", deed="infect", target=CLEO),
        bot(CLEO, "act"),
    ),
    farewell=_(
        "You have played both sides. With people, most of the game is talk: say where you were, "
        "and check it against what the others saw."
    ),
)
