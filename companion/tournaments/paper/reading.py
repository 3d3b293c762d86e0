"""Reading an event's file, and refusing any that the app could not go on from."""

import json
import re
from collections.abc import Collection, Hashable, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

import msgspec

from companion.engine.game import AnyGame
from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.common.names import tidy
from companion.tournaments.journal import SENTENCES
from companion.tournaments.paper import eventfile
from companion.tournaments.paper.eventfile import (
    Entry,
    EventFile,
    Replaced,
    Round,
    SetUp,
    Standing,
    Table,
)
from companion.tournaments.scores.scoring import USUAL_TIE_BREAKS

NOT_AN_EVENT = _(
    "That is not an event’s file, so nothing was restored. Choose the one that ends in event.json."
)
CUT_SHORT = _("That file is cut short or damaged, so nothing was restored. Copy it again.")
NEWER = _(
    "That file was saved by a newer Outpost Companion, so nothing was restored. Update this one."
)
# Wide enough for a laptop whose clock is wrong, and narrow enough for any sum of them.
_EARLIEST, _LATEST = datetime(1969, 1, 1, tzinfo=UTC), datetime(2500, 1, 1, tzinfo=UTC)
_LONGEST = _LATEST - _EARLIEST
_FACTS = {
    kind: set(re.findall(r"%\((\w+)\)s", sentence.message.lower()))
    for kind, sentence in SENTENCES.items()
}

File = TypeVar("File")


class _Label(msgspec.Struct):
    """What every format starts with."""

    kind: Any = None
    format: Any = None


def read(content: bytes) -> EventFile:
    saved = decoded(content, EventFile, eventfile.KIND, eventfile.FORMAT, NOT_AN_EVENT)
    check(saved)
    return saved


def decoded(content: bytes, shape: type[File], kind: str, newest: int, foreign: Text) -> File:
    """Any of the app's own JSON files. `foreign` is the refusal of another kind."""
    try:
        # An editor may have saved it with a byte order mark, or as UTF-16.
        text = content.decode(json.detect_encoding(content))
        label = msgspec.json.decode(text, type=_Label)
    except (ValueError, msgspec.DecodeError, RecursionError):
        ours = kind.encode() in content[:100].replace(b"\0", b"")
        raise Refusal(CUT_SHORT if ours else foreign) from None
    if label.kind != kind:
        raise Refusal(foreign)
    if isinstance(label.format, int) and label.format > newest:
        raise Refusal(NEWER)
    try:
        return msgspec.json.decode(text, type=shape)
    except msgspec.DecodeError as error:
        place = re.search(r"`\$\.([\w.\[\]]+)`$", str(error))
        raise _damaged(place[1] if place else "$") from None


def _damaged(where: str) -> Refusal:
    return Refusal(
        _(
            "That file was damaged or edited, so nothing was restored. "
            "Save it again, or use an earlier file. The fault is at: %(where)s",
            where=where,
        )
    )


def need(holds: object, where: str) -> None:
    if not holds:
        raise _damaged(where)


def distinct(values: Collection[Hashable]) -> bool:
    return len(set(values)) == len(values)


def in_time(*moments: datetime | None) -> bool:
    return all(each is None or _EARLIEST <= each <= _LATEST for each in moments)


def _of_sides(game: AnyGame, standings: Iterable[Standing | None]) -> bool:
    sides = {side.key for side in game.sides}
    return all(each is None or {each.dealt_side, each.final_side} <= sides for each in standings)


def _game(slug: str) -> AnyGame:
    if (game := GAMES.get(slug)) is None:
        raise Refusal(
            _(
                "That event plays a game that is not on this server, so nothing was restored: "
                "%(game)s",
                game=tidy(slug[:40]),
            )
        )
    return game


def check(saved: EventFile) -> None:
    need(saved.format >= 1, "format")
    game = _game(saved.set_up.game)
    need(in_time(saved.saved_at), "saved_at")
    _check_set_up(saved.set_up, game)
    known = _check_players(saved)
    for index, round in enumerate(saved.rounds):
        _check_order(saved, index)
        _check_round(round, game, known, f"rounds[{index}]")
        own_games = any(each.game or each.settings for each in round.tables)
        as_seated = round.published_at and not (round.final or round.byes or round.ends_at)
        need(as_seated if saved.set_up.casual else not own_games, f"rounds[{index}]")
    for index, each in enumerate(saved.plan):
        everybody = [*each.byes, *(player for table in each.tables for player in table)]
        legal = all(len(table) in game.players for table in each.tables if table)
        need(legal and distinct(everybody), f"plan[{index}]")
    for index, entry in enumerate(saved.log):
        need(_can_be_told(entry, game), f"log[{index}]")


