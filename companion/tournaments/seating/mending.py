"""Changing a drafted or published round, moving as few players as can be.

Table indexes never shift, and the tables in `started` are never touched.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from companion.tournaments.seating.drafting import Seated
from companion.tournaments.seating.repeats import meetings
from companion.tournaments.seating.splitting import Room
from companion.tournaments.seating.terms import APART


def add(
    seated: Seated,
    player: int,
    room: Room,
    *,
    started: Collection[int] = (),
    history: Sequence[Seated] = (),
    apart: Collection[tuple[int, int]] = (),
) -> Seated:
    """A late entry or a return: to a smallest open table, to a new one, or else to a bye."""
    mending = _Mending(seated, room, started, history, apart)
    if not any(player in table for table in seated.tables):
        if player not in mending.byes:
            mending.byes.append(player)
        if not mending.seat_one_of([player]):
            mending.open_table()
    return Seated(mending.tables, mending.byes)


def remove(
    seated: Seated,
    player: int,
    room: Room,
    *,
    started: Collection[int] = (),
    history: Sequence[Seated] = (),
    apart: Collection[tuple[int, int]] = (),
) -> Seated:
    """A drop. A player at a started table stays there."""
    mending = _Mending(seated, room, started, history, apart)
    if player in mending.byes:
        mending.byes.remove(player)
    elif table := next((table for table in mending.open if player in table), None):
        chair = table.index(player)
        del table[chair]
        mending.fill(table, chair)
    return Seated(mending.tables, mending.byes)


class _Mending:
    def __init__(
        self,
        seated: Seated,
        room: Room,
        started: Collection[int],
        history: Sequence[Seated],
        apart: Collection[tuple[int, int]],
    ) -> None:
        self.tables, self.byes = [table[:] for table in seated.tables], seated.byes[:]
        self.room, self.started = room, started
        self.had = Counter(player for each in history for player in each.byes)
        self.dues = meetings(each.tables for each in history)
        self.dues.update({(min(pair), max(pair)): APART for pair in apart})

    @property
    def open(self) -> list[list[int]]:
        return [table for n, table in enumerate(self.tables) if table and n not in self.started]

    def seat_one_of(self, waiting: list[int]) -> bool:
        """From the byes to a smallest open table, if one has a chair."""
        size = min(map(len, self.open), default=self.room.allowed[-1])
        if size >= self.room.allowed[-1] or not waiting:
            return False
        smallest = [table for table in self.open if len(table) == size]
        self._from_byes(waiting, smallest, size)
        return True

    def open_table(self) -> None:
        """For those on a bye, if the copies and the players at the open tables allow."""
        others, copies = self.open, self.room.copies
        players = sum(map(len, others)) + len(self.byes)
        if players < (len(others) + 1) * self.room.allowed[0]:
            return
        if copies is not None and sum(map(bool, self.tables)) >= copies:
            return
        index = next(
            n for n in count() if n not in self.started and not any(self.tables[n : n + 1])
        )
        self.tables += [[] for _table in range(len(self.tables), index + 1)]
        table = self.tables[index]
        while self.byes and len(table) < self.room.allowed[-1]:
            self._from_byes(self.byes, [table], len(table))
        while self._from_fullest(table, len(table)):
            pass

    def fill(self, table: list[int], chair: int) -> None:
        """Whoever comes takes the empty chair, so that the others keep theirs."""
        if self.byes:
            self._from_byes(self.byes, [table], chair)
        elif not self._from_fullest(table, chair) and len(table) < self.room.allowed[0]:
            self.byes += table
            table.clear()
            while self.seat_one_of(self.byes):
                pass

    def _from_byes(self, waiting: list[int], tables: list[list[int]], chair: int) -> None:
        """Those who have had the most byes are seated first."""
        player, table = min(
            ((player, table) for player in waiting for table in tables),
            key=lambda move: (-self.had[move[0]], self._cost(*move)),
        )
        self.byes.remove(player)
        table.insert(chair, player)

    def _from_fullest(self, table: list[int], chair: int) -> bool:
        size = max(map(len, self.open), default=0)
        if size < len(table) + 2 or size <= self.room.allowed[0]:
            return False
        # Of equals the last in the order goes, which changes nobody else's seat number.
        player, source = min(
            ((player, each) for each in self.open if len(each) == size for player in each[::-1]),
            key=lambda move: self._cost(move[0], table) - self._cost(*move),
        )
        source.remove(player)
        table.insert(chair, player)
        return True

    def _cost(self, player: int, table: list[int]) -> int:
        return sum(self.dues[min(player, each), max(player, each)] for each in table)
