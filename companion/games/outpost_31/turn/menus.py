"""A hand as its held panel offers it: each card, and in words what it can do now."""

from collections.abc import Sequence

from companion.engine.menus import Button, Item, button
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.cards import CARDS, THINGS_DISCARD, Suit
from companion.games.outpost_31.components.equipment import EQUIPMENT, Gear
from companion.games.outpost_31.secrets import Secrets
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.turn.hands import HAND_SIZE, Way, spare_cards, ways
from companion.games.outpost_31.words import name_of

_MUST = {Way.MIDDLE: _("must play"), Way.DISCARD: _("must discard")}


def for_a_turn(state: State, seat: int, mine: Secrets) -> list[Item]:
    menu = [
        Item(
            str(slot),
            card.name,
            _MUST[card.duty] if card.duty else None,
            [_put_down(card.name, slot, way, _result(card.suit, way)) for way in card.ways],
            face=card,
        )
        for slot, card in enumerate(mine.cards, 1)
    ]
    spare = [
        _put_down(CARDS[card].name, slot, way)
        for slot, card in enumerate(spare_cards(state, seat), HAND_SIZE + 1)
        for way in ways(state, seat, card)
    ]
    # Every panel has this line, so that none is longer for holding a spare Thing card.
    note = _("A character whose card you give up is no longer yours.")
    return [*menu, Item("characters", _("Give up a character instead"), note, spare)]


def _put_down(name: Text, slot: int, way: Way, result: Text | None = None) -> Button:
    words = (
        _("Play: %(card)s", card=name) if way is Way.MIDDLE else _("Discard: %(card)s", card=name)
    )
    return button(words, result, slot=slot, to=way)


def _result(suit: Suit, way: Way) -> Text:
    if way is Way.DISCARD:
        return _("It goes under the deck, unseen.")
    if suit is Suit.EQUIPMENT:
        return _("At the next meltdown it appears on the map, for anybody to take.")
    return _("It happens at the next meltdown.")


def may_claim(state: State, seat: int, card: str) -> bool:
    return card in EQUIPMENT and not (state.hands[seat].things and card in THINGS_DISCARD)


def stands_right(public: Public, who: str, card: str) -> bool:
    """For claiming this equipment. With a real map, that is for the table to see."""
    return not public.board or survey.is_at(public, who, *EQUIPMENT[Gear(card)].places)


def for_equipment(state: State, seat: int, mine: Secrets, men: Sequence[str]) -> list[Item]:
    cards = enumerate(zip(state.hands[seat].cards, mine.cards, strict=True), 1)
    menu = [
        Item(
            str(slot),
            card.name,
            buttons=[
                button(name_of(who), slots=slot, who=who)
                for who in men
                if stands_right(state.public, who, key)
            ]
            if may_claim(state, seat, key)
            else (),
            face=card,
        )
        for slot, (key, card) in cards
    ]
    return menu or [Item("none", _("You have no cards."))]
