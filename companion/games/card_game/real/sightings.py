"""What is known of each side. The endings read it from the hands, as they do on the phones."""

import msgspec

from companion.engine.steps import Play
from companion.engine.text import Text
from companion.games.card_game import hands
from companion.games.card_game.real import entries, infections
from companion.games.card_game.real.contradictions import contradictions
from companion.games.card_game.state import Holding, Nature, Sighting, State


class LastSeal(msgspec.Struct):
    """A seat's whole secret. Both are None until it has sealed."""

    side: Text | None
    when: Text | None


def last_seal(state: State, seat: int) -> LastSeal:
    for seal in reversed(state.real_pack.seals):
        if seal.seat == seat:
            return LastSeal(entries.SIDES[seal.side], entries.occasion(seal.check))
    return LastSeal(None, None)


def last_nature(state: State, seat: int) -> Nature | None:
    """As last sealed or seen. None for a player of whom nothing is known."""
    seen = state.real_pack.of(seat)
    return Nature(seen[-1].side) if seen else None


def seal(play: Play[State], sides: dict[int, Holding | None], *, late: bool = False) -> None:
    """These replace whatever their seats have sealed for this check."""
    real = play.state.real_pack
    for seat, side in sides.items():
        hands.confide(play, seat, entries.Sealed(seat, side, real.check, late))
    old = [each for each in real.unopened if each.seat in sides]
    revise(play, old, [Sighting(seat, side, real.check) for seat, side in sides.items() if side])


def revise(play: Play[State], old: list[Sighting], new: list[Sighting]) -> None:
    """The sides and the log are kept current, because the table can end the game at any moment."""
    state, real = play.state, play.state.real_pack
    before, infected = contradictions(state), infections.up_to(state, real.check - 1)
    real.sightings = [each for each in real.sightings if each not in old] + new
    for seat, hand in enumerate(state.hands):
        known = infections.believed(state, real.of(seat))
        # A record has to name a side, so a player of whom nothing is known counts as human.
        monster = [each.side is Holding.MONSTER for each in known] or [False]
        hand.dealt_monster, hand.monster = monster[0], monster[-1]
    infections.update_log(play, infected, infections.up_to(state, real.check - 1))
    after = contradictions(state)
    for each in before:
        if each not in after:
            play.record(entries.Withdrawn(each.who, each.reason, each.check))
    for each in after:
        if each not in before:
            play.record(each)


def note_infections(play: Play[State]) -> None:
    """As the seals of this check are opened."""
    state, check = play.state, play.state.real_pack.check
    infections.update_log(play, infections.up_to(state, check - 1), infections.up_to(state, check))
