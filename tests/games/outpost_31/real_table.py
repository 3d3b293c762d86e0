"""A game of Outpost 31 with real cards, played by name."""

from companion.engine import moves
from companion.engine.chance import Chance
from tests.games.outpost_31.outpost import GAME, NAMES, Outpost
from tests.games.outpost_31.scenes import give_test


class RealTable(Outpost):
    """Bob was dealt the Thing card, and Ann is to put a card down, in the first turn."""

    def __init__(self, players=3, things=("Bob",), fixes=False):
        self.names = NAMES[:players]
        settings = {"cards": "real", "fixes": "on" if fixes else "off"}
        self.match = moves.start(GAME, players, settings, Chance(0)).match
        self.log, self.taps = [], []
        self.public.first = 0
        self.table("next")
        for name in self.names:
            self.tap(name, "dealt", side="thing" if name in things else "human")
        self.table("counters")

    def to_the_move(self):
        if self.asked() == "fire":
            self.table("fire", answer="no")
        if self.asked() == "played":
            self.table("discarded", die="none")

    def turn_up(self, **cards):
        """As far as the reading back of the cards."""
        if self.asked() == "pass":
            self.table("pass")
        self.public.middle = len(self.names) + 1
        self.table("played", die=1)
        self.table("meltdown")
        self.table("turned-up", **cards)

    def melt(self, *events, **others):
        self.turn_up(events=events, **others)
        self.table("reveal")

    def say_yes(self, key, **holding):
        """A sealed prompt. Those named say yes for these characters, and the others decline."""
        for name in self.names:
            answer = "yes" if name in holding else "no"
            self.tap(name, key, answer=answer, mine=holding.get(name, ()))

    def declare(self, things=("Bob",), **holding):
        if self.asked("Ann") != "declare":
            self.table("check-end")
        for name in self.names:
            side = "thing" if name in things else "human"
            self.tap(name, "declare", side=side, mine=holding.get(name, ()))
        self.everyone("confirm", yes=self.names)

    def declare_without(self, absent, things=("Bob",), **holding):
        """The others declare and confirm, and the table stops waiting both times."""
        if self.asked("Ann") != "declare":
            self.table("check-end")
        present = [name for name in self.names if name != absent]
        for name in present:
            side = "thing" if name in things else "human"
            self.tap(name, "declare", side=side, mine=holding.get(name, ()))
        self.table("skip")
        for name in present:
            self.tap(name, "confirm", answer="yes")
        self.table("skip")

    def claim_blair(self, *names):
        """He tests positive, and the table ticks these players."""
        give_test(self, "blair")
        self.table("card-shows", answer="yes")
        self.claim(*names)

    def claim(self, *names):
        self.table("claim-aloud", **{"claimer-0": [self.seat(name) for name in names]})
        if names:
            self.tap(names[0], "matrix", matrix=1)
        self.table("fear", witnesses=[])

    def turned(self, name):
        return [self.say(each.name) for each in self.secrets(name).characters if each.turned]
