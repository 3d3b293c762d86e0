"""A card game with a real pack, played by name."""

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.questions import outcome
from companion.tables.common.translation import as_text
from tests.games.card_game.circle import GAME, NAMES, Circle

AWAY = "away"


class RealTable(Circle):
    """`RealTable(3)` is about to seal its first deal. Sides are given in seating order."""

    def __init__(self, players, fixes=False):
        self.names = NAMES[:players]
        settings = {"cards": "real", "fixes": "on" if fixes else "off"}
        started = moves.start(GAME, players, settings, Chance(0))
        self.match, self.log = started.match, started.log

    @property
    def verdict(self):
        """All that the app has answered: "redeal", "play-on" or how the game ended."""
        over = outcome(GAME, self.match)
        return over.headline.message if over else self.view.real.verdict

    @property
    def contradictions(self):
        return [as_text(words, self.names) for words in self.view.real.debrief.contradictions]

    @property
    def keys(self):
        return [each.prompt.key for each in self.questions(None) if not each.prompt.aside]

    def seal(self, sides):
        """One for each player who is asked. The table skips those who are "away"."""
        for name, side in zip(self.asked, sides.split(), strict=True):
            if side != AWAY:
                self.answer(name, "seal", side=side)
        return self.skip() if AWAY in sides else self

    def open(self):
        return self.answer(None, "open-seals")

    def deal(self, sides):
        return self.seal(sides).open()

    def check(self, sides):
        return self.answer(None, "check").seal(sides).open()

    def hiss(self, sides):
        return self.answer(None, "showdown").seal(sides).open()

    def mark(self, name, fate):
        return self.answer(None, "mark", who=name, fate=fate)


def dealt(sides, fixes=False):
    game = RealTable(len(sides.split()), fixes).deal(sides)
    assert game.verdict == "play-on"
    return game
