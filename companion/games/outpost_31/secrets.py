"""What one seat alone may know."""

from functools import cache

import msgspec

from companion.engine.text import Text, Words
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.cards import CARDS, COMBINATIONS, Suit, picture_of
from companion.games.outpost_31.components.matrices import Sheet, sheet
from companion.games.outpost_31.components.places import PLACES
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.roster import has
from companion.games.outpost_31.state import State
from companion.games.outpost_31.things.taint import has_turned
from companion.games.outpost_31.turn.hands import Way, duties, ways
from companion.games.outpost_31.words import listed, name_of, named


class HeldCard(msgspec.Struct):
    key: str
    picture: str
    suit: Suit
    name: Text
    effect: Text
    # Where equipment is claimed, or what an event combines with.
    extra: Text | None
    ways: tuple[Way, ...]
    duty: Way | None


class HeldCharacter(msgspec.Struct):
    key: str
    name: Text
    turned: bool
    dead: bool


class Placed(msgspec.Struct):
    number: int
    name: Text
    corpse: bool


class Secrets(msgspec.Struct):
    thing: bool
    drew: Words | None
    changed: bool
    cards: list[HeldCard]
    characters: list[HeldCharacter]
    counters: list[Placed]
    forms: list[tuple[Text, Sheet]]
    # His side and characters are then only what he has said.
    real_cards: bool


@cache
def _extra(key: str) -> Text | None:
    if places := CARDS[key].places:
        return _("Claim at: %(places)s", places=listed(PLACES[place] for place in places))
    pairs = [each.cards for each in COMBINATIONS.values() if key in each.cards]
    partners = [other for pair in pairs for other in pair if other != key]
    return _("Combines with: %(cards)s", cards=named(partners)) if partners else None


def _held(state: State, seat: int, key: str) -> HeldCard:
    card = CARDS[key]
    duty = duties(state, seat).get(key)
    return HeldCard(
        key,
        picture_of(key),
        card.suit,
        card.name,
        card.effect,
        _extra(key),
        ways(state, seat, key),
        duty,
    )


def _character(state: State, seat: int, who: str) -> HeldCharacter:
    dead = has(state.public, who, Condition.DEAD) and not state.public.real_cards
    return HeldCharacter(who, name_of(who), has_turned(state, seat, who), dead)


def secrets(state: State, seat: int) -> Secrets:
    public, hand = state.public, state.hands[seat]
    return Secrets(
        thing=hand.things > 0,
        drew=named(hand.drew) if hand.drew else None,
        changed=hand.changed,
        cards=[_held(state, seat, key) for key in hand.cards],
        characters=[_character(state, seat, who) for who in hand.characters],
        counters=[
            Placed(each.number, name_of(state.face_down[each.number]), each.corpse)
            for each in public.counters
            if each.placer == seat
        ],
        forms=[
            (name_of(who), sheet(state.bodies[who].form, state.bodies[who].strength))
            for who, each in public.monsters.items()
            if each.keeper.claimed and each.keeper.seat == seat
        ],
        real_cards=public.real_cards,
    )
