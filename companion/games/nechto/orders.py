"""The locked actions of one turn, handed out in an order that favours no seat."""

from collections.abc import Iterator

from companion.games.nechto.data import Deed, Kit
from companion.games.nechto.legal import is_possible
from companion.games.nechto.news import Event, News
from companion.games.nechto.phase import Phase
from companion.games.nechto.state import Item, Order


class Orders:
    def __init__(self, phase: Phase) -> None:
        self.phase = phase
        self.pending: dict[int, Order] = {}
        self.cards: dict[int, Item] = {}

    def bonus(self, seat: int, kit: Kit) -> int:
        card = self.cards.get(seat)
        return card.level if card and card.kit is kit else 0

    def of(self, *deeds: Deed) -> Iterator[tuple[int, Order]]:
        """Each is judged as its moment comes: the dead, the paralysed and the too late lose it."""
        state = self.phase.state
        for seat in self.phase.play.chance.shuffled(range(len(state.people))):
            order = self.pending.get(seat)
            able = seat in state.living and not state.is_paralysed(seat)
            if order and order.deed in deeds and able and is_possible(state, seat, order):
                del self.pending[seat]
                yield seat, order

    def fail(self, seat: int, deed: Deed) -> None:
        self.phase.tell(seat, News(Event.IN_VAIN, deed=deed))

    def forfeit(self, seat: int) -> None:
        if order := self.pending.pop(seat, None):
            self.fail(seat, order.deed)

    def lapse(self) -> None:
        for seat in list(self.pending):
            self.forfeit(seat)
