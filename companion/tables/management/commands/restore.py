"""Replace every game with those in a backup."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from companion.tables.ops import restoring
from companion.tables.ops.base_command import UpkeepCommand


class Command(UpkeepCommand):
    help = "Replace every game with those in a backup. The server may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by `backup`")

    def handle(self, *args: Any, **options: Any) -> None:
        done = restoring.restore(options["file"])
        self.stdout.write(f"Restored {options['file']}. Tables: {done.tables}.")
        if done.kept:
            self.stdout.write(f"What it replaced is kept in {done.kept}")
        if done.restart:
            self.stdout.write("That could not be opened. If the server is running, restart it now.")
