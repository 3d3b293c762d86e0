"""How bots fare on Outpost 31's map, and how many escapes they can answer.

python -m benchmarks.escapes [PLAYERS]...   plays the games of `simulate --games 100 --seed 1`.
"""

import sys
from collections import Counter
from statistics import median

from companion.engine.chance import Chance
from companion.engine.simulation import Played, play_out
from companion.games.outpost_31 import news
from companion.games.outpost_31.game import GAME

GAMES = 100


def escapes(game: Played) -> Counter[str]:
    """An escape was answered if anybody aboard was attacked."""
    counts: Counter[str] = Counter()
    unanswered = 0
    for event in (each.event for each in game.log if isinstance(each, news.News)):
        if event == news.FLED.event:
            counts["escapes"] += 1
            unanswered = 1
        elif event in (news.PURSUES.event, news.RUSHES.event):
            counts["attacked"] += unanswered
            unanswered = 0
        elif event == news.STRANDED.event:
            counts["stranded"] += 1
        elif event == news.ARRIVED.event:
            counts["arrived"] += 1
    return counts


def main() -> None:
    for players in map(int, sys.argv[1:] or GAME.players):
        chance = Chance(1)
        played = [play_out(GAME, players, {"map": "app"}, chance) for _game in range(GAMES)]
        ends = Counter(e.outcome.headline.message if e.outcome else "Unfinished" for e in played)
        turns = median(each.turns or 0 for each in played)
        counts = sum(map(escapes, played), Counter())
        print(f"{players} bots: {dict(ends)}; median {turns:g} turns; {dict(counts)}", flush=True)


if __name__ == "__main__":
    main()
