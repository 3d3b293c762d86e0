"""Ending a game that cannot be read, with a result entered by hand. Its match is left alone.

Closing shows every secret, so most of the players must send the same result. The row may be too
damaged to hold a proposal, and so each player's word is kept as a command.
"""

import msgspec
from django.db.models import F
from django.utils import timezone
from msgspec.structs import replace

from companion.engine.fields import Choice, Option
from companion.engine.outcome import Result as Verdict
from companion.engine.prompts import Prompt, Reply
from companion.engine.refusal import Refusal
from companion.engine.saves import UnreadableSave
from companion.engine.text import Names, names
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.common import disk
from companion.tables.models import Away, Result, Seat, Status, Table
from companion.tables.state import snapshots, unreadable_summary

UNKNOWN = "unknown"
RESULTS = (
    Option(Verdict.WIN, _("Wins")),
    Option(Verdict.DRAW, _("Draws")),
    Option(Verdict.LOSS, _("Loses")),
)
KEY = "close"


class Proposed(msgspec.Struct):
    """The latest result that was sent, and the players whose own last word it is."""

    reply: dict[str, list[str]]
    by: Names
    needed: int


def proposed(row: Table) -> Proposed | None:
    sent = list(row.commands.filter(prompt=KEY).order_by("id").values_list("seat", "reply"))
    if not sent:
        return None
    latest, last_words, people = sent[-1][1], dict(sent), _people(row)
    agreeing = tuple(each.position for each in people if last_words.get(each.position) == latest)
    # A person alone with bots may use the screen.
    return Proposed(latest, Names(agreeing), len(people) // 2 + 1 if len(people) > 1 else 0)


def _people(row: Table) -> list[Seat]:
    return list(row.seats.filter(bot=False, away=Away.HERE))


def prompt_for(row: Table) -> Prompt:
    """It starts from what was last proposed. Of an unknown game, it cannot ask for the sides."""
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
    if last := proposed(row):
        sent = {name: values[0] for name, values in last.reply.items()}
        fields = [replace(each, default=sent.get(each.name, each.default)) for each in fields]
    title = _("Close the game and enter its result")
    return Prompt(KEY, title, tuple(fields), _("Close the game"), aside=True)


def close(code: str, device: str | None, reply: Reply) -> None:
    with disk.all_or_nothing():
        row = unreadable_summary.outline(code, lock=True)
        if row.status != Status.PLAYING:
            raise Refusal(_("This table has no game in play, so nothing was changed."))
        if _opens(code):
            raise Refusal(_("This game can be opened, so it was not closed. Go back to the table."))
        answers = prompt_for(row).read(None, reply).values
        seats: list[int | None] = [each.position for each in row.seats.filter(device=device or "")]
        for position in seats or [None]:
            row.commands.create(seat=position, prompt=KEY, reply=answers)
        if (last := proposed(row)) and len(last.by.seats) < last.needed:
            return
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
