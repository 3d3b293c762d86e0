"""What a player carries. An item is named by its place, so no form shows what he has."""

from collections.abc import Sequence

from companion.engine.fields import Option, Pick
from companion.engine.prompts import Answer
from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.nechto.data import CARDS, SLOTS, Kit
from companion.games.nechto.news import Event, News
from companion.games.nechto.phase import Phase
from companion.games.nechto.state import Item, Person

# A new card can be one more than fits.
_PLACES = tuple(Option(str(number), number) for number in range(1, SLOTS + 2))
# One wording for every reason, so that a glimpse of it shows nothing.
NOT_NOW = _("You cannot do that now, and nobody was told. Hold your report to see what you can.")


def slot_field(name: str, label: Text, most: int = len(_PLACES)) -> Pick:
    return Pick(name, label, _PLACES, 0, most, folded=True)


DROP = slot_field("drop", _("Drop something"))


def named(person: Person, answer: Answer, field: str) -> list[Item]:
    places = answer.numbers(field)
    if any(place > len(person.items) for place in places):
        raise Refusal(NOT_NOW)
    return [person.items[place - 1] for place in places]


def take_out(person: Person, items: Sequence[Item]) -> None:
    for item in items:
        person.items.remove(item)


def excess(person: Person) -> list[Item]:
    """What does not fit, if he chooses nothing: cards first, and the newest first."""
    newest_first = person.items[::-1]
    spare = sorted(newest_first, key=lambda item: item.kit in (Kit.GUN, Kit.FUEL))
    return spare[: max(0, len(spare) - person.slots)]


def drop(phase: Phase, seat: int, items: Sequence[Item]) -> None:
    take_out(phase.people[seat], items)
    for item in items:
        phase.tell(seat, News(Event.DROPPED, kit=item.kit, number=item.level))


def card(die: int) -> Item:
    return Item(*CARDS[die - 1])
