"""The Action Deck and the hands, when the phones hold them."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.menus import Item, at_once, button
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import HAND, HUNGRY_HAND, LABELS, LARGEST_HAND, Action
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import State
from companion.games.norwegian_outpost.view import secrets


def deal(play: Play[State]) -> None:
    mix = play.state.public.mix
    play.state.deck = play.chance.shuffled(card for card in mix for _copy in range(mix[card]))
    refill(play)


def draw(play: Play[State]) -> Action:
    state = play.state
    if not state.deck:
        for hand in state.hands:
            state.discards, hand.set_aside = state.discards + hand.set_aside, []
        state.deck, state.discards = play.chance.shuffled(state.discards), []
    return state.deck.pop(0)


def refill(play: Play[State]) -> None:
    state = play.state
    for seat in state.public.in_play:
        cards = state.hands[seat].cards
        while len(cards) < (HUNGRY_HAND if state.public.hungry else HAND):
            cards.append(draw(play))


def card_field(state: State, seat: int, label: Text) -> Choice:
    """By place in the hand, so that the buttons say nothing about the cards."""
    places = range(1, len(state.hands[seat].cards) + 1)
    options = tuple(Option(str(place), _("Card %(place)s", place=place)) for place in places)
    return Choice("card", label, options, "1")


def hand_menu(state: State, seat: int, then: Choice | None = None) -> list[Item]:
    """Each card takes one tap, or else opens to the options of the field that goes with it."""
    menu = []
    for place, card in enumerate(state.hands[seat].cards, 1):
        if then is None:
            menu.append(at_once(str(place), button(LABELS[card], card=place), face=card))
            continue
        buttons = [
            button(each.label, each.note, card=place, **{then.name: each.value})
            for each in then.options
            if each.enabled
        ]
        menu.append(Item(str(place), LABELS[card], then.label, buttons, face=card))
    return menu


def chosen_card(state: State, seat: int, answer: Answer) -> Action:
    """Takes it out of the hand."""
    return state.hands[seat].cards.pop(answer.number("card") - 1)


class CardEffect(Offer[State]):
    """For whatever on the real components makes a player draw or discard."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if state.public.rules.real_cards or busy or seat not in state.public.in_play:
            return []
        assert seat is not None
        field = card_field(state, seat, _("Discard"))
        title, menu = _("Discard an Action Card"), hand_menu(state, seat)
        prompts = [Prompt("discard", title, (field,), secret=secrets(state, seat), menu=menu)]
        if len(state.hands[seat].cards) < LARGEST_HAND:
            hint = _("Only when a rule or a card says so. It goes in the log.")
            prompts.append(Prompt("draw", _("Draw an Action Card"), (), _("Draw"), hint))
        return prompts

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt != "draw":
            return None
        assert answer.seat is not None
        return _(
            "A rule or a card lets %(who)s draw an Action Card. They will see it.",
            who=names(answer.seat),
        )

    def take(self, play: Play[State], answer: Answer) -> None:
        state, seat = play.state, answer.seat
        assert seat is not None
        if answer.prompt == "draw":
            state.hands[seat].cards.append(draw(play))
            play.announce(News(Event.DREW_CARD, (seat,)))
        else:
            state.discards.append(chosen_card(state, seat, answer))
            play.announce(News(Event.DISCARDED, (seat,)))
