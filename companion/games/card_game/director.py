"""The scenes, and what matters in the log."""

from collections.abc import Iterator

from companion.engine.log import Entry
from companion.engine.show import stock
from companion.engine.show.director import Director, Moment, TurningPoint
from companion.engine.show.scenes import Act, Cue, Drawing, Mood, Scene, Shot
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game import entries
from companion.games.card_game.endings import EPILOGUES
from companion.games.card_game.real.entries import Marked
from companion.games.card_game.state import Ending, Fate
from companion.games.card_game.view import Ring

_ENDINGS = {
    Ending.NO_MONSTERS: (Drawing.CAMP, Mood.GOOD),
    Ending.CURED: (Drawing.CAMP, Mood.GOOD),
    Ending.NO_HUMANS: (Drawing.MONSTER, Mood.BAD),
    Ending.OVERRUN: (Drawing.MONSTER, Mood.BAD),
    Ending.STALEMATE: (Drawing.STORM, Mood.PLAIN),
    Ending.UNSEALED: (Drawing.STORM, Mood.PLAIN),
}
_TURNING_POINTS: dict[type[Entry], TurningPoint] = {
    entries.Hissed: TurningPoint(Drawing.SHOWDOWN, 9),
    entries.Died: TurningPoint(Drawing.FIRE, 8),
    entries.Cured: TurningPoint(Drawing.CAMP, 7),
    entries.Unmasked: TurningPoint(Drawing.MONSTER, 5),
    entries.Repelled: TurningPoint(Drawing.SHOWDOWN, 4),
    entries.Blamed: TurningPoint(Drawing.TORCH, 3),
    entries.Survived: TurningPoint(Drawing.FIRE, 2),
}


def _burning(who: int, monster: bool, words: Text) -> Scene:
    """What the dead player was is the news, so it comes last."""
    cue, mood = (Cue.SCREECH, Mood.GOOD) if monster else (Cue.TOLL, Mood.BAD)
    _said, card = stock.role_card(names(who), _("Monster") if monster else _("Human"), monster)
    flames = Shot(_("%(who)s burns.", who=names(who)), 2.2, Cue.FLAME, Act.BEFORE)
    return Scene(Drawing.FIRE, _("A death"), (flames, Shot(words, 2.8, cue, mood=mood, card=card)))


def _scene(entry: Entry) -> Scene | None:
    match entry:
        case entries.Died(who, monster):
            return _burning(who, monster, entry.words())
        case entries.Hissed():
            return stock.monster(entry.words(), Drawing.SHOWDOWN, _("Showdown"))
        case entries.Unmasked() | entries.Overcome() | Marked(fate=Fate.REVEALED, corrected=False):
            return stock.monster(entry.words())
        case Marked(fate=Fate.DIED_HUMAN | Fate.DIED_MONSTER, corrected=False):
            # The real cards are face up already.
            return stock.death(entry.words(), Drawing.FIRE)
    return None


class RingDirector(Director[Ring]):
    def scenes(self, moment: Moment[Ring]) -> Iterator[Scene]:
        return filter(None, map(_scene, moment.entries))

    def ending(self, view: Ring) -> Scene | None:
        if view.ending is None:
            return None
        drawing, mood = _ENDINGS[view.ending]
        return stock.picture(drawing, _("The end"), EPILOGUES[view.ending], mood)

    def fate(self, view: Ring, seat: int) -> Words | None:
        return _("Dead") if view.players[seat].dead else None

    def wind(self, view: Ring) -> float:
        return 0.7 if view.showdown else 0.2

    def is_bookkeeping(self, entry: Entry) -> bool:
        return isinstance(entry, entries.Discarded | entries.Passed | entries.DeckRanOut)

    def turning_point(self, entry: Entry) -> TurningPoint | None:
        if isinstance(entry, Marked) and entry.fate is not Fate.HIDDEN:
            return TurningPoint(Drawing.MONSTER if entry.fate is Fate.REVEALED else Drawing.FIRE, 8)
        return _TURNING_POINTS.get(type(entry))

    def corrects(self, later: Entry, earlier: Entry) -> bool:
        if not (isinstance(later, Marked) and isinstance(earlier, Marked)):
            return False
        return later.corrected and later.who == earlier.who


DIRECTOR = RingDirector()
