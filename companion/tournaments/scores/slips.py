"""A result as it is entered by hand: who won, and each player's sides."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from companion.engine.fields import Choice, Option
from companion.engine.game import AnyGame
from companion.engine.outcome import Allegiance, Result, Standing, by_side, verdicts
from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.api import RESULTS
from companion.tournaments.models import Place, Sitting

_AS_THEIR_SIDE = Option("", _("As their side"))
# The tick that says so. A slip that nobody has touched looks the same.
ALL_ALIKE = "all_alike"


def _side(game: AnyGame, place: Place) -> Choice:
    first = game.sides[0]
    stayed = [Option(f"{each.key}:{each.key}", each.label) for each in game.sides]
    switched = [
        Option(
            f"{dealt.key}:{final.key}",
            _("%(dealt)s, then %(final)s", dealt=dealt.label, final=final.label),
        )
        for dealt, final in product(game.sides, repeat=2)
        if dealt is not final and (game.can_turn_back or final is not first)
    ]
    label = _("%(who)s: side", who=place.player.name)
    return Choice(f"side_{place.chair}", label, (*stayed, *switched))


def _own_result(place: Place) -> Choice:
    label = _("%(who)s: result", who=place.player.name)
    return Choice(f"result_{place.chair}", label, (_AS_THEIR_SIDE, *RESULTS))


def _verdict(game: AnyGame) -> Choice:
    options = tuple(Option(key, label) for key, label in verdicts(game.sides).items())
    return Choice("verdict", _("The result"), options)


def _all_alike(game: AnyGame, players: int) -> list[Allegiance]:
    return [Allegiance(game.sides[0].key, game.sides[0].key)] * players


def _sides_of(standings: Sequence[Standing]) -> list[Allegiance]:
    return [Allegiance(each.dealt_side, each.final_side) for each in standings]


def read(
    game: AnyGame, places: Sequence[Place], sent: Mapping[str, Any], held: Sequence[Standing] = ()
) -> list[Standing]:
    """A player's own result, as after a lone escape, overrides their side's.

    The sides that the table already `held` pass, since an app's game can end before its deal.
    """

    def answer(field: Choice) -> str:
        return field.read([sent.get(field.name, "")])[0]

    sides = [Allegiance(*answer(_side(game, place)).split(":")) for place in places]
    [verdict] = _verdict(game).read([sent["verdict"]] if "verdict" in sent else [])
    _check_winner(game, verdict, sides)
    if sides != _sides_of(held):
        _check_sides(game, sides, all_alike=bool(sent.get(ALL_ALIKE)))
    return [
        Standing(each.dealt_side, each.final_side, Result(answer(_own_result(at)) or each.result))
        for each, at in zip(by_side(verdict, game.sides, sides).seats, places, strict=True)
    ]


def _check_winner(game: AnyGame, verdict: str, sides: Sequence[Allegiance]) -> None:
    for side in game.sides:
        if side.key == verdict and not any(each.final == verdict for each in sides):
            raise Refusal(
                _(
                    "“%(victory)s” needs a player who ended on that side, and nobody is marked "
                    "as one. Mark who was on which side.",
                    victory=side.victory,
                )
            )


def _check_sides(game: AnyGame, sides: list[Allegiance], *, all_alike: bool) -> None:
    if why := game.impossible_sides(sides):
        raise Refusal(_("%(why)s Mark who was on which side.", why=why))
    if sides == _all_alike(game, len(sides)) and not all_alike:
        raise Refusal(
            _(
                "Everybody is still marked as “%(side)s”. Mark who was on which side, or tick "
                "the box which says that this is so.",
                side=game.sides[0].label,
            )
        )


def _nearest(game: AnyGame, standings: Sequence[Standing]) -> tuple[str, dict[str, str]]:
    """The verdict that sets the fewest players apart, and the results of those players."""

    def exceptions(verdict: str) -> dict[str, str]:
        usual = by_side(verdict, game.sides, _sides_of(standings)).seats
        pairs = enumerate(zip(standings, usual, strict=True), 1)
        return {f"result_{n}": str(own.result) for n, (own, shared) in pairs if own != shared}

    # Reversed, so that a table of losers reads as "nobody wins" and not as an absent side's win.
    verdict = min(reversed(verdicts(game.sides)), key=lambda each: len(exceptions(each)))
    return verdict, exceptions(verdict)


def filled_in(game: AnyGame, standings: Sequence[Standing]) -> dict[str, str]:
    """What `read` would turn into these."""
    (verdict, exceptions), sides = _nearest(game, standings), _sides_of(standings)
    chosen = {f"side_{n}": f"{each.dealt}:{each.final}" for n, each in enumerate(sides, 1)}
    alike = {ALL_ALIKE: "on"} if sides == _all_alike(game, len(sides)) else {}
    return {"verdict": verdict, **chosen, **exceptions, **alike}


def headline(game: AnyGame, standings: Sequence[Standing]) -> Text:
    verdict, exceptions = _nearest(game, standings)
    words = verdicts(game.sides)[verdict]
    return _("%(verdict)s, but see each player", verdict=words) if exceptions else words


def scored(
    sitting: Sitting, places: Sequence[Place], standings: Sequence[Standing]
) -> dict[str, Any]:
    """For templates/tournaments/parts/result.html."""
    scoring = sitting.round.event.scoring
    rows = [
        (place, each, scoring.of(each.result, switched=each.dealt_side != each.final_side))
        for place, each in zip(places, standings, strict=True)
    ]
    return {"headline": headline(sitting.rules, standings), "rows": rows}


def form(
    sitting: Sitting,
    places: Sequence[Place],
    chosen: Mapping[str, Any],
    held: Sequence[Standing] = (),
) -> dict[str, Any]:
    """For templates/tournaments/parts/slip.html, with the points that it would give."""
    game, rows = sitting.rules, []
    for place in places:
        side, own = _side(game, place), _own_result(place)
        rows.append(
            {
                "place": place,
                "side": side,
                "side_chosen": chosen.get(side.name, side.options[0].value),
                "own": own,
                "own_chosen": chosen.get(own.name, ""),
            }
        )
    found = {
        "verdict": _verdict(game),
        "chosen": chosen.get("verdict"),
        "rows": rows,
        "set_apart": any(row["own_chosen"] for row in rows),
        "can_be_alike": not game.impossible_sides(_all_alike(game, len(places))),
        "all_alike": chosen.get(ALL_ALIKE),
    }
    if "verdict" not in chosen:
        return found
    try:
        return found | {"points": scored(sitting, places, read(game, places, chosen, held))}
    except Refusal as refusal:
        return found | {"fault": refusal.reason}
