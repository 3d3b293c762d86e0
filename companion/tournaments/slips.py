"""A result as it is entered by hand: who won, and each player's sides."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from companion.engine.fields import Choice, Option
from companion.engine.game import AnyGame
from companion.engine.outcome import Allegiance, Result, Standing, by_side, verdicts
from companion.engine.text import gettext_noop as _
from companion.tables.closing import RESULTS
from companion.tournaments.models import Place

_AS_THEIR_SIDE = Option("", _("As their side"))


def _fields(game: AnyGame, place: Place) -> tuple[Choice, Choice]:
    sides = tuple(
        Option(
            f"{dealt.key}:{final.key}",
            dealt.label
            if dealt is final
            else _("%(dealt)s, then %(final)s", dealt=dealt.label, final=final.label),
        )
        for dealt, final in product(game.sides, repeat=2)
    )
    who = place.player.name
    return (
        Choice(f"side_{place.chair}", _("%(who)s: side", who=who), sides),
        Choice(f"result_{place.chair}", _("%(who)s: result", who=who), (_AS_THEIR_SIDE, *RESULTS)),
    )


def _verdict(game: AnyGame) -> Choice:
    options = tuple(Option(key, label) for key, label in verdicts(game.sides).items())
    return Choice("verdict", _("The result"), options)


def _by_side(game: AnyGame, verdict: str, sides: Sequence[Allegiance]) -> tuple[Standing, ...]:
    return by_side(verdict, game.sides, sides).seats


def read(game: AnyGame, places: Sequence[Place], sent: Mapping[str, Any]) -> list[Standing]:
    """A player's own result, as after a lone escape, overrides their side's."""

    def answer(field: Choice) -> str:
        return field.read([sent.get(field.name, "")])[0]

    rows = [_fields(game, place) for place in places]
    sides = [Allegiance(*answer(side).split(":")) for side, _result in rows]
    [verdict] = _verdict(game).read([sent["verdict"]] if "verdict" in sent else [])
    usual = _by_side(game, verdict, sides)
    return [
        Standing(each.dealt_side, each.final_side, Result(answer(result) or each.result))
        for each, (_side, result) in zip(usual, rows, strict=True)
    ]


def filled_in(game: AnyGame, standings: Sequence[Standing]) -> dict[str, str]:
    """What `read` would turn into these, with as few players set apart as can be."""
    sides = [Allegiance(each.dealt_side, each.final_side) for each in standings]

    def exceptions(verdict: str) -> dict[str, str]:
        pairs = enumerate(zip(standings, _by_side(game, verdict, sides), strict=True), 1)
        return {f"result_{n}": str(own.result) for n, (own, usual) in pairs if own != usual}

    # Reversed, so that a table of losers reads as "nobody wins" and not as an absent side's win.
    verdict = min(reversed(verdicts(game.sides)), key=lambda each: len(exceptions(each)))
    chosen = {f"side_{n}": f"{each.dealt}:{each.final}" for n, each in enumerate(sides, 1)}
    return {"verdict": verdict, **chosen, **exceptions(verdict)}


def form(game: AnyGame, places: Sequence[Place], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """For templates/tournaments/parts/slip.html."""
    rows = [
        {"place": place, "fields": [(f, chosen.get(f.name, "")) for f in _fields(game, place)]}
        for place in places
    ]
    return {"verdict": _verdict(game), "chosen": chosen.get("verdict"), "rows": rows}
