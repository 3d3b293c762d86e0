"""A secret that stays on one phone until its owner taps Done."""

from collections.abc import Sequence

from companion.engine.common_steps import LookAlone
from companion.engine.prompts import Prompt
from companion.engine.stored import Stored
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.data import Card, Contact, Setting, Status
from companion.games.who_goes_there.state import State


class OwnCard(Stored, tag="own-card"):
    card: Card

    @property
    def cards(self) -> tuple[Card]:
        return (self.card,)

    def caption(self) -> tuple[Text, Text]:
        return (
            _("Your Vulnerable card"),
            _(
                "Shield your phone. A clean card does nothing. Only the contaminated one would "
                "infect you, and make you the Host."
            ),
        )


class Clicker(Stored, tag="clicker"):
    giver: int
    contact: Contact
    setting: Setting

    def caption(self) -> tuple[Text, Text]:
        why = {
            Contact.BUNK: _("You bunk together."),
            Contact.TRADE: _("You took their cards."),
            Contact.REVIVE: _("They Revived you."),
            Contact.CARD: _("A card ordered this pass."),
        }[self.contact]
        return (
            _("Clicker from %(who)s", who=names(self.giver)),
            _("%(why)s If it shows Infected, so are you from now on.", why=why),
        )


class Blood(Stored, tag="blood"):
    tested: int
    status: Status

    def caption(self) -> tuple[Text, Text]:
        return (
            _("Blood Test of %(who)s", who=names(self.tested)),
            _("You took the test together. It cannot lie, and it infects nobody."),
        )


class ShownCards(Stored, tag="shown-cards"):
    tested: int
    cards: tuple[Card, ...]

    def caption(self) -> tuple[Text, Text]:
        return (
            _("Host Test of %(who)s", who=names(self.tested)),
            _("They show you their Vulnerable cards. A player with clean cards may be infected."),
        )


class Look(LookAlone[State], tag="look"):
    secret: OwnCard | Clicker | Blood | ShownCards

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title, why = self.secret.caption()
        return [Prompt("look", title, (), _("Done"), why, self.secret, keeps_undo=True)]
