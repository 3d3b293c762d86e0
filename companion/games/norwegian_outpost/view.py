"""What the screens are given."""

import msgspec

from companion.engine.text import Names, Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import data, tracker
from companion.games.norwegian_outpost.data import CHARACTERS, LABELS, Action, Role, Teeth
from companion.games.norwegian_outpost.news import ENDINGS
from companion.games.norwegian_outpost.state import Ending, Public, Shown, Stage, State

PHASES = (
    _("Weather"),
    _("Upkeep"),
    _("Alien"),
    _("Actions"),
    _("Accusations"),
    _("Tests"),
    _("Food"),
    _("NPCs"),
)
PHASES_OF = {
    Stage.UPKEEP: (1, 2),
    Stage.AMBUSH: (3,),
    Stage.MOVES: (4,),
    Stage.ACTIONS: (4, 5),
    Stage.TESTS: (6,),
    Stage.ROUND_END: (7, 8),
}


class Phase(msgspec.Struct):
    number: int
    name: Text
    now: bool
    skipped: bool


class Card(msgspec.Struct):
    """A face that has been shown, and whose it is."""

    seat: int
    name: Names
    face: str
    label: Text
    round: int


class Person(msgspec.Struct):
    name: Names
    character: data.Character | None
    leads: bool
    fate: str
    last_shown: Card | None
    room: Text | None
    played: Text | None
    suspicion: int | None
    most_suspected: bool


class RoomView(msgspec.Struct):
    name: Text
    npc: bool
    token: bool
    strength: int


class Sector(msgspec.Struct):
    name: Text
    value: int
    token: int
    strength: int
    humans: Names


class Finale(msgspec.Struct):
    round: int
    sectors: tuple[Sector, ...]
    # Each launch card's cost, and whether it is paid.
    cards: tuple[tuple[int, bool], ...]
    reserve: int
    humans: Names
    aliens: Names
    escaped: Names
    dead: Names
    human_tokens: tuple[int, ...]
    alien_tokens: tuple[int, ...]
    to_ground: int


class Box(msgspec.Struct):
    weapons: data.Deck
    items: data.Deck
    fillings: int | None
    mix: tuple[tuple[Text, int], ...]


class Base(msgspec.Struct):
    stage: Stage
    real_cards: bool
    round: int
    phases: tuple[Phase, ...]
    crew: tuple[Person, ...]
    abilities: tuple[data.Character, ...]
    track: int
    # The track's spaces: behind the Dog, the Dog's own, ahead of it, or on the rifle card.
    spaces: tuple[str, ...]
    dog_to_go: int
    rifle: int
    exits: tuple[tuple[data.Vehicle, Text, bool], ...]
    shown: tuple[Card, ...]
    any_exposed: bool
    strength: int | None
    places: tuple[RoomView, ...]
    shack: int
    dark: bool
    hungry: bool
    box: Box | None
    ufo: Finale | None
    ended_by: Ending | None
    # With the tracker on.
    dials: list[tracker.Dial]

    @property
    def ending(self) -> Text | None:
        return ENDINGS[self.ended_by] if self.ended_by else None

    @property
    def dog_escaped(self) -> bool:
        return self.ended_by is Ending.DOG


class Secrets(msgspec.Struct):
    dealt: bool
    role: Role
    began_as: Role
    teeth: Teeth
    cards: tuple[Action, ...]
    ambush: tuple[tuple[Text, int], ...]


def secrets(state: State, seat: int) -> Secrets:
    hand, public = state.hands[seat], state.public
    placed = state.ambush if seat in public.exposed else {}
    ambush = tuple(
        (data.sector_name(int(place)) if place.isdigit() else LABELS[place], strength)
        for place, strength in placed.items()
    )
    teeth = Teeth.HEALTHY if public.crew[seat].joined else hand.teeth
    return Secrets(public.dealt, state.side(seat), hand.dealt, teeth, tuple(hand.cards), ambush)


