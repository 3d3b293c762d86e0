"""Which claims about the board need a second device, and their words. They see only `Public`."""

from collections.abc import Iterable

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import roster
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.state import Public
from companion.games.outpost_31.things.taint import hits_expose

_COULD_END = _("This could end the game.")
_SHOWS_TAINT = _("This could show who is a monster.")
_SHOWS_FORM = _("This could give away a monster’s secret form.")


def so(claim: Text, consequence: Text) -> Text:
    return _("%(claim)s %(consequence)s", claim=claim, consequence=consequence)


def could_end(claim: Text) -> Text:
    return so(claim, _COULD_END)


def could_decide(claim: Text) -> Text:
    return so(claim, _("This could change who wins."))


def a_monster_surely_lives(public: Public, without: Iterable[str] = ()) -> bool:
    """While Death's victim lies unfound, he may be any of the Missing."""
    gone = {*without, *roster.having(public, Condition.DEAD)}
    if any(counter.corpse for counter in public.counters):
        gone.update(roster.having(public, Condition.MISSING))
    return not gone.issuperset((*public.strays, *public.monsters))


def death(public: Public, claim: Text, victims: Iterable[str]) -> Text | None:
    """Any man may be the last human, and anybody the last monster once none is known."""
    dead = set(roster.having(public, Condition.DEAD))
    dying = set(roster.with_captives(public, victims)) - dead
    a_man = any(who in MEN and who not in public.monsters for who in dying)
    if a_man or (dying and not a_monster_surely_lives(public, without=dying)):
        return could_end(claim)
    return None


def contact(public: Public, claim: Text, figures: Iterable[str]) -> Text | None:
    """How a claimed monster fights, burns or frightens depends on its form."""
    monsters = [public.monsters[who] for who in figures if who in public.monsters]
    return so(claim, _SHOWS_FORM) if any(each.keeper.claimed for each in monsters) else None


def destruction(public: Public, claim: Text, victims: Iterable[str]) -> Text | None:
    """By fire or the bulldozer, which some forms survive."""
    victims = list(victims)
    return death(public, claim, victims) or contact(public, claim, victims)


def lethal_hit(public: Public, claim: Text, targets: Iterable[str]) -> Text | None:
    """By a gun, a weapon or a monster. With the fixes it kills no monster, and exposes one."""
    targets = list(targets)
    hidden = [who for who in targets if who not in public.monsters]
    if ends := death(public, claim, hidden if public.fixes else targets):
        return ends
    if hidden and hits_expose(public) and not public.real_cards:
        return so(claim, _SHOWS_TAINT)
    return contact(public, claim, targets)


def madness(public: Public, claim: Text, who: str) -> Text | None:
    """The Missing may be dead, and the mauled will soon be monsters, so neither keeps it going."""
    lost = (Condition.MAD, Condition.MUTATING, Condition.SPIKED)
    sane = [each for each in roster.present(public, MEN) if not roster.has(public, each, *lost)]
    return could_end(claim) if who in MEN and set(sane) <= {who} else None
