"""What a player's held panel offers: only what he can do now, with a line on each."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from companion.engine.fields import Option, Pick, seat_options
from companion.engine.menus import Button, Item, at_once, button, padded
from companion.engine.text import commas, names
from companion.engine.text import gettext_noop as _
from companion.games.nechto.data import AIMED, DEEDS, HELPS, OUTDOORS, PLACES, Deed, Kit, Place
from companion.games.nechto.legal import is_idle, is_possible, is_possible_without, useless_work
from companion.games.nechto.news import kit_name
from companion.games.nechto.state import Order, Person, State

STAY, REPEAT = "stay", "repeat"
# Besides waiting. Only an armed Thing at a machine has more.
VERBS_SHOWN = 7
# In the order of the plan.
_GOOD_FOR = {
    **dict.fromkeys(OUTDOORS, _("outdoors")),
    Place.LAB: _("blood tests"),
    Place.ARMOURY: _("guns"),
    Place.HANGAR: _("the helicopter"),
    Place.QUARTERS: _("a place to meet"),
    Place.FOOD_STORE: _("food"),
    Place.FUEL_STORE: _("fuel"),
    Place.GENERATOR: _("light, heat"),
}
_DOES = {
    Deed.WAIT: _("Watch the others."),
    Deed.SHOOT: _("It wounds, or unmasks a Thing."),
    Deed.BURN: _("It kills a paralysed Thing."),
    Deed.DRAW: _("For a Lab test. They must allow it."),
    Deed.NEEDLE: _("It looks like drawing blood."),
    Deed.INFECT: _("In the light, all here see it."),
    Deed.ATTACK: _("It may kill, and it unmasks you."),
    Deed.TEST: _("Everybody here sees the result."),
    Deed.TAKE_GUN: _("It has three shots."),
    Deed.TAKE_FUEL: _("To burn a Thing, or to fly."),
    Deed.SPOIL: _("The store loses one."),
    Deed.SWITCH_ON: _("Light and heat come back."),
    Deed.SWITCH_OFF: _("It gets dark and cold."),
    Deed.BREAK: _("It takes two turns in a row."),
    Deed.REPAIR: _("It mends a broken generator."),
    Deed.POUR: _("It needs two loads."),
    Deed.LAUNCH: _("Twice in a row, with a full tank."),
    Deed.WRECK: _("It takes three turns."),
}
_CARD_DOES = {
    Kit.ATTACK: _("It adds to a shot. With any other order you keep it."),
    Kit.DEFENCE: _("It makes you harder to hit this turn."),
    Kit.REPAIR: _("It speeds up work on a machine. With any other order you keep it."),
}
# Useless alone, but somebody else's work in the same turn can give them a point.
_WITH_HELP = (Deed.REPAIR, Deed.LAUNCH)


def for_moving(state: State, seat: int, track: Pick, drop: Pick) -> list[Item]:
    person, company = state.people[seat], _company(state, seat)
    menu = [_place(state, seat, place) for place in _GOOD_FOR]
    if company and person.carried(Kit.TRACKING):
        ticks = replace(track, options=seat_options(company))
        menu.append(Item("track", _("Track somebody"), ticks=ticks))
    if person.items:
        menu.append(Item("drop", drop.label, ticks=replace(drop, options=_carried(person))))
    return menu


def _place(state: State, seat: int, place: Place) -> Item:
    if place is state.people[seat].place:
        return at_once(place, button(PLACES[place], _("Stay here"), place=STAY))
    if state.is_paralysed(seat):
        return Item(place, PLACES[place])
    return at_once(place, button(PLACES[place], _GOOD_FOR[place], place=place))


def for_acting(state: State, seat: int, consent: Pick, card: Pick) -> list[Item]:
    """Every role's has the same shape, and its verbs are in no place that a neighbour knows."""
    person, (wait, *verbs) = state.people[seat], _verbs(state, seat)
    if (last := person.last).target is not None and _is_open(state, seat, last):
        again = _("%(deed)s: %(whom)s", deed=DEEDS[last.deed], whom=names(last.target))
        verbs.append(at_once(REPEAT, button(_("Repeat"), again, deed=REPEAT)))
    cards = _playable(state, seat, [item.key for item in verbs])
    ticks = replace(
        card, label=_("A card goes with your order, and does not use your turn."), options=cards
    )
    play = [Item("card", card.label, ticks=ticks)] if cards else []
    return [
        wait,
        *(replace(item, shuffled=True) for item in padded(verbs, VERBS_SHOWN)),
        *padded(play, 1),
        Item("consent", _("Allow a blood draw"), ticks=consent),
    ]


def _verbs(state: State, seat: int) -> Iterator[Item]:
    company, useless = _company(state, seat), useless_work(state)
    for deed, name in DEEDS.items():
        if deed in useless and not (company and deed in _WITH_HELP):
            continue
        if deed in AIMED:
            targets = [each for each in company if _is_open(state, seat, Order(deed, each))]
            buttons = [button(names(each), deed=deed, target=each) for each in targets]
        elif deed is Deed.WAIT or _is_open(state, seat, Order(deed)):
            yield at_once(deed, button(name, _DOES[deed], deed=deed))
            continue
        else:
            buttons = list(_making_room(state, seat, deed))
        if buttons:
            yield Item(deed, name, _DOES[deed], buttons)


def _making_room(state: State, seat: int, deed: Deed) -> Iterator[Button]:
    person = state.people[seat]
    if deed not in (Deed.TAKE_GUN, Deed.TAKE_FUEL) or is_idle(state, seat, deed):
        return
    too_many = len(person.items) + 1 - person.slots
    for places in combinations(range(1, len(person.items) + 1), max(1, too_many)):
        left = [person.items[place - 1] for place in places]
        if is_possible_without(state, seat, Order(deed), left):
            what = commas([kit_name(item.kit, item.level) for item in left])
            yield button(_("Make room by dropping: %(what)s", what=what), deed=deed, drop=places)


def _playable(state: State, seat: int, deeds: Sequence[str]) -> tuple[Option, ...]:
    person = state.people[seat]
    return tuple(
        replace(option, note=_CARD_DOES[item.kit])
        for option, item in zip(_carried(person), person.items, strict=True)
        if person.carded_at < state.public.turn
        and (item.kit is Kit.DEFENCE or set(HELPS.get(item.kit, ())) & set(deeds))
    )


def _carried(person: Person) -> tuple[Option, ...]:
    places = enumerate(person.items, 1)
    return tuple(Option(str(place), kit_name(item.kit, item.level)) for place, item in places)


def _company(state: State, seat: int) -> list[int]:
    return [each for each in state.at(state.people[seat].place) if each != seat]


def _is_open(state: State, seat: int, order: Order) -> bool:
    return not is_idle(state, seat, order.deed) and is_possible(state, seat, order)
