"""With real cards the app cannot tell who is a monster, so the players lay cards to show it."""

from companion.engine.prompts import Prompt
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.state import Public
from companion.games.outpost_31.table import Notice
from companion.games.outpost_31.things.taint import is_known_monster
from companion.games.outpost_31.words import name_of, yes_or_no


def takes_cards(public: Public, who: str) -> bool:
    return public.real_cards and not is_known_monster(public, who)


def card_shows(title: Text, who: str) -> Prompt:
    hint = _(
        "Everybody lays a card face down. A Thing-Player who holds %(who)s must lay that card, "
        "and all others lay their normal card. Shuffle them and turn them up.",
        who=name_of(who),
    )
    label = _("Is %(who)s among them?", who=name_of(who))
    shown = yes_or_no(label, _("Yes: a monster"), _("No: all normal"))
    return Prompt("card-shows", title, (shown,), hint=hint, undoable=True)


def take_them_back() -> Notice:
    """A pause in which a slip can be undone, where a die might otherwise be rolled at once."""
    return Notice(_("Take back your normal cards"))
