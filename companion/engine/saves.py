"""Matches and log entries as JSON, and the way from an older format to this one."""

import operator
from functools import cache, reduce
from typing import Any

import msgspec

from companion.engine.game import AnyGame, Upgrade
from companion.engine.log import SHARED_ENTRIES, Entry
from companion.engine.position import AnyMatch, Match, Position

FORMAT = 4

# Changes to the engine's own part of a match, by the format that each one reads.
UPGRADES: dict[int, Upgrade] = {}


class UnreadableSave(Exception):
    """The stored game is left exactly as it is."""


class NewerFormat(UnreadableSave):
    pass


@cache
def stored_type(game: AnyGame, container: Any = Match) -> Any:
    return container[game.state_type, reduce(operator.or_, game.steps)]


@cache
def entry_type(game: AnyGame, others: tuple[type[Entry], ...] = ()) -> Any:
    return reduce(operator.or_, (*SHARED_ENTRIES, *game.entries, *others))


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def dump(stored: AnyMatch | Entry) -> str:
    return msgspec.json.encode(stored).decode()


def load(game: AnyGame, saved: str, version: int = FORMAT) -> AnyMatch:
    if version > FORMAT:
        raise NewerFormat(f"The game is in format {version}; this app reads up to {FORMAT}.")
    try:
        current = saved if version == FORMAT else _upgraded(game, saved, version)
        match: AnyMatch = _decoder(stored_type(game)).decode(current)
    except msgspec.DecodeError as error:
        raise UnreadableSave(str(error)) from error
    return match


def load_entry(game: AnyGame, saved: str, others: tuple[type[Entry], ...] = ()) -> Entry:
    """`others` are the kinds of entry that the caller adds to a game's log."""
    entry: Entry = _decoder(entry_type(game, others)).decode(saved)
    return entry


def copy(game: AnyGame, position: Position[Any, Any]) -> Position[Any, Any]:
    decoder = _decoder(stored_type(game, Position))
    copied: Position[Any, Any] = decoder.decode(msgspec.json.encode(position))
    return copied


def _upgraded(game: AnyGame, saved: str, version: int) -> bytes:
    raw = msgspec.json.decode(saved)
    for old in range(version, FORMAT):
        if old in UPGRADES:
            UPGRADES[old](raw)
        if old in game.upgrades:
            for holder in (raw, *raw["checkpoints"]):
                game.upgrades[old](holder["position"])
    return msgspec.json.encode(raw)