def _check_set_up(set_up: SetUp, game: AnyGame) -> None:
    need(set_up.name == tidy(set_up.name), "set_up.name")
    need(set_up.table_size in game.players, "set_up.table_size")
    need(set_up.finalists in (0, *game.players), "set_up.finalists")
    chosen = set_up.tie_breaks
    need(distinct(chosen) and {*chosen} <= {*USUAL_TIE_BREAKS}, "set_up.tie_breaks")
    need(are_settings_of(game, set_up.settings), "set_up.settings")


def are_settings_of(game: AnyGame, chosen: Mapping[str, str]) -> bool:
    fields = {each.name: each for each in game.settings}
    try:
        return all(n in fields and fields[n].read([each]) == (each,) for n, each in chosen.items())
    except Refusal:
        return False


def _check_players(saved: EventFile) -> set[int]:
    """Returns their numbers."""
    seen: set[tuple[str, object]] = set()
    for index, each in enumerate(saved.players):
        need(each.name == tidy(each.name), f"players[{index}].name")
        own = ("number", each.number), ("badge", each.badge), ("name", each.name.casefold())
        for name, value in own:
            need((name, value) not in seen, f"players[{index}].{name}")
        seen.update(own)
    known = {each.number for each in saved.players}
    pairs = all(one < other and {one, other} <= known for one, other in saved.apart)
    need(pairs and distinct(saved.apart), "apart")
    return known


def _check_order(saved: EventFile, index: int) -> None:
    round, set_up, where = saved.rounds[index], saved.set_up, f"rounds[{index}]"
    last = set_up.round_count + bool(set_up.finalists)
    need(round.number == index + 1 <= last, f"{where}.number")
    need(round.final == (round.number > set_up.round_count), f"{where}.final")
    may_be_a_draft = round.number == len(saved.rounds) and not saved.finished
    need(round.published_at or may_be_a_draft, f"{where}.published_at")


def _check_round(round: Round, game: AnyGame, known: set[int], where: str) -> None:
    need(in_time(round.published_at, round.ends_at), where)
    clocks = sum(each is not None for each in (round.ends_at, round.left))
    need(clocks <= bool(round.published_at), f"{where}.ends_at")
    need(round.left is None or -_LONGEST <= round.left <= _LONGEST, f"{where}.left")
    need(distinct([table.number for table in round.tables]), f"{where}.tables")
    everybody = [*round.byes, *(player for table in round.tables for player in table.players)]
    need(distinct(everybody) and {*everybody} <= known, where)
    for index, table in enumerate(round.tables):
        here = f"{where}.tables[{index}]"
        need(round.published_at or not (table.source or table.reports or table.replaced), here)
        _check_table(table, _game(table.game) if table.game else game, here)


def _check_table(table: Table, game: AnyGame, where: str) -> None:
    size = len(table.players)
    need(size in game.players, f"{where}.players")
    need(are_settings_of(game, table.settings), f"{where}.settings")
    need(all(0 < each <= size for pair in table.infections for each in pair), f"{where}.infections")
    need({*table.locked} <= {*table.players}, f"{where}.locked")
    need(timedelta(0) <= table.extra_time <= _LONGEST, f"{where}.extra_time")
    _check_result(table, table.players, game, where)
    need(table.source or not table.replaced, f"{where}.replaced")
    for index, each in enumerate(table.replaced):
        _check_result(each, table.players, game, f"{where}.replaced[{index}]")


def _check_result(result: Table | Replaced, players: list[int], game: AnyGame, where: str) -> None:
    complete = len(result.standings) == (len(players) if result.source else 0)
    need(complete and _of_sides(game, result.standings), f"{where}.standings")
    need(result.source or not result.dispute, f"{where}.dispute")
    for each in result.reports:
        complete = len(each.standings) == len(players) and _of_sides(game, each.standings)
        need(complete and each.player in (None, *players), f"{where}.reports")


def _can_be_told(entry: Entry, usual: AnyGame) -> bool:
    game = GAMES.get(str(entry.facts.get("game")), usual)
    return (
        entry.kind in _FACTS
        and _FACTS[entry.kind] <= entry.facts.keys()
        and "seats" not in entry.facts
        and all(isinstance(entry.facts.get(name, 0), int) for name in ("count", "version"))
        and in_time(entry.at)
        and all(_of_sides(game, (each.before, each.after)) for each in entry.seats)
    )
