"""Nechto for people who have read nothing."""

from companion.engine.guide import MEDIUM, Chore, Guide, Picture, RoleCard, Term, Tip
from companion.engine.text import gettext_noop as _
from companion.games.nechto.acting import Act
from companion.games.nechto.moving import Move
from companion.games.nechto.view import Secrets


def _role_of(secrets: Secrets) -> str:
    return "thing" if secrets.thing else "incubator" if secrets.feels_it else "healthy"


GUIDE = Guide(
    minutes=(30, 60),
    difficulty=MEDIUM,
    best_with=(7, 10),
    bring=_("Bring only phones."),
    primer=(
        Picture(
            "crew",
            _("One of you is the Thing"),
            _(
                "You are snowed in at a polar station. One of you only looks human. Whoever it "
                "infects becomes a Thing three turns later."
            ),
        ),
        Picture(
            "flame",
            _("How the healthy win"),
            _(
                "Test blood to find the infected. Shoot a Thing down, and burn it with fuel. Or "
                "fuel the helicopter, and fly out in clear weather."
            ),
        ),
        Picture(
            "monster",
            _("How the Thing wins"),
            _("Infect or kill everybody, fly out, or stay hidden until the rescuers come."),
        ),
        Picture(
            "plan",
            _("A turn"),
            _(
                "Everybody picks a room in secret, and then one thing to do there. You learn only "
                "what you could see. Talk and lie freely."
            ),
        ),
    ),
    set_up=(
        Chore(_("Sit so that nobody can see another player’s phone.")),
        Chore(_("Agree that nobody shows their screen, even when dead.")),
        Chore(_("Put the shared screen, if you have one, where all can read it.")),
    ),
    roles={
        "healthy": RoleCard(
            _("Healthy human"),
            _("The infected all die before the rescuers come, or you fly out."),
            _("Draw somebody’s blood, and test it in the Lab next turn. Then get a gun."),
        ),
        "incubator": RoleCard(
            _("Infected"),
            _("Nobody healthy is left, or one of the infected gets out."),
            _("You will soon be a Thing. Stay alive until then, and let nobody test your blood."),
        ),
        "thing": RoleCard(
            _("Thing"),
            _("Nobody healthy is left, or one of the infected gets out."),
            _("Offer to test somebody’s blood, and infect them with the needle as you draw it."),
        ),
    },
    role_of=_role_of,
    tips=(
        Tip(
            "dark",
            _(
                "The power is off, so the station cools by 10° a turn and −30° kills. Somebody "
                "must go to the Generator and start it."
            ),
            (Move, Act),
            lambda view: not view.lit,
        ),
        Tip(
            "clear",
            _(
                "The weather is clear, so the helicopter can fly. It needs two loads of fuel, and "
                "then two turns to take off."
            ),
            (Move, Act),
            lambda view: view.clear,
        ),
        Tip(
            "move",
            _(
                "Everybody moves at once, and any room is one move away. Only those who are in "
                "the same room see each other."
            ),
            (Move,),
        ),
        Tip(
            "act",
            _(
                "Each phone lists what can be done in its room. To take somebody’s blood, ask "
                "them aloud to allow it on their phone."
            ),
            (Act,),
        ),
    ),
    terms=(
        Term(
            _("Incubator"),
            _(
                "Somebody who has been infected, and becomes a Thing three turns later. They may "
                "not know it."
            ),
        ),
        Term(
            _("Sample"),
            _(
                "Blood that you have drawn from somebody. Tested in the Lab, it shows whether "
                "they were infected."
            ),
        ),
        Term(
            _("Generator"),
            _(
                "It lights and heats the station. Without it the rooms are dark, and the cold "
                "kills in five turns."
            ),
        ),
        Term(
            _("Helicopter"),
            _(
                "It is in the Hangar, and flies once. It needs two loads of fuel, and it crashes "
                "in a storm."
            ),
        ),
        Term(
            _("Rescuers"),
            _(
                "They end the game after its last turn. The Thing wins if anybody infected is "
                "still hidden then."
            ),
        ),
    ),
    preset={"clock": "180"},
)
