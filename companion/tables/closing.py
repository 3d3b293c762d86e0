"""Ending a game that cannot be read, with a result entered by hand. Its match is left alone."""

from django.db.models import F
from django.utils import timezone

from companion.engine.fields import Choice, Option
from companion.engine.outcome import Result as Verdict
from companion.engine.prompts import Prompt, Reply
from companion.engine.refusal import Refusal
from companion.engine.saves import UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games import GAMES
from companion.tables import disk, remains, snapshots
from companion.tables.models import Result, Status, Table

UNKNOWN = "unknown"
RESULTS = (
    Option(Verdict.WIN, _("Wins")),
    Option(Verdict.DRAW, _("Draws")),
    Option(Verdict.LOSS, _("Loses")),
)


def prompt_for(row: Table) -> Prompt:
    """Of a game that this version does not have, it cannot ask for the sides."""
    game = GAMES.get(row.game)
    sides = tuple(Option(side.key, side.label) for side in game.sides) if game else ()
    fields = []
    for seat in range(row.seats.count()):
        who = names(seat)
        fields.append(Choice(f"result_{seat}", _("%(who)s: result", who=who), RESULTS, "loss"))
        if sides:
            dealt = _("%(who)s: side at the start", who=who)
            final = _("%(who)s: side at the end", who=who)
            fields.append(Choice(f"dealt_{seat}", dealt, sides, sides[0].value))
            fields.append(Choice(f"final_{seat}", final, sides, sides[0].value))
    title = _("Close the game and enter its result")
    return Prompt("close", title, tuple(fields), _("Close the game"), aside=True)


def close(code: str, reply: Reply) -> None:
    with disk.all_or_nothing():
        row = remains.outline(code, lock=True)
        if row.status != Status.PLAYING:
            raise Refusal(_("This table has no game in play, so nothing was changed."))
        if _opens(code):
            raise Refusal(_("This game can be opened, so it was not closed. Go back to the table."))
        answers = prompt_for(row).read(None, reply).values
        Result.objects.filter(seat__table=row).delete()
        Result.objects.bulk_create(
            Result(
                seat=seat,
                dealt_side=answers.get(f"dealt_{number}", [UNKNOWN])[0],
                final_side=answers.get(f"final_{number}", [UNKNOWN])[0],
                result=answers[f"result_{number}"][0],
            )
            for number, seat in enumerate(row.seats.all())
        )
        Table.objects.filter(pk=row.pk).update(
            status=Status.OVER,
            version=F("version") + 1,
            changed_at=timezone.now(),
            **dict.fromkeys(("due_at", "clock_call", "clock_at", "clock_left")),
        )


def _opens(code: str) -> bool:
    try:
        snapshots.load(code)
    except UnreadableSave:
        return False
    return True
