"""Plan an event's tables."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from companion.tournaments.seating.planning import plan
from companion.tournaments.seating.repeats import lower_bound, repeats, table_sizes

BOUNDS = {"players": (2, 1000), "size": (2, 12), "rounds": (1, 20)}


class Command(BaseCommand):
    help = "Print each round's tables as JSON, with as few repeated pairs as can be found."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--size", type=int, required=True, help="the most at one table")
        parser.add_argument("--rounds", type=int, required=True)
        parser.add_argument("--seed", type=int, default=0, help="for another plan; default: 0")

    def handle(self, *args: Any, **options: Any) -> None:
        for name, (least, most) in BOUNDS.items():
            if not least <= options[name] <= most:
                raise CommandError(f"--{name} must be from {least} to {most}.")
        players, size, rounds = (options[name] for name in BOUNDS)
        sizes = table_sizes(players, size)
        if sizes[-1] < 2:
            raise CommandError(f"{players} players at tables of {size} would leave one alone.")
        found = plan(players, size, rounds, options["seed"])
        numbered = [[[player + 1 for player in table] for table in each] for each in found]
        self.stdout.write(json.dumps(numbered))
        bound = lower_bound(sizes, rounds)
        self.stderr.write(f"Repeats: {repeats(found)}. No plan has fewer than {bound}.", str)
