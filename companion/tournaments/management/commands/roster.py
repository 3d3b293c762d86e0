"""Show what an import would read from a sign-up sheet."""

import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from companion.engine.refusal import Refusal
from companion.tables.common.limits import LARGEST_UPLOAD
from companion.tables.common.translation import as_text
from companion.tournaments.roster import sheets
from companion.tournaments.roster.reading import NO_NAMES, read_roster


class Command(BaseCommand):
    help = "Print the names in a list, a CSV or TSV file or a workbook, one a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path)
        add("--column", action="append", default=[], help="a heading or a number; repeat to join")
        add("--sheet", help="the name of a workbook's sheet")
        add("--encoding", help="such as cp1250; default: detected")
        add("--list", action="store_true", help="each whole line is a name")
        add("--coming", action="append", default=[], help="a further status to enter; repeat it")

    def handle(self, *args: Any, **options: Any) -> None:
        # Piped on Windows, the output would be in a code page that lacks most names' letters.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            with options["file"].open("rb") as file:
                source = sheets.opened(file.read(LARGEST_UPLOAD + 1), options["encoding"])
            roster = read_roster(
                source,
                columns=options["column"],
                sheet=options["sheet"],
                as_list=options["list"],
                coming=dict.fromkeys(options["coming"], True),
            )
        except OSError as error:
            raise CommandError(f"{error.strerror}: {error.filename}.") from None
        except Refusal as refusal:
            raise CommandError(f"{as_text(refusal.reason, ())} See --help.") from None
        if source.code_page:
            self._remark(
                f"The file is not Unicode, and was read as {source.code_page}. "
                "If letters look wrong, name its encoding with --encoding."
            )
        for each in roster.statuses:
            fate = "entered" if each.coming else "skipped"
            self._remark(f"Status “{each.value[:60]}”: {each.count} {fate}.")
        for note in roster.notes:
            self._remark(f"Line {note.line}. {as_text(note.words, ())}")
        if not roster.names:
            raise CommandError(f"{as_text(NO_NAMES, ())} Every row was skipped. See --help.")
        self.stdout.write("\n".join(roster.names))

    def _remark(self, words: str) -> None:
        """Without the colour of an error."""
        self.stderr.write(words, str)
