"""The printed kit, laid out for its templates. The rules page lists the same cards."""

import msgspec

from companion.engine.show.emblems import Emblem
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components import station
from companion.games.outpost_31.components.cards import (
    CARDS,
    COMBINATIONS,
    HUMANS_DISCARD,
    METHODS,
    THINGS_DISCARD,
    Event,
    Idea,
    Method,
    Suit,
    copies_of,
    picture_of,
)
from companion.games.outpost_31.components.cast import CAST, EMBLEMS, MEN, Role
from companion.games.outpost_31.components.fine_print import FINE_PRINT
from companion.games.outpost_31.components.matrices import BLOWS, HIDES, MATRICES, PACES, PILE, Form
from companion.games.outpost_31.components.places import PLACES
from companion.games.outpost_31.components.station import Area, Box, Fixture, Ground, Opening, Point

CARDS_A_SHEET = 16
OFFSPRING_MARKERS = 12
FACE_DOWN_MARKERS = 10

_SUITS = {
    Suit.CHARACTER: _("Character"),
    Suit.EQUIPMENT: _("Equipment"),
    Suit.EVENT: _("Event"),
    Suit.IDEA: _("Idea"),
    Suit.THING: _("Thing"),
    Suit.NORMAL: _("Normal"),
}
_DUTIES: dict[str, Text] = {
    **dict.fromkeys(HUMANS_DISCARD, _("Human-Players must discard this.")),
    **dict.fromkeys(THINGS_DISCARD, _("Thing-Players must discard this.")),
    Event.UNDERWEAR: _(
        "Human-Players must discard this. A Thing-Player must play it if he has a turned "
        "character, and only then."
    ),
}
_OFFSPRING = {Form.PEELER: Form.FINGER, Form.EYEBALL: Form.SPIDER, Form.PINCUSHION: Form.GLOB}


class Plot(msgspec.Struct):
    """An area with its lettering and its picture."""

    area: Area
    name_at: Point
    symbol_box: Box
    station_of: Text | None


class Plan(msgspec.Struct):
    sheets: tuple[Box, ...]
    camp: Box
    plots: list[Plot]
    fixtures: list[Fixture]
    openings: tuple[Opening, ...]
    tethers: list[str]


class Token(msgspec.Struct):
    name: Text
    symbol: str
    # A character's Strength, or which offspring or face-down counter it is.
    number: int | None = None
    emblem: Emblem | None = None


class Pairing(msgspec.Struct):
    """A combination, as one of its two cards tells it."""

    partner: Text
    name: Text


class Face(msgspec.Struct):
    key: str
    suit: Suit
    suit_name: Text
    name: Text
    effect: Text
    fine_print: Text | None
    copies: int
    symbol: str
    emblem: Emblem | None
    places: list[Text]
    duty: Text | None
    pairings: list[Pairing]
    method: Method | None


class Group(msgspec.Struct):
    suit: Suit
    name: Text
    cards: list[Face]


class Recipe(msgspec.Struct):
    name: Text
    cards: list[Text]
    effect: Text


class Monster(msgspec.Struct):
    key: Form
    name: Text
    fear: str
    pace: Text
    targets: Text | int
    strength: Text | int
    blow: Text
    hide: Text
    strategy: Text
    notes: Text
    offspring: "Monster | None"


class Kit(msgspec.Struct):
    plan: Plan
    counters: list[Token]
    markers: list[Token]
    roster: list[tuple[Role, Emblem]]
    # Every copy, a sheet at a time. None is a blank card.
    deck: list[list[Face | None]]
    suits: list[Group]
    combinations: list[Recipe]
    tests: list[Method]
    matrices: list[Monster]


def _plot(area: Area) -> Plot:
    x, y = area.box.middle
    name_at = area.name_at or (x, y + 1 if area.ground is Ground.HALLWAY else area.box.top + 9)
    if area.ground is Ground.SNOW:
        reach = min(area.box.width, area.box.height) // 3
    else:
        reach, y = min(area.box.height // 5, 10), y + 5
    keeper = next((CAST[who].name for who in MEN if CAST[who].station is area.place), None)
    return Plot(area, name_at, Box(x - reach, y - reach, x + reach, y + reach), keeper)


def _markers() -> list[Token]:
    spares = (
        (Token(_("Bulldozer"), "bulldozer"), 1),
        (Token(_("Tractor"), "tractor"), 1),
        (Token(_("Helicopter"), "helicopter"), 1),
        (Token(_("Wrecked"), "wrecked"), 5),
        (Token(_("Fire"), "fire"), 20),
        (Token(_("Demolished"), "demolished"), 10),
        (Token(_("Barricade"), "barricade"), 5),
        (Token(_("Cut tether"), "knife"), len(station.TETHERS)),
    )
    offspring = [Token(_("Offspring"), "thing", n + 1) for n in range(OFFSPRING_MARKERS)]
    unknown = [Token(_("Face down"), "wheres", n + 1) for n in range(FACE_DOWN_MARKERS)]
    return offspring + unknown + [token for token, copies in spares for _n in range(copies)]


def _face(key: str) -> Face:
    card = CARDS[key]
    return Face(
        key=key,
        suit=card.suit,
        suit_name=_SUITS[card.suit],
        name=card.name,
        effect=card.effect,
        fine_print=FINE_PRINT.get(key),
        copies=card.copies,
        symbol=picture_of(key),
        emblem=EMBLEMS.get(key),
        places=[PLACES[place] for place in card.places],
        duty=_DUTIES.get(key),
        pairings=[
            Pairing(CARDS[other].name, each.name)
            for each in COMBINATIONS.values()
            for other in each.cards
            if key in each.cards and other != key
        ],
        method=METHODS[Idea(key)] if card.suit is Suit.IDEA else None,
    )


def _deck() -> list[list[Face | None]]:
    faces: list[Face | None] = [_face(key) for key in copies_of(*Suit)]
    faces += [None] * (-len(faces) % CARDS_A_SHEET)
    return [faces[first : first + CARDS_A_SHEET] for first in range(0, len(faces), CARDS_A_SHEET)]


def _monster(form: Form) -> Monster:
    matrix = MATRICES[form]
    return Monster(
        key=form,
        name=matrix.name,
        fear=matrix.signed_fear,
        pace=PACES[matrix.pace],
        targets=matrix.targets or _("everybody"),
        strength=matrix.strength or _("as before"),
        blow=BLOWS[matrix.blow],
        hide=HIDES[matrix.hide],
        strategy=matrix.strategy,
        notes=matrix.notes,
        offspring=_monster(_OFFSPRING[form]) if form in _OFFSPRING else None,
    )


KIT = Kit(
    plan=Plan(
        sheets=station.SHEETS,
        camp=station.CAMP,
        plots=[_plot(area) for area in station.AREAS.values()],
        fixtures=list(station.FIXTURES.values()),
        openings=station.OPENINGS,
        tethers=[" ".join(f"{x},{y}" for x, y in tether) for tether in station.TETHERS],
    ),
    counters=[
        Token(role.name, picture_of(who), role.strength, EMBLEMS[who]) for who, role in CAST.items()
    ],
    markers=_markers(),
    roster=[(CAST[who], EMBLEMS[who]) for who in MEN],
    deck=_deck(),
    suits=[
        Group(suit, name, [_face(key) for key, card in CARDS.items() if card.suit is suit])
        for suit, name in _SUITS.items()
    ],
    combinations=[
        Recipe(each.name, [CARDS[card].name for card in each.cards], each.effect)
        for each in COMBINATIONS.values()
    ],
    tests=list(METHODS.values()),
    matrices=[_monster(form) for form in PILE],
)
