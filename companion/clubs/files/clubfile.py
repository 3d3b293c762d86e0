"""The format of club.json. A released format never changes: add the next, and keep reading it.

Members are named by their numbers. There is no account, device or game in it.
"""

from datetime import date
from typing import Annotated

from msgspec import Meta

from companion.clubs import clubs
from companion.clubs.members import badges, roster
from companion.clubs.models import MOST_COUNTED, MOST_MEMBERS
from companion.tables.common.codes import ALPHABET
from companion.tournaments.paper.eventfile import Count, EventFile, Moment, Name, Strict

KIND = "outpost-club"
FORMAT = 1


class Member(Strict):
    number: Count
    name: Name
    earlier_names: Annotated[list[Name], Meta(max_length=roster.MOST_EARLIER_NAMES)]
    guest: bool
    badge: Annotated[str, Meta(pattern=rf"\A[{ALPHABET}]{{{badges.LENGTH}}}\Z")]


class Season(Strict):
    name: Name
    starts: date
    ends: date
    best: Annotated[int, Meta(ge=1, le=MOST_COUNTED)]
    finished_at: Moment | None
    planned_end: date | None
    seed: Count


class Evening(Strict):
    date: date
    began_at: Moment | None
    # Pairs of a player's number and a member's. One who has been removed is in no list.
    members: list[tuple[int, int]]
    # The numbers of the players whom a finished season does not rank.
    guests: list[int]
    event: EventFile


class ClubFile(Strict):
    kind: str
    format: Annotated[int, Meta(ge=1)]
    saved_at: Moment
    code: Annotated[str, Meta(pattern=rf"\A[{ALPHABET}]{{{clubs.CODE_LENGTH}}}\Z")]
    link: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    name: Name
    settings: dict[str, dict[str, str]]
    last_number: Count
    members: Annotated[list[Member], Meta(max_length=MOST_MEMBERS)]
    # Oldest first.
    seasons: Annotated[list[Season], Meta(max_length=1000)]
    evenings: Annotated[list[Evening], Meta(max_length=2000)]
