"""Copy every game to one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from companion.tables.ops import backups
from companion.tables.ops.base_command import UpkeepCommand


class Command(UpkeepCommand):
    help = "Copy every game to one file. The server may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        hint = "a new file, or a folder; default: backups/ in the data folder"
        parser.add_argument("file", nargs="?", type=Path, help=hint)

    def handle(self, *args: Any, **options: Any) -> None:
        backups.check_there_are_games()
        target = options["file"]
        if target is None or target.is_dir():
            target = backups.new_name("outpost", target)
        elif not target.parent.is_dir():
            raise backups.BackupError(f"There is no folder {target.parent}.")
        backups.back_up(target)
        self.stdout.write(f"Backed up to {target.resolve()}")
        self.stdout.write("It holds every secret, those of running games too. Keep it private.")
