"""The game's story: its few turning points, picked from the whole log."""

from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from companion.debrief.infections import Infection
from companion.debrief.story import Step
from companion.engine.game import AnyGame
from companion.engine.log import Undone
from companion.engine.outcome import Outcome
from companion.engine.show.director import AnyDirector, TurningPoint
from companion.engine.show.scenes import Drawing
from companion.engine.text import Words, names
from companion.engine.text import gettext_noop as _

# With the ending, that is about half a minute's reading.
MOST = 5
# What a turning point loses for each of its kind that the story has already.
REPETITION = 2.5
_FIRST_ENEMY = TurningPoint(Drawing.MONSTER, 12)
_INFECTION = TurningPoint(Drawing.MONSTER, 8)


class Highlight(msgspec.Struct):
    words: Words
    point: TurningPoint
    # 0 for the deal, which may have no step.
    step: int
    round: int = 0


def story_of(
    game: AnyGame,
    steps: Sequence[Step],
    infections: Sequence[Infection],
    view: object,
    outcome: Outcome,
) -> list[Highlight]:
    """In the order in which they happened, and then the ending."""
    candidates = [*_infections(infections), *_turning_points(game.director, steps)]
    chosen: list[Highlight] = []
    told: Counter[TurningPoint] = Counter()
    while candidates and len(chosen) < MOST:
        best = max(candidates, key=lambda e: e.point.weight - REPETITION * told[e.point])
        candidates = [each for each in candidates if each.words != best.words]
        chosen.append(best)
        told[best.point] += 1
    scene = game.director.ending(view)
    words, drawing = (scene.shots[-1].words, scene.drawing) if scene else (None, Drawing.CAMP)
    last = Highlight(words or outcome.headline, TurningPoint(drawing, 0), len(steps))
    return [*sorted(chosen, key=lambda each: each.step), last]


def _infections(infections: Sequence[Infection]) -> Iterator[Highlight]:
    if dealt := [each.who for each in infections if each.dealt]:
        words = _("Against the humans from the start: %(who)s.", who=names(*dealt))
        yield Highlight(words, _FIRST_ENEMY, 0)
    for each in (each for each in infections if not each.dealt):
        if each.source:
            words = _("%(by)s infected %(who)s.", by=each.source, who=each.victim)
        else:
            words = _("%(who)s was infected.", who=each.victim)
        is_first = not dealt and each.number == 1
        yield Highlight(words, _FIRST_ENEMY if is_first else _INFECTION, each.step or 0, each.round)


def _turning_points(director: AnyDirector, steps: Sequence[Step]) -> list[Highlight]:
    """Less whatever the table undid or corrected."""
    found: list[tuple[Step, Highlight]] = []
    now = 0
    for step in _not_undone(steps):
        wrong = (each for each in reversed(found) if director.corrects(step.entry, each[0].entry))
        if mistake := next(wrong, None):
            found.remove(mistake)
        if (begun := director.round_begun(step.entry)) is not None:
            now = begun
        if point := director.turning_point(step.entry):
            found.append((step, Highlight(step.entry.words(), point, step.number, now)))
    return [highlight for _step, highlight in found]


def _not_undone(steps: Sequence[Step]) -> list[Step]:
    """An undo quotes the first public words of its move, if the move had any."""
    standing: list[Step] = []
    for step in steps:
        if not isinstance(undo := step.entry, Undone):
            standing.append(step)
            continue
        quoted = (
            n for n in reversed(range(len(standing))) if standing[n].entry.words() == undo.what
        )
        del standing[next(quoted, len(standing)) :]
    return standing
