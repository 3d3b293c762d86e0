"""A hand as its held panel offers it: each card, and in words what it can do now."""

from collections.abc import Iterator

from companion.engine.common_steps import clockwise
from companion.engine.menus import Button, Item, button
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game import hands
from companion.games.card_game.cards import Card, Suit, named, suit
from companion.games.card_game.secrets import Secrets, Use, hits
from companion.games.card_game.state import State

DISCARD, SHOWDOWN = "discard", "showdown"
_GOOD_FOR = {
    Use.KEEP: _("must keep"),
    Use.FORCED: _("must discard"),
    Use.LAST_HEART: _("turns you"),
    Use.ACCUSE: _("accuses"),
    Use.BURN: _("burns"),
    Use.DISCARD: _("can discard"),
}


def may_play(state: State, seat: int, card: Card, to: str) -> bool:
    hand = state.hands[seat]
    if to in (DISCARD, SHOWDOWN):
        # A lone card that must be kept may be picked. It stays, and the turn passes.
        free = hands.discardable(hand) or hand.cards
        return card in free and (to == DISCARD or hands.monster_without(hand, card))
    in_reach = suit(card) is Suit.CLUB or int(to) == state.public.jeopardy
    return card in hands.playable(hand) and in_reach


def for_a_turn(state: State, mine: Secrets) -> list[Item]:
    cards = enumerate(zip(state.hands[mine.seat].cards, mine.cards, strict=True), 1)
    return [
        Item(
            str(slot),
            named(card),
            _GOOD_FOR[held.use],
            [*_plays(state, mine.seat, slot)],
            face=held,
        )
        for slot, (card, held) in cards
    ]


def _plays(state: State, seat: int, slot: int) -> Iterator[Button]:
    card = state.hands[seat].cards[slot - 1]
    others = map(str, clockwise(state.public.living, seat)[1:])
    for to in (*others, DISCARD, SHOWDOWN):
        if may_play(state, seat, card, to):
            yield button(*_in_words(state, seat, card, to), slot=slot, to=to)


def _in_words(state: State, seat: int, card: Card, to: str) -> tuple[Text, Text | None]:
    hand, name = state.hands[seat], named(card)
    if to == SHOWDOWN:
        return _("Call a showdown"), _("You show that you are a monster. Hiss out loud!")
    if to == DISCARD and not hands.discardable(hand):
        return _("Keep the %(card)s, and pass", card=name), None
    if to == DISCARD:
        turns = not hand.monster and hands.monster_without(hand, card)
        return _("Discard the %(card)s", card=name), _("You become a monster.") if turns else None
    who = names(int(to))
    if suit(card) is Suit.CLUB:
        return _("Accuse %(who)s with the %(card)s", who=who, card=name), None
    result = (
        _("It will hit.")
        if hits(state.public, card, int(to))
        else _("It is too low, and will miss.")
    )
    return _("Burn %(who)s with the %(card)s", who=who, card=name), result


def for_a_burn(state: State, mine: Secrets) -> list[Item]:
    hand, menu = state.hands[mine.seat], []
    life = hand.of(Suit.SPADE if hand.monster else Suit.HEART)
    for slot, (card, held) in enumerate(zip(hand.cards, mine.cards, strict=True), 1):
        result = _("You die.") if life in ([], [card]) else _("You live.")
        give_up = button(_("Give up the %(card)s", card=named(card)), result, slot=slot)
        note, buttons = (Use.DISCARD, [give_up]) if held.burnable else (Use.KEEP, [])
        menu.append(Item(str(slot), named(card), _GOOD_FOR[note], buttons, face=held))
    return menu
