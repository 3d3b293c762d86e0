"""Small pieces of an event's pages."""

from collections.abc import Callable
from fractions import Fraction

from django.utils.formats import number_format
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from jinja2 import pass_context

from companion.engine.game import AnyGame
from companion.engine.outcome import Standing
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.api import RESULTS
from companion.tables.common.translation import as_text
from companion.tournaments.outlooks import Played
from companion.tournaments.running.schedule import Stage
from companion.tournaments.scores.records import Record
from companion.tournaments.scores.scoring import TIE_BREAK_NAMES, TieBreak

STAGES = {
    Stage.WAITING: _("Waiting"),
    Stage.PLAYING: _("Playing"),
    Stage.CARDBOARD: _("On cardboard"),
    Stage.MISSING: _("No result"),
    Stage.REPORTED: _("To confirm"),
    Stage.CONFLICT: _("Reports differ"),
    Stage.DISPUTED: _("Disputed"),
    Stage.FINISHED: _("Finished"),
}


def points(worth: Fraction | None) -> str:
    if not isinstance(worth, Fraction | int):
        return "–"
    return str(worth) if worth.denominator == 1 else number_format(f"{float(worth):.2f}")


def badge(code: str) -> str:
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def game_name(slug: str) -> str:
    return as_text(GAMES[slug].name, ())


def stage_name(stage: Stage) -> str:
    return as_text(STAGES[stage], ())


@pass_context
def tie_break_name(_context: object, tie_break: TieBreak | None) -> str:
    """Without a context, Jinja would translate a constant once, for every reader."""
    return as_text(TIE_BREAK_NAMES[tie_break], ()) if tie_break else ""


def tie_break_mark(tie_break: TieBreak) -> str:
    """A footnote's mark, where there is no room for the name."""
    return "*†‡§"[list(TieBreak).index(tie_break)]


def in_words(seat: Standing | Played | Record | None, game: AnyGame) -> str:
    """A seat's result and sides."""
    if not (seat and seat.result):
        return "–"
    labels: dict[str, Text] = {side.key: side.label for side in game.sides}
    dealt, final = (labels.get(key, key) for key in (seat.dealt_side, seat.final_side))
    side = dealt if dealt == final else _("%(dealt)s, then %(final)s", dealt=dealt, final=final)
    result = next(option.label for option in RESULTS if option.value == seat.result)
    return f"{as_text(result, ())} · {as_text(side, ())}"


def as_a_line(played: Played, *, casual: bool = False) -> SafeString:
    """A template for it would be most of the cost of a player's page."""
    game = GAMES[played.game]
    if casual:
        where = game.name
    elif played.final:
        where = _("The final")
    elif played.table:
        where = _("Round %(round)s, table %(number)s", round=played.round, number=played.table)
    else:
        where = _("Round %(number)s", number=played.round)
    if not played.table:
        how = as_text(_("Bye"), ())
    elif played.dispute:
        how = stage_name(Stage.DISPUTED)
    else:
        how = in_words(played, game) if played.result else as_text(_("No result yet"), ())
    return format_html('<span>{} <small class="below">{}</small></span>', as_text(where, ()), how)


def breaking_at_slashes(link: str) -> SafeString:
    """A browser would otherwise split the code that somebody is reading out."""
    return mark_safe(escape(link).replace("/", "/<wbr>"))


FILTERS: dict[str, Callable[..., object]] = {
    "as_a_line": as_a_line,
    "badge": badge,
    "breaking_at_slashes": breaking_at_slashes,
    "game_name": game_name,
    "in_words": in_words,
    "points": points,
    "stage_name": stage_name,
    "tie_break_mark": tie_break_mark,
    "tie_break_name": tie_break_name,
}
