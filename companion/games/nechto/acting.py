"""The second phase of a turn: sealed actions, resolved kind by kind."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.nechto import blood, fighting, nightfall, slots, work
from companion.games.nechto.data import AIMED, DEEDS, HELPS, Deed, Kit
from companion.games.nechto.legal import is_idle, is_possible_without
from companion.games.nechto.menus import REPEAT, for_acting
from companion.games.nechto.moving import Move
from companion.games.nechto.news import Event, News
from companion.games.nechto.orders import Orders
from companion.games.nechto.phase import Phase
from companion.games.nechto.state import Item, Order, Person, State
from companion.games.nechto.view import secrets

NOBODY = "nobody"
_WAIT, *_OTHERS = (Option(deed, name) for deed, name in DEEDS.items())
WHAT = Choice("deed", _("What you do"), (_WAIT, Option(REPEAT, _("Repeat")), *_OTHERS), Deed.WAIT)
NO_TARGET = Option(NOBODY, _("Nobody"))
CARD = slots.slot_field("card", _("Play a card"), most=1)


def _order(state: State, seat: int, answer: Answer) -> Order:
    if answer.choice("deed") == REPEAT:
        return state.people[seat].last
    deed, target = Deed(answer.choice("deed")), answer.choice("target")
    return Order(deed, int(target) if deed in AIMED and target != NOBODY else None)


def _cards_and_dropped(person: Person, answer: Answer, deed: Deed) -> tuple[list[Item], list[Item]]:
    """A card that does not go with the order is kept, and one that is played is not dropped too."""
    cards, dropped = (slots.named(person, answer, name) for name in ("card", "drop"))
    cards = [card for card in cards if card.kit is Kit.DEFENCE or deed in HELPS.get(card.kit, ())]
    return cards, [item for item in dropped if not any(item is card for card in cards)]


class Act(Step[State], tag="act"):
    def ask(self, state: State) -> Ask | None:
        return Ask(tuple(state.living), amendable=True)

    def call(self, state: State) -> Text:
        return _("Turn %(turn)s: everybody acts.", turn=state.public.turn)

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        living = [each for each in state.living if each != seat]
        others = seat_options(living)
        allowed = tuple(str(each) for each in living if each in state.people[seat].consent)
        label = _(
            "Who may draw your blood? This does not use your turn, and it lasts until you change "
            "it."
        )
        consent = Pick("consent", label, others, 0, len(others), allowed, folded=True)
        target = Choice("target", _("Whom"), (NO_TARGET, *others), NOBODY)
        return [
            Prompt(
                "act",
                _("Turn %(turn)s: what do you do?", turn=state.public.turn),
                (consent, CARD, slots.DROP, target, WHAT),
                hint=_("See who is in the room with you, and pick one thing to do there."),
                secret=secrets(state, seat),
                menu=for_acting(state, seat, consent, CARD),
            )
        ]

    def check(self, state: State, answer: Answer) -> None:
        seat = answer.seat
        assert seat is not None
        person, order = state.people[seat], _order(state, seat, answer)
        if order.deed in AIMED and order.target is None:
            raise Refusal(_("Choose somebody to do that to."))
        chosen = slots.named(person, answer, "card")
        playable = person.carded_at < state.public.turn and all(
            card.kit is Kit.DEFENCE or card.kit in HELPS for card in chosen
        )
        cards, dropped = _cards_and_dropped(person, answer, order.deed)
        # The same for a Thing and a human, or a refusal would be a free test.
        possible = is_possible_without(state, seat, order, [*cards, *dropped])
        if (chosen and not playable) or not (possible or state.is_paralysed(seat)):
            raise Refusal(slots.NOT_NOW)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        phase, state = Phase(play), play.state
        orders, state.public.news = Orders(phase), []
        for answer in answers:
            assert answer.seat is not None
            _lock(orders, answer.seat, answer)
        before = state.living
        fighting.burnings(orders)
        fighting.shots_and_attacks(orders)
        blood.infections_and_draws(orders)
        work.jobs(orders)
        work.launch(orders)
        orders.lapse()
        nightfall.end_the_turn(phase, before)
        phase.deliver()
        if state.public.ending is None:
            play.then(Move(), Act())


def _lock(orders: Orders, seat: int, answer: Answer) -> None:
    phase = orders.phase
    state, person = phase.state, phase.people[seat]
    if answer.skipped:
        phase.tell(seat, News(Event.TOO_LATE))
        return
    order = person.last = _order(state, seat, answer)
    cards, dropped = _cards_and_dropped(person, answer, order.deed)
    person.consent = list(answer.numbers("consent"))
    slots.take_out(person, cards)
    slots.drop(phase, seat, dropped)
    if cards:
        orders.cards[seat] = cards[0]
    if order.deed is Deed.WAIT:
        return
    if is_idle(state, seat, order.deed):
        phase.tell(seat, News(Event.IN_VAIN, deed=order.deed))
        return
    orders.pending[seat] = order
    whom = () if order.target is None else (order.target,)
    event = Event.AIMED if whom else Event.ORDERED
    phase.play.record(News(event, (seat,), whom, places=(person.place,), deed=order.deed))
