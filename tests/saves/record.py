"""Keep the current format's schema and a saved game: `python -m tests.saves.record`.

Files that exist are left alone, because they stand for what users have on their disks.
"""

import json
from pathlib import Path

import msgspec

from companion.engine import saves
from companion.games import GAMES
from companion.tables.state.entries import TABLE_ENTRIES
from tests.contract.playing import cases_of, played

SAVES = Path(__file__).parent


def schema_of(game):
    """Every stored shape, without the docstrings, which may change freely."""
    roots, shapes = msgspec.json.schema_components(
        [saves.stored_type(game), saves.entry_type(game, TABLE_ENTRIES)]
    )
    for shape in shapes.values():
        shape.pop("description", None)
        shape.pop("title", None)
    # A generic's name spells out its whole union, module paths and all.
    text = json.dumps({"roots": roots, "shapes": shapes})
    for name in sorted(shapes, key=len, reverse=True):
        for generic in ("Match", "Position", "Checkpoint", "Decision"):
            if name.startswith(f"{generic}_"):
                text = text.replace(name, generic)
    return json.loads(text)


def saved_games(game):
    """A match waiting at each kind of step, and a log entry of each kind."""
    matches, entries = {}, {}
    for case in cases_of(game):
        for move in played(case):
            match = move.applied.match
            entries |= {type(each.entry): each.entry for each in move.applied.log}
            for decision in match.position.decisions:
                saved = {"players": case.players, "settings": case.settings, "match": match}
                matches.setdefault(type(decision.step), saved)
    return [*matches.values(), *({"entry": entry} for entry in entries.values())]


def main():
    folder = SAVES / f"format-{saves.FORMAT}"
    folder.mkdir(exist_ok=True)
    for slug, game in GAMES.items():
        files = {
            f"{slug}.schema.json": json.dumps(schema_of(game), sort_keys=True).encode() + b"\n",
            f"{slug}.jsonl": msgspec.json.Encoder().encode_lines(saved_games(game)),
        }
        for name, content in files.items():
            if not (folder / name).exists():
                (folder / name).write_bytes(content)


if __name__ == "__main__":
    main()
