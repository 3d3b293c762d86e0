"""The card game for people who have read nothing."""

from companion.engine.guide import EASY, Chore, Guide, Picture, RoleCard, Term, Tip
from companion.engine.text import gettext_noop as _
from companion.games.card_game.duel import Defend
from companion.games.card_game.fire import Burned
from companion.games.card_game.real.checks import Seal
from companion.games.card_game.real.sightings import LastSeal
from companion.games.card_game.secrets import Secrets
from companion.games.card_game.showdown import Join, OpenFire, Strike
from companion.games.card_game.turns import Turn


def _role_of(secrets: Secrets | LastSeal) -> str | None:
    """With a real pack, a seal may be out of date by the next draw."""
    return secrets.nature if isinstance(secrets, Secrets) else None


GUIDE = Guide(
    minutes=(20, 40),
    difficulty=EASY,
    best_with=(5, 7),
    bring=_("Bring only phones, or an ordinary pack."),
    primer=(
        Picture(
            "crew",
            _("Some of you are monsters"),
            _(
                "Each of you holds five cards. Hearts are a human’s lives. With no heart you are "
                "a monster, whose lives are spades."
            ),
        ),
        Picture(
            "flame",
            _("How the humans win"),
            _(
                "Kill every monster. Accuse somebody with a club, and then burn them with a "
                "higher diamond. Each burn costs them one life."
            ),
        ),
        Picture(
            "monster",
            _("How the monsters win"),
            _(
                "Leave no human. Get the humans to burn each other, and then call a showdown and "
                "attack."
            ),
        ),
        Picture(
            "cards",
            _("A turn"),
            _(
                "You draw one card, and then discard one or play one on somebody. Talk, accuse "
                "and lie as you like."
            ),
        ),
    ),
    set_up=(
        Chore(_("Sit so that nobody can see another player’s phone.")),
        Chore(_("Put the seats on the screen in the order in which you sit.")),
        Chore(
            _("Shuffle a pack with one joker, or two jokers for six players or more."),
            {"cards": "real"},
        ),
    ),
    roles={
        "human": RoleCard(
            _("Human"),
            _("Every monster dies. Each heart is one life."),
            _("Accuse a suspect with a club, and then burn them with a higher diamond."),
        ),
        "infected": RoleCard(
            _("Infected"),
            _("You are still human, so every monster must die."),
            _("You can change sides: discard your last heart, and you are a monster."),
        ),
        "monster": RoleCard(
            _("Monster"),
            _("No human is left alive. Each spade is one life."),
            _("Accuse humans so that they burn each other, and save spades for a showdown."),
        ),
    },
    role_of=_role_of,
    tips=(
        Tip(
            "jeopardy",
            _(
                "Only the last player to be accused is in jeopardy. On your turn, burn them with "
                "a diamond above their lowest club. To get out of it, accuse somebody else."
            ),
            (Turn,),
            lambda ring: any(player.jeopardy for player in ring.players),
        ),
        Tip(
            "turn",
            _(
                "On a turn you draw a card and put one down. A club accuses somebody, and play "
                "jumps to them."
            ),
            (Turn,),
        ),
        Tip(
            "burned",
            _(
                "A burn costs a heart or a spade, face down. A human dies with their last heart, "
                "and a monster with its last spade."
            ),
            (Burned,),
        ),
        Tip(
            "join",
            _(
                "A monster has called a showdown, and other monsters may join it. If only one "
                "player stays hidden, the monsters win."
            ),
            (Join,),
        ),
        Tip(
            "open-fire",
            _(
                "In a showdown any diamond kills a revealed monster. If it survives, it strikes "
                "back."
            ),
            (OpenFire,),
        ),
        Tip(
            "strike",
            _(
                "A monster that survives may kill a player with a diamond, or attack with spades. "
                "Each spade must be met with a heart."
            ),
            (Strike, Defend),
        ),
        Tip(
            "seal",
            _(
                "Tell your phone truly which side your cards put you on. The table hears only "
                "whether to play on."
            ),
            (Seal,),
        ),
    ),
    terms=(
        Term(
            _("Jeopardy"),
            _("The last player to be accused with a club is in jeopardy. Only they can be burned."),
        ),
        Term(
            _("Showdown"),
            _(
                "A monster shows itself on its turn. The others may burn it, and if it lives it "
                "attacks."
            ),
        ),
        Term(
            _("Joker"),
            _(
                "It infects you. You stay human until you discard your last heart, and then you "
                "are a monster."
            ),
        ),
    ),
)
