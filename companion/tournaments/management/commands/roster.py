"""Show what an import would read from a sign-up sheet."""

import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from companion.engine.refusal import Refusal
from companion.tables.limits import LARGEST_UPLOAD
from companion.tables.wording import as_text
from companion.tournaments.roster.reading import read_roster


class Command(BaseCommand):
    help = "Print the names in a list, a CSV or TSV file or an xlsx workbook, one a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path)
        add("--column", action="append", default=[], help="a heading or a number; repeat to join")
        add("--sheet", help="the name of a workbook's sheet")
        add("--encoding", help="such as cp1250; default: detected")
        add("--list", action="store_true", help="each whole line is a name")

    def handle(self, *args: Any, **options: Any) -> None:
        # Piped on Windows, the output would be in a code page that lacks most names' letters.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            with options["file"].open("rb") as file:
                roster = read_roster(
                    file.read(LARGEST_UPLOAD + 1),
                    columns=options["column"],
                    sheet=options["sheet"],
                    encoding=options["encoding"],
                    as_list=options["list"],
                )
        except OSError as error:
            raise CommandError(f"{error.strerror}: {error.filename}.") from None
        except Refusal as refusal:
            raise CommandError(f"{as_text(refusal.reason, ())} See --help.") from None
        for note in roster.notes:
            self.stderr.write(f"Line {note.line}. {as_text(note.words, ())}", str)
        self.stdout.write("\n".join(roster.names))
