"""The cards that leave a hand in a turn: one face down, and equipment face up."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.components.cast import CAST, MEN
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.real_cards import real_deck
from companion.games.outpost_31.secrets import secrets
from companion.games.outpost_31.state import Claim, State
from companion.games.outpost_31.table import report
from companion.games.outpost_31.turn import hands, menus
from companion.games.outpost_31.turn.hands import HAND_SIZE, Way
from companion.games.outpost_31.words import name_of, one_of

# A card is named by its place, and every place is offered, so no button shows what a hand holds.
ALL_SLOTS = tuple(Option(str(number), number) for number in range(1, HAND_SIZE + len(CAST) + 1))
SLOTS = ALL_SLOTS[:HAND_SIZE]
WAYS = Choice(
    "to",
    _("Face down"),
    (
        Option(Way.MIDDLE, _("Play"), _("to the middle")),
        Option(Way.DISCARD, _("Discard"), _("under the deck")),
    ),
)
# One wording for every reason, so that a glimpse of it shows no side.
NOT_THAT = _("That will not do, and nobody was told. Hold your hand to see what may go.")


def _chosen(state: State, answer: Answer) -> str | None:
    hand, place = state.hands[state.public.seat], answer.number("slot")
    if place > HAND_SIZE:
        cards, place = hands.spare_cards(state, state.public.seat), place - HAND_SIZE
    else:
        cards = hand.cards
    return cards[place - 1] if place <= len(cards) else None


class PlayCard(Step[State], tag="play-card"):
    def ask(self, state: State) -> Ask | None:
        return Ask((state.public.seat,))

    def call(self, state: State) -> Text:
        return _("%(seat)s is choosing a card.", seat=names(state.public.seat))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        mine = secrets(state, state.public.seat)
        nothing = _("I have no card to play")
        return [
            Prompt(
                "card",
                _("Your turn: put a card down"),
                (Choice("slot", _("Card"), ALL_SLOTS), WAYS),
                hint=_(
                    "Play one card face down to the middle, where it waits for a meltdown. Or "
                    "discard one."
                ),
                secret=mine,
                menu=menus.for_a_turn(state, state.public.seat, mine),
            ),
            Prompt("no-card", nothing, button=nothing, aside=True, fallback=True),
        ]

    def check(self, state: State, answer: Answer) -> None:
        seat = state.public.seat
        if answer.prompt == "no-card":
            allowed = answer.skipped or not state.hands[seat].cards
        else:
            card = _chosen(state, answer)
            allowed = card is not None and answer.choice("to") in hands.ways(state, seat, card)
        if not allowed:
            raise Refusal(NOT_THAT)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, public, [answer] = play.state, play.state.public, answers
        if answer.prompt == "no-card":
            card, way = self._for_the_absent(play), Way.MIDDLE
        else:
            card, way = _chosen(state, answer), Way(answer.choice("to"))
        if card is None:
            play.announce(news.NO_CARD(seat=public.seat))
            return
        hands.put_down(play, public.seat, card, way)
        if way is Way.MIDDLE:
            play.announce(news.PLAYED(seat=public.seat, middle=public.middle))
        else:
            play.announce(news.DISCARDED(seat=public.seat))

    def _for_the_absent(self, play: Play[State]) -> str | None:
        """His duties are done unseen first: a discard in the open would show that he had one."""
        state, seat = play.state, play.state.public.seat
        for _redraw in range(2):
            while Way.DISCARD in (forced := hands.duties(state, seat)).values():
                hands.put_down(play, seat, next(iter(forced)), Way.DISCARD)
            cards = state.hands[seat].cards
            if playable := [each for each in cards if Way.MIDDLE in hands.ways(state, seat, each)]:
                return play.chance.one_of(playable)
            hands.draw_up(play, seat)
        return None


class ClaimEquipment(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if seat != public.seat:
            return []
        fields = (Pick("slots", _("Cards"), SLOTS, 1, HAND_SIZE), _for_whom(state))
        mine, men = secrets(state, seat), roster.present(public, MEN)
        hint = _("Play an equipment card face up, for a man who stands at one of its places.")
        menu = menus.for_equipment(state, seat, mine, men)
        return [
            Prompt("equip", _("Give a man equipment"), fields, hint=hint, secret=mine, menu=menu)
        ]

    def take(self, play: Play[State], answer: Answer) -> None:
        public, who = play.state.public, answer.choice("who")
        hand, places = play.state.hands[public.seat], answer.numbers("slots")
        cards = [card for place, card in enumerate(hand.cards, 1) if place in places]
        allowed = all(menus.may_claim(play.state, public.seat, card) for card in cards)
        if len(cards) < len(places) or not allowed:
            raise Refusal(NOT_THAT)
        for card in cards:
            hand.cards.remove(card)
        _claim(play, who, cards)


class ClaimRealEquipment(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat not in (None, state.public.seat):
            return []
        cards = real_deck.card_ticks(
            state, "cards", _("Played face up"), real_deck.by_name(Gear), 1
        )
        fields = (cards, _for_whom(state))
        return [Prompt("real-equip", _("Claim equipment"), fields, undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        cards = real_deck.cards_in(answer.values["cards"])
        real_deck.take(play.state, cards)
        _claim(play, answer.choice("who"), cards)


def _for_whom(state: State) -> Choice:
    label = _("For anybody who stands at a listed place")
    return one_of("who", label, roster.present(state.public, MEN))


def _claim(play: Play[State], who: str, cards: Sequence[str]) -> None:
    public = play.state.public
    if not all(menus.stands_right(public, who, card) for card in cards):
        raise Refusal(_("%(who)s is not at a place that the card names.", who=name_of(who)))
    public.claims += [Claim(who, Gear(card)) for card in cards]
    report(play, news.CLAIMED(who, what=cards, seat=public.seat))
