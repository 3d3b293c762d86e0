"""A game on the app's map. Everybody begins at his own station."""

from companion.games.outpost_31.board import marks, moves
from companion.games.outpost_31.components.cast import CAST
from tests.games.outpost_31.outpost import Outpost, take


class Mapped(Outpost):
    map = "app"

    @property
    def board(self):
        return self.public.board

    def at(self, who):
        return self.board.at[who]

    def put(self, area, *figures):
        for who in figures:
            marks.put(self.public, who, area)

    def only(self, **standing):
        """These stand there, and all the rest are Missing."""
        for who in CAST:
            if area := standing.get(who.replace("-", "_")):
                self.put(area, who)
            else:
                self.afflict(who, "missing")

    def burning(self, *areas):
        marks.ignite(self.public, areas)
        self.public.fires, self.public.damaged = len(self.board.fires), True

    def roll(self, die):
        if self.asked(self.on_turn) == "card":
            cards = self.secrets(self.on_turn).cards
            slot = next(n for n, card in enumerate(cards, 1) if "discard" in card.ways)
            self.tap(self.on_turn, "card", slot=slot, to="discard")
        self.table("roll", [die])

    def reach(self, who):
        """Each area that he is offered, with its cost."""
        self.table("act", who=who)
        offered = self.options("walk", "area") if "walk" in self.keys() else []
        self.table("cancel")
        return {area: len(moves.reach(self.public, who)[area]) for area in offered}

    def walk(self, who, area):
        self.table("act", who=who)
        self.table("walk", area=area)

    def _act(self, who):
        if self.asked(self.on_turn) == "card" or self.asked() == "roll":
            self.roll(6)
        self.table("act", who=who)

    def offered(self, who, deed, field):
        self._act(who)
        self.table("deed", deed=deed)
        found = self.options("details", field)
        self.table("cancel")
        return found

    def end_move(self, dice=()):
        """With the rest of the roll taken as spent."""
        self.board.pips = 0
        self.table("act", who="blair")
        self.table("cancel")
        if self.asked() == "end-move":
            self.table("end-move", dice)

    def end_turn(self, dice=()):
        if self.asked() == "rest":
            self.end_move()
        super().end_turn(dice)

    def melt(self, *cards, dice=()):
        self.state.middle += [take(self.state, card) for card in cards]
        self.public.middle = len(self.names) + 2
        self.roll(1)
        self.end_move()
        self.table("meltdown")
        self.table("reveal", dice)
