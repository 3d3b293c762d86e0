"""The table as everybody sees it."""

from collections.abc import Iterable

import msgspec

from companion.engine.text import Names, Text, names
from companion.games.card_game import pack
from companion.games.card_game.cards import Card, value
from companion.games.card_game.endings import EPILOGUES, QUIET_TURNS
from companion.games.card_game.faces import Face, face
from companion.games.card_game.real.sightings import last_nature
from companion.games.card_game.real.view import Referee, referee
from companion.games.card_game.state import Ending, Nature, Public, State

COUNTDOWN_FROM = 30


class Player(msgspec.Struct):
    name: Names
    cards: int
    clubs: tuple[Face, ...]
    on_turn: bool
    jeopardy: bool
    revealed: bool
    dead: bool
    # Both stay empty until a death or the end of the game shows them.
    nature: Nature | None
    shown: tuple[Face, ...]


class Clash(msgspec.Struct):
    attacker: Names
    defender: Names
    cards: tuple[Face, ...]
    # Of a diamond. A duel has no result while it is on show.
    hit: bool | None = None


class Ring(msgspec.Struct):
    players: tuple[Player, ...]
    deck: int
    discards: int
    turn: int
    # Turns left before a draw, once that is near.
    countdown: int | None
    showdown: bool
    clash: Clash | None
    ending: Ending | None
    # None when the cards are on the phones.
    real: Referee | None

    @property
    def epilogue(self) -> Text | None:
        return EPILOGUES[self.ending] if self.ending else None


def ring(state: State) -> Ring:
    public = state.public
    left = QUIET_TURNS - public.quiet_turns + 1
    return Ring(
        tuple(_player(state, seat) for seat in range(len(public.places))),
        *pack.sizes(state),
        public.turn,
        left if left <= COUNTDOWN_FROM and not public.ending else None,
        public.showdown,
        _clash(public),
        public.ending,
        referee(state) if state.real else None,
    )


def _clash(public: Public) -> Clash | None:
    if duel := public.duel:
        return Clash(names(duel.attacker), names(duel.defender), _faces(duel.cards))
    if flame := public.flame:
        return Clash(names(flame.by), names(flame.target), _faces([flame.card]), flame.hit)
    return None


def _player(state: State, seat: int) -> Player:
    public, hand, place = state.public, state.hands[seat], state.public.places[seat]
    over = public.ending is not None
    return Player(
        names(seat),
        len(hand.cards),
        _faces(sorted(place.clubs, key=value)),
        seat == public.on_turn and not public.showdown,
        seat == public.jeopardy and not over,
        place.revealed,
        place.dead,
        _nature(state, seat) if over or place.dead else None,
        _faces(hand.cards if over and not place.dead else place.shown),
    )


def _nature(state: State, seat: int) -> Nature | None:
    return last_nature(state, seat) if state.real else state.hands[seat].nature


def _faces(cards: Iterable[Card]) -> tuple[Face, ...]:
    return tuple(map(face, cards))
