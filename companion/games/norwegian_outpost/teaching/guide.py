"""Norwegian Outpost for people who have read nothing. The boxes teach the rest."""

from companion.engine.guide import HARD, Chore, Guide, Picture, RoleCard, Term, Tip
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.finale.ufo import ChooseSector
from companion.games.norwegian_outpost.phases.blood_and_flashlight import Tests
from companion.games.norwegian_outpost.phases.contagion import Contagion
from companion.games.norwegian_outpost.phases.escapes import Boarding
from companion.games.norwegian_outpost.phases.meetings import Meetings
from companion.games.norwegian_outpost.phases.movement import Move
from companion.games.norwegian_outpost.rounds import RoundEnd

GUIDE = Guide(
    minutes=(60, 120),
    difficulty=HARD,
    best_with=(5, 8),
    bring=_("Bring The Thing: The Boardgame and this expansion."),
    primer=(
        Picture(
            "crew",
            _("One of you is the Alien"),
            _(
                "It looks like anybody else. Whoever shares a room with it may become an Alien "
                "too, and only they are told."
            ),
        ),
        Picture(
            "helicopter",
            _("How the Humans win"),
            _(
                "Repair a vehicle and leave, with no Alien aboard. Test blood and look at teeth "
                "to learn whom you can take."
            ),
        ),
        Picture(
            "monster",
            _("How the Aliens win"),
            _(
                "Leave with a Human or by air, freeze the base, or hold out until the Dog "
                "escapes. It runs one space each round."
            ),
        ),
        Picture(
            "box",
            _("A round"),
            _(
                "Move and work on the board, by the box’s rulebook. Tell the app who shared a "
                "room, and it passes the infection in secret."
            ),
        ),
    ),
    set_up=(
        Chore(
            _(
                "Lay out the expansion’s board as its rulebook says. The app lists the decks once "
                "you start."
            )
        ),
        Chore(_("Give everybody a Character Sheet.")),
        Chore(_("Leave the roles, Dental Records and infection tokens in the box.")),
        Chore(_("Leave the Action and Location Cards in the box too."), {"cards": "phones"}),
        Chore(_("Sit so that nobody can see another player’s phone.")),
    ),
    roles={
        "human": RoleCard(
            _("Human"),
            _("You leave the base in a vehicle that has no Alien aboard."),
            _("Repair a vehicle, avoid sharing rooms, and test people before you leave with them."),
        ),
        "alien": RoleCard(
            _("Alien"),
            _("You leave with a Human or by air, the base freezes or the Dog escapes."),
            _(
                "Share rooms and slip the others an Alien token. Sabotage when you will not be "
                "blamed."
            ),
        ),
    },
    role_of=lambda secrets: secrets.role if secrets.dealt else None,
    tips=(
        Tip(
            "meetings",
            _(
                "Sharing a room is how the infection spreads. Pick NPC for a player who is alone "
                "with one, since that is a risk too."
            ),
            (Meetings,),
        ),
        Tip(
            "move",
            _(
                "Each of you picks a room and hands in a card. The Leader then gives those cards "
                "out, without knowing whose they were."
            ),
            (Move,),
        ),
        Tip(
            "contagion",
            _(
                "Those who meet each draw one of the other’s two tokens. Only an Alien can offer "
                "an Alien token, and drawing it turns you."
            ),
            (Contagion,),
        ),
        Tip(
            "tests",
            _(
                "Blood shows a role. Fillings prove a Human, since an Alien cannot copy them, but "
                "Healthy Teeth prove nothing."
            ),
            (Tests,),
        ),
        Tip(
            "dog",
            _(
                "The Dog moves one space as each round ends. The Aliens win if it gets to the end "
                "of its track."
            ),
            (RoundEnd,),
        ),
        Tip(
            "boarding",
            _(
                "Everybody who boards shows their role. One Alien among the Humans wins it for "
                "the Aliens."
            ),
            (Boarding,),
        ),
        Tip(
            "ufo",
            _(
                "The Aliens need tokens to launch the UFO. Each sector that a Human holds takes "
                "one away from them."
            ),
            (ChooseSector,),
        ),
    ),
    terms=(
        Term(
            _("NPC"),
            _(
                "A character whom nobody plays. If you are alone with one, you draw a token that "
                "may infect you."
            ),
        ),
        Term(
            _("Leader"),
            _(
                "The player who turns up the round’s Action Cards, and says who carries each one "
                "out."
            ),
        ),
        Term(_("Filling"), _("An Alien cannot copy them. Whoever has Fillings is Human, for now.")),
        Term(_("Healthy Teeth"), _("Every Alien has them, and so do some Humans.")),
        Term(
            _("Dog"),
            _("It is an Alien, and it runs one space each round. The Aliens win if it escapes."),
        ),
    ),
)