def base(state: State) -> Base:
    public, real = state.public, state.public.rules.real_cards
    return Base(
        stage=public.stage,
        real_cards=real,
        round=public.round,
        phases=_phases(public),
        crew=tuple(_person(public, seat) for seat in range(len(public.crew))),
        abilities=_abilities(public),
        track=public.track,
        spaces=tuple(_space(public, space) for space in range(public.track + public.rifle + 1)),
        dog_to_go=max(0, public.dog_to_go),
        rifle=public.rifle,
        exits=tuple(
            (each, LABELS[each], data.EXITS[: place + 1].count(each) <= public.exits.count(each))
            for place, each in enumerate(data.EXITS)
        ),
        shown=tuple(map(_card, public.shown)),
        any_exposed=bool(public.exposed),
        strength=public.strength if public.exposed and (public.ufo or not real) else None,
        places=_places(public),
        shack=public.shack,
        dark=bool(public.dark),
        hungry=bool(public.hungry),
        box=_box(public) if public.stage is Stage.SETUP else None,
        ufo=_finale(state) if public.ufo else None,
        ended_by=public.ending,
        dials=tracker.dials(public) if public.tracker and not public.ufo else [],
    )


def _phases(public: Public) -> tuple[Phase, ...]:
    now = PHASES_OF.get(public.stage, ())
    if public.stage is Stage.MOVES and public.rules.real_cards:
        now = (1, 2, 3, 4)
    skipped = () if public.exposed else (3,)
    return tuple(
        Phase(number, name, number in now and number not in skipped, number in skipped)
        for number, name in enumerate(PHASES, 1)
    )


def _abilities(public: Public) -> tuple[data.Character, ...]:
    """Those that matter now, unless the app applies them by itself."""
    if not public.rules.real_cards or public.stage not in (Stage.MOVES, Stage.ACTIONS):
        return ()
    sheets = (CHARACTERS[str(public.crew[seat].character)] for seat in public.in_play)
    return tuple(each for each in sheets if bool(each.card) == (public.stage is Stage.ACTIONS))


def _space(public: Public, space: int) -> str:
    if space == min(public.dog, public.track + public.rifle):
        return "dog"
    return "past" if space < public.dog else "rifle" if space > public.track else "ahead"


def _card(shown: Shown) -> Card:
    return Card(shown.seat, names(shown.seat), shown.face, LABELS[shown.face], shown.round)


def _person(public: Public, seat: int) -> Person:
    member = public.crew[seat]
    fates = {"dead": member.dead, "exposed": member.exposed, "escaped": member.escaped}
    fate = next((name for name in fates if fates[name]), "")
    suspicion = public.tracker.suspicion[seat] if public.tracker and not fate else None
    return Person(
        name=names(seat),
        character=CHARACTERS[member.character] if member.character else None,
        leads=seat == public.leader and public.dealt and not fate and not public.ufo,
        fate=fate,
        last_shown=_card(member.last_shown) if member.last_shown else None,
        room=LABELS[member.room] if member.room and not public.ufo else None,
        played=LABELS[member.played] if member.played and not public.ufo else None,
        suspicion=suspicion,
        most_suspected=bool(suspicion) and seat in tracker.most_suspected(public),
    )


def _places(public: Public) -> tuple[RoomView, ...]:
    """Only the rooms that hold something."""
    attacks = public.attacks
    places = (
        RoomView(LABELS[room], room in public.npc_rooms, room is public.token, attacks.get(room, 0))
        for room in public.locations
    )
    return tuple(place for place in places if place.npc or place.token or place.strength)


def _box(public: Public) -> Box:
    players = len(public.crew)
    mix = tuple((LABELS[card], count) for card, count in public.mix.items())
    return Box(data.weapon_deck(players), data.item_deck(players), public.fillings, mix)


def _finale(state: State) -> Finale:
    public, ufo = state.public, state.ufo
    sectors = tuple(
        Sector(
            data.sector_name(sector),
            value,
            ufo.sectors[sector],
            public.attacks.get(str(sector), 0),
            names(*public.in_sector(sector)),
        )
        for sector, value in enumerate(data.SECTORS)
    )
    return Finale(
        round=max(1, ufo.round),
        sectors=sectors,
        cards=tuple((cost, n < len(ufo.payments)) for n, cost in enumerate(data.LAUNCH_COSTS)),
        reserve=len(state.reserve),
        humans=names(*public.in_play),
        aliens=names(*public.exposed),
        escaped=names(*public.escaped),
        dead=names(*(seat for seat, member in enumerate(public.crew) if member.dead)),
        human_tokens=tuple(sorted(ufo.human_tokens)),
        alien_tokens=tuple(sorted(ufo.alien_tokens)),
        to_ground=max(0, ufo.spare + 1),
    )
