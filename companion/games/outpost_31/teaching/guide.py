"""Outpost 31 for people who have read nothing."""

from companion.engine.guide import HARD, Chore, Guide, Picture, RoleCard, Term, Tip
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.actions.ideas import ThinkUp
from companion.games.outpost_31.meltdowns.contamination import Turning, WhoIsIsolated
from companion.games.outpost_31.meltdowns.meltdown import Reveal
from companion.games.outpost_31.things.exposure import ClaimMonsters
from companion.games.outpost_31.turn.card_play import PlayCard
from companion.games.outpost_31.turn.fire import FireSpreads
from companion.games.outpost_31.turn.moving import Walk
from companion.games.outpost_31.turn.turns import (
    MoveFirst,
    Pass,
    PlaceCounters,
    PutDown,
    Roll,
)

GUIDE = Guide(
    minutes=(90, 180),
    difficulty=HARD,
    best_with=(4, 5),
    bring=_("Bring nothing but a tablet, or print the map and counters from this app."),
    primer=(
        Picture(
            "crew",
            _("Who the monsters are"),
            _(
                "Each of you secretly holds a few of the camp’s men and dogs. Whoever holds a "
                "Thing card is a Thing-Player, and all of their characters are monsters."
            ),
        ),
        Picture(
            "flame",
            _("How the humans win"),
            _(
                "Kill every monster, and keep one of your own characters alive. Blood tests "
                "unmask them, and fire kills them."
            ),
        ),
        Picture(
            "monster",
            _("How the Things win"),
            _(
                "Leave every man dead, mad or a monster, or drive one monster to the coast. If "
                "you draw a Thing card, you join them in secret."
            ),
        ),
        Picture(
            "pile",
            _("A turn"),
            _(
                "Put one card face down, and roll to move any counters. When the middle pile gets "
                "too high it melts down, and all its cards happen."
            ),
        ),
    ),
    set_up=(
        Chore(_("Print the map and the counters from the kit."), {"map": "table"}),
        Chore(_("Print the deck from the kit, and cut it out."), {"cards": "real"}),
        Chore(_("Find a cup, and a few coins to use as markers."), {"map": "table"}),
        Chore(_("Sit so that nobody can see another player’s phone.")),
        Chore(_("Put the seats on the screen in the order in which you sit.")),
    ),
    roles={
        "human": RoleCard(
            _("Human-Player"),
            _("Every monster dies, and one of your characters survives."),
            _("Keep your men in company, and play weapon cards to put weapons on the map."),
        ),
        "thing": RoleCard(
            _("Thing-Player"),
            _("A monster drives to the coast, or all men are dead, mad or turned."),
            _("Your Thing card makes your characters monsters. Act human, and split the rest up."),
        ),
    },
    role_of=lambda secrets: "thing" if secrets.thing else "human",
    tips=(
        Tip(
            "roster",
            _(
                "The list of characters gives each man’s Strength and his home. Only your map "
                "shows where he is now."
            ),
            (PlaceCounters,),
            lambda view: view.map is None,
        ),
        Tip(
            "move",
            _(
                "Share the roll among any counters. One that has moved goes dim, and rests until "
                "all the others have moved too."
            ),
            (Walk,),
        ),
        Tip(
            "card",
            _(
                "A card that is played lies face down in the middle, and does nothing until the "
                "pile melts down. A discarded card does nothing at all."
            ),
            (PlayCard, PutDown),
        ),
        Tip(
            "roll",
            _(
                "A roll lets you move any counters, not only your own. A roll that is marked red "
                "sets off a meltdown, so you may choose not to roll."
            ),
            (Roll,),
        ),
        Tip(
            "act",
            _(
                "To make a character fight, test or escape, tap his name. Anybody may use any "
                "character, so that gives nothing away."
            ),
            (Pass,),
        ),
        Tip(
            "meltdown",
            _(
                "In a meltdown the middle pile is turned up, and all of its cards happen. The app "
                "takes you through them one by one."
            ),
            (MoveFirst, Reveal),
        ),
        Tip(
            "isolated",
            _(
                "Contamination lets a Thing-Player turn a character who is isolated. Tick "
                "everybody who is alone and unseen on the map."
            ),
            (WhoIsIsolated,),
        ),
        Tip(
            "sealed",
            _(
                "Every phone is asked the same thing, so that nobody can tell who the "
                "Thing-Players are. Answer even if you are human."
            ),
            (Turning, ClaimMonsters),
        ),
        Tip(
            "fire",
            _(
                "Fire spreads at the start of each turn, until somebody puts it out. Nobody may "
                "enter a burning area."
            ),
            (FireSpreads,),
        ),
        Tip(
            "idea",
            _("An idea gives the men a blood test, which shows whether a character is a monster."),
            (ThinkUp,),
        ),
    ),
    terms=(
        Term(
            _("Meltdown"),
            _(
                "The middle pile is turned up, and all of its cards happen. It comes when a roll "
                "plus the number of players is less than the pile."
            ),
        ),
        Term(
            _("Thing-Player"),
            _(
                "A player who holds a Thing card. Every character whom they hold is a monster, "
                "though it looks human."
            ),
        ),
        Term(
            _("Missing"),
            _(
                "Off the map, in the Missing box. Nobody can see a Missing character, and some "
                "cards bring him back."
            ),
        ),
        Term(_("Isolated"), _("Alone in his area, and in nobody’s sight.")),
        Term(
            _("Contamination"),
            _(
                "A card that lets Thing-Players turn their isolated characters. A turned one can "
                "show itself as a monster, and turn others."
            ),
        ),
        Term(
            _("Strength"),
            _(
                "The number beside a character’s name. He adds it to a die in a fight, and it "
                "guards him against fear and madness."
            ),
        ),
    ),
)
