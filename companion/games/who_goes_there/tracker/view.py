"""What the screens are given about the tracker. All of it is public."""

import msgspec

from companion.engine.text import Names, names
from companion.games.who_goes_there.data import BROKEN, KNOCKOUT, NATURAL_DICE
from companion.games.who_goes_there.state import Public, Row, Tracker
from companion.games.who_goes_there.tracker import limits
from companion.games.who_goes_there.tracker.abilities import ABILITIES, Abilities
from companion.games.who_goes_there.tracker.dice import ITEM_DICE, Odds, odds


class Pool(msgspec.Struct):
    item_dice: int
    event: Odds
    # By the Strikes dealt.
    assault: tuple[Odds, ...]


class Standing(msgspec.Struct):
    """A row, and what follows from it. The pools are built only for the phone that asks."""

    row: Row
    needed: int
    trades_with: Names
    # The players that an Assault could knock out, each with the Strikes that it would take.
    targets: dict[int, int]
    # The Stamina that the next Temperature Drop takes from those in this location.
    cold_ahead: int
    abilities: Abilities | None

    @property
    def wounds(self) -> list[str]:
        """A picture's name for each wound that a player can bear, blank for one not taken."""
        row = self.row
        taken = ["frostbite"] * row.frostbite + ["critical"] * row.critical
        taken += ["strike"] * row.strikes
        return taken + [""] * (KNOCKOUT - len(taken))

    @property
    def natural_dice(self) -> int:
        return NATURAL_DICE[self.row.stamina]

    @property
    def knockouts(self) -> list[tuple[int, Names]]:
        return [
            (strikes, names(*(seat for seat in self.targets if self.targets[seat] == strikes)))
            for strikes in sorted(set(self.targets.values()))
            if strikes > 0
        ]

    @property
    def pools(self) -> list[Pool]:
        stamina = self.row.stamina
        return [
            Pool(
                items,
                odds(stamina, items, self.needed),
                tuple(odds(stamina, items, strikes) for strikes in range(1, KNOCKOUT + 1)),
            )
            for items in ITEM_DICE
        ]


class Elements(msgspec.Struct):
    boiler: int
    door: int
    bonfire: int
    lockdown: bool
    waived: bool

    @property
    def boiler_broken(self) -> bool:
        return self.boiler >= BROKEN

    @property
    def door_broken(self) -> bool:
        return self.door >= BROKEN


def elements(tracker: Tracker) -> Elements:
    return Elements(tracker.boiler, tracker.door, tracker.bonfire, tracker.lockdown, tracker.waived)


def standing(public: Public, seat: int) -> Standing:
    rows, barred = public.tracked.rows, limits.cannot_meet(public, seat)
    near = [each for each in public.living if each != seat and each not in barred]
    character = public.characters[seat]
    # A round's own drop follows its Food or Sleep.
    next_drop = public.round if public.tracked.drop_due else public.round + 1
    chilled = next_drop <= public.last_round and public.tracked.in_the_cold(seat)
    return Standing(
        row=rows[seat],
        needed=public.phase_of(public.round),
        trades_with=names(*near),
        targets={each: KNOCKOUT - rows[each].wounds for each in near},
        cold_ahead=public.phase_of(next_drop) if chilled else 0,
        abilities=ABILITIES[character] if character else None,
    )
