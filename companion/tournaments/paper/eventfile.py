"""The format of event.json. A released format never changes: add the next, and keep reading it.

Players are named by their numbers. There is no account, device, table or running game in it.
"""

from datetime import datetime, timedelta
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from companion.engine.outcome import Result
from companion.tables.common.codes import ALPHABET
from companion.tournaments import events
from companion.tournaments.forms import MOST_MINUTES, MOST_POINTS
from companion.tournaments.models import LONGEST_NAME, LONGEST_REASON, MOST_PLAYERS, MOST_ROUNDS
from companion.tournaments.people import badges
from companion.tournaments.scores.results import MOST_REPLACED
from companion.tournaments.scores.scoring import TieBreak

KIND = "outpost-event"
FORMAT = 2
# With the final.
_ROUNDS = MOST_ROUNDS + 1
# PostgreSQL stores no NUL.
_STORABLE = r"\A[^\x00]*\Z"

# These two leave room to count on within their columns.
Number = Annotated[int, Meta(ge=1, le=30_000)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Worth = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, pattern=_STORABLE)]
# The longest is a dispute: a name and a reason.
Remark = Annotated[str, Meta(max_length=LONGEST_NAME + LONGEST_REASON + 2, pattern=_STORABLE)]
Key = Annotated[str, Meta(pattern=r"\A[a-z_]{1,24}\Z")]
Moment = Annotated[datetime, Meta(tz=True)]


class Strict(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Points(Strict):
    win: Worth
    draw: Worth
    loss: Worth
    switched_win: Worth
    switched_draw: Worth
    switched_loss: Worth


class SetUp(Strict):
    """Its fields are named as Event's are."""

    name: Name
    game: str
    settings: dict[str, str]
    expected: Annotated[int, Meta(ge=3, le=MOST_PLAYERS)]
    round_count: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    table_size: int
    copies: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] | None
    minutes: Annotated[int, Meta(ge=0, le=MOST_MINUTES)]
    finalists: int
    points: Points
    tie_breaks: list[TieBreak]
    seed: Count
    sign_up: bool
    # Not in format 1.
    casual: bool = False


class Player(Strict):
    number: Number
    name: Name
    entered_as: Name
    badge: Annotated[str, Meta(pattern=rf"\A[{ALPHABET}]{{{badges.LENGTH}}}\Z")]
    dropped: bool
    checked_in: Annotated[int, Meta(ge=0, le=_ROUNDS)]


class Standing(Strict):
    dealt_side: str
    final_side: str
    result: Result


class Report(Strict):
    # None for the app's.
    player: Number | None
    standings: list[Standing]


class Replaced(Strict):
    source: Literal["", "app", "hand"]
    standings: list[Standing]
    dispute: Remark
    ruled: bool
    reports: Annotated[list[Report], Meta(max_length=100)]


class Table(Strict):
    number: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]
    # In seating order, as the standings are. Without a result there are none of those.
    players: list[Number]
    locked: list[Number]
    on_cardboard: bool
    extra_time: timedelta
    source: Literal["", "app", "hand"]
    standings: list[Standing]
    dispute: Remark
    revision: Count
    reports: Annotated[list[Report], Meta(max_length=100)]
    # Format 1 has none of these.
    ruled: bool = False
    ended_early: bool = False
    replaced: Annotated[list[Replaced], Meta(max_length=MOST_REPLACED)] = []
    game: str = ""
    settings: dict[str, str] = {}
    infections: Annotated[list[tuple[int, int]], Meta(max_length=1000)] = []


class Round(Strict):
    number: int
    final: bool
    # None for a draft.
    published_at: Moment | None
    version: Count
    ends_at: Moment | None
    left: timedelta | None
    tables: list[Table]
    byes: list[Number]


class Planned(Strict):
    """It may name players who have been removed since."""

    tables: Annotated[list[list[Number]], Meta(max_length=MOST_PLAYERS)]
    byes: list[Number]


class Change(Strict):
    name: Name
    before: Standing | None
    after: Standing | None


class Entry(Strict):
    at: Moment
    kind: str
    by: Annotated[str, Meta(max_length=150, pattern=_STORABLE)]
    reason: Remark
    facts: dict[Key, Count | Remark]
    seats: list[Change]


class EventFile(Strict):
    kind: str
    format: int
    saved_at: Moment
    code: Annotated[str, Meta(pattern=rf"\A[{ALPHABET}]{{{events.CODE_LENGTH}}}\Z")]
    set_up: SetUp
    finished: bool
    players: Annotated[list[Player], Meta(max_length=MOST_PLAYERS)]
    apart: list[tuple[Number, Number]]
    rounds: Annotated[list[Round], Meta(max_length=_ROUNDS)]
    plan: Annotated[list[Planned], Meta(max_length=MOST_ROUNDS)]
    # So many of the log's oldest entries did not fit in a file that can be uploaded.
    log_left_out: Count
    log: list[Entry]
