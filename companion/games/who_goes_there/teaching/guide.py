"""Who Goes There? for people who have read nothing. The box teaches the rest."""

from companion.engine.guide import HARD, Chore, Guide, Picture, RoleCard, Term, Tip
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.boarding import Board, Vote
from companion.games.who_goes_there.clickers import Exchange
from companion.games.who_goes_there.departure import CountBonuses
from companion.games.who_goes_there.rounds import Food, Sleep, Turns
from companion.games.who_goes_there.vulnerable import Draw

GUIDE = Guide(
    minutes=(120, 180),
    difficulty=HARD,
    best_with=(4, 6),
    bring=_("Bring the boxed game."),
    primer=(
        Picture(
            "crew",
            _("You all begin human"),
            _(
                "Hunger, sleeping alone and attacks make you draw Vulnerable cards. One of the "
                "twelve infects you, and then you can infect others."
            ),
        ),
        Picture(
            "helicopter",
            _("How the humans win"),
            _(
                "Survive until the helicopter comes, after the last round. Fly out with six "
                "Bonuses for each human, and leave the infected behind."
            ),
        ),
        Picture(
            "monster",
            _("How the infected win"),
            _(
                "Be trusted, and get aboard. Your Bonuses count against the humans, and you win "
                "if they fall short."
            ),
        ),
        Picture(
            "box",
            _("A round"),
            _(
                "Take your turns on the board, by the box’s rulebook. The app counts the rounds, "
                "deals Vulnerable cards and passes infection in secret."
            ),
        ),
    ),
    set_up=(
        Chore(_("Lay out the board and the decks as the box’s rulebook says.")),
        Chore(_("Give everybody a character board.")),
        Chore(_("Leave the Vulnerable deck and the Clickers in the box."), {"cards": "phones"}),
        Chore(_("Shuffle the Vulnerable deck. The Clickers stay in the box."), {"cards": "real"}),
        Chore(_("Sit so that nobody can see another player’s phone.")),
    ),
    roles={
        "human": RoleCard(
            _("Human"),
            _("The humans fly out with enough Bonuses, after the last round."),
            _("Collect Bonuses, and do not bunk or trade with those who hold Vulnerable cards."),
        ),
        "infected": RoleCard(
            _("Infected"),
            _("One of the infected flies out, and the humans’ Bonuses fall short."),
            _("Bunk or trade with people. Your phone then asks whether to infect them."),
        ),
    },
    role_of=lambda secrets: secrets.status,
    tips=(
        Tip(
            "exposed",
            _(
                "Somebody holds a Vulnerable card, so they may be infected. Record it in the app "
                "when they trade, since they must pass a Clicker."
            ),
            (Turns,),
            lambda camp: camp.anyone_vulnerable,
        ),
        Tip(
            "turns",
            _(
                "Do what is listed under “Before the turns”, and then play on the board. When a "
                "card or a lost fight calls for a Vulnerable card, tap Draw."
            ),
            (Turns,),
        ),
        Tip(
            "food",
            _(
                "Whoever has no food draws a Vulnerable card. Each one is a small chance of being "
                "infected."
            ),
            (Food,),
        ),
        Tip(
            "sleep",
            _(
                "Sleeping alone costs a Vulnerable card. Sharing a bunk is safe, unless your "
                "bunkmate is infected."
            ),
            (Sleep,),
        ),
        Tip(
            "draw",
            _("Everybody sees how many Vulnerable cards you hold, and only you see their faces."),
            (Draw,),
        ),
        Tip(
            "clicker",
            _(
                "A Clicker is how the infection spreads. A human can send only Clean, and the "
                "infected choose."
            ),
            (Exchange,),
        ),
        Tip(
            "vote",
            _("The leader chooses who flies, so vote for a leader whom you believe to be human."),
            (Vote, Board),
        ),
        Tip(
            "bonuses",
            _(
                "The humans need six Bonuses for each human in the game. Those of the infected "
                "aboard are taken away."
            ),
            (CountBonuses,),
        ),
    ),
    terms=(
        Term(
            _("Vulnerable card"),
            _(
                "You draw one when you are hungry, sleep alone or lose to the Thing. Eleven are "
                "clean, and one infects you."
            ),
        ),
        Term(
            _("Clicker"),
            _(
                "A secret signal, Clean or Infected, from a player who holds a Vulnerable card. "
                "If you see Infected, you are infected too."
            ),
        ),
        Term(_("Host"), _("The player who holds the contaminated card.")),
        Term(
            _("Bonus"),
            _(
                "Points on your cards and in your tray. They count only for those who are on the "
                "helicopter."
            ),
        ),
        Term(_("Strike"), _("A wound. With three you are unconscious.")),
        Term(_("Caution"), _("A kind of Camp Event, which happens at the end of the round.")),
    ),
)
