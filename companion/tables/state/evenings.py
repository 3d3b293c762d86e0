"""An evening: games that follow one another with the same seats, and their running score."""

from collections.abc import Iterable
from itertools import count

import msgspec

from companion.tables.common.names import as_read
from companion.tables.models import Table


class Score(msgspec.Struct, frozen=True):
    name: str
    emblem: int
    played: int
    won: int


class Evening(msgspec.Struct, frozen=True, omit_defaults=True):
    """Each table has its own copy, of what had happened when it was opened."""

    games: int = 0
    # Most wins first. Whoever leaves stays in it, and finds their score when they come back.
    scores: tuple[Score, ...] = ()
    # By the slug of each game that has been played.
    settings: dict[str, dict[str, str]] = {}

    def score_of(self, name: str) -> Score | None:
        return next((each for each in self.scores if as_read(each.name) == as_read(name)), None)

    def after(self, slug: str, settings: dict[str, str], game: Iterable[Score]) -> "Evening":
        """With one more game, whose scores are of that game alone."""
        scores = {as_read(each.name): each for each in self.scores}
        for each in game:
            had = scores.get(key := as_read(each.name))
            played, won = (had.played, had.won) if had else (0, 0)
            scores[key] = Score(each.name, each.emblem, played + each.played, won + each.won)
        ranked = sorted(scores.values(), key=lambda each: (-each.won, each.played))
        return Evening(self.games + 1, tuple(ranked), self.settings | {slug: settings})


def evening_of(row: Table) -> Evening:
    return msgspec.convert(row.evening, Evening)


def current_code(code: str) -> str:
    """The table that this one's evening has got to."""
    following = Table.objects.values_list("rematch", flat=True)
    while later := following.filter(code=code).first():
        code = later
    return code


def free_emblem(taken: Iterable[int | None], wanted: int | None = None) -> int:
    used = set(taken)
    if wanted is not None and wanted not in used:
        return wanted
    return next(number for number in count() if number not in used)
