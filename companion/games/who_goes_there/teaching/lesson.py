"""The last three rounds: a card, a bunk, an infection and the helicopter."""

from companion.engine.lessons import Lesson, bot, you
from companion.engine.log import Infected
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.who_goes_there.data import Card
from companion.games.who_goes_there.rounds import BeginRound
from companion.games.who_goes_there.state import State

ADA, BORIS, CLEO = 1, 2, 3


def _arrange(play: Play[State]) -> None:
    state, public = play.state, play.state.public
    public.characters = ["garry", "kinner", "clark", "norris"]
    public.leader, public.round = CLEO, 12
    state.deck.remove(Card.CONTAMINATED)
    state.hands[BORIS].cards.append(Card.CONTAMINATED)
    public.cards_left -= 1
    play.record(Infected(BORIS, None, "deal", public.round))
    play.instead(BeginRound())


LESSON = Lesson(
    players=4,
    settings={"helicopter_die": "off"},
    arrange=_arrange,
    beats=(
        you(
            _(
                "It is late in a game, and you are still human. At a real table you would all "
                "take your turns on the board now. Begin the next round."
            ),
            "next-round",
        ),
        you(
            _("Everybody must eat, and you have no food. Tick your own name, and go on."),
            "food",
            hungry=0,
        ),
        you(
            _(
                "Going hungry costs a Vulnerable card. One of the twelve would infect you. Draw "
                "yours."
            ),
            "take-card",
        ),
        you(_("Hold the button to see your card, and then tap Done."), "look"),
        you(
            _("It was clean, but the others cannot know that. Begin the last round."), "next-round"
        ),
        you(
            _(
                "Sleeping alone costs another card. Bunk with %(boris)s, and let %(ada)s bunk "
                "with %(cleo)s.",
                ada=names(ADA),
                boris=names(BORIS),
                cleo=names(CLEO),
            ),
            "sleep",
            bunks=("0-2", "1-3"),
        ),
        you(
            _(
                "You both hold a Vulnerable card, so each passes the other a Clicker. You are "
                "human, so send Clean."
            ),
            "clicker",
            setting="clean",
        ),
        bot(BORIS, "clicker", setting="infected"),
        bot(BORIS, "look"),
        you(
            _(
                "Hold the button to see what %(boris)s sent you, and then tap Done.",
                boris=names(BORIS),
            ),
            "look",
        ),
        you(
            _(
                "You are infected, and now you win with %(boris)s. Spread it: under Trade, give "
                "cards to %(ada)s.",
                ada=names(ADA),
                boris=names(BORIS),
            ),
            "trade-give",
            partner=ADA,
        ),
        you(_("This time you can choose. Send Infected."), "clicker", setting="infected"),
        bot(ADA, "dodge", dodge="take"),
        bot(ADA, "look"),
        you(
            _(
                "%(ada)s is infected too. The rounds are over, so go to the helicopter.",
                ada=names(ADA),
            ),
            "next-round",
        ),
        you(
            _(
                "%(cleo)s leads, and chooses who flies. She likes you, so trust her.",
                cleo=names(CLEO),
            ),
            "vote",
            ballot="trust",
        ),
        bot(ADA, "vote", ballot="trust"),
        bot(BORIS, "vote", ballot="trust"),
        bot(CLEO, "board", passengers=(0, ADA)),
        you(
            _(
                "You are aboard, and %(boris)s is left behind. Shut the door, and see who "
                "everybody is.",
                boris=names(BORIS),
            ),
            "reveal",
        ),
        you(_("Every secret is out. Go on to the scoring."), "after-reveal"),
        you(
            _("Enter the Bonuses on your cards: you have 4. Yours count against the humans."),
            "bonuses",
            cards=4,
        ),
        bot(ADA, "bonuses", cards=2),
        bot(CLEO, "bonuses", cards=9),
        you(_("The one human needs 6, and has 9 less your 4 and 2. Take off."), "take-off"),
    ),
    farewell=_(
        "You have played both sides, and that is all that the app does. Moving, searching and "
        "building are in the box’s rulebook."
    ),
)
