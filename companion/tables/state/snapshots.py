"""A whole table at one version: what a command publishes and every screen is drawn from.

A table that cannot be played fails as it loads, and not halfway through a page.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property, lru_cache

import msgspec
from django.db import OperationalError
from django.utils import timezone

from companion.engine import coaching, questions, saves
from companion.engine.game import AnyGame
from companion.engine.guide import Tip
from companion.engine.log import EVERYONE
from companion.engine.outcome import Outcome, Result
from companion.engine.position import AnyMatch
from companion.engine.saves import UnreadableSave
from companion.engine.text import Text
from companion.games import GAMES
from companion.tables.models import Away, Loan, Seat, Status, Table
from companion.tables.state.entries import load_entry, weight_of
from companion.tables.state.evenings import Evening, Score, evening_of, free_emblem
from companion.tables.state.event_state import Hosting, hosting_of
from companion.tables.state.handover_state import Seating, seating_of

logger = logging.getLogger(__name__)


class Sitter(msgspec.Struct, gc=False):
    id: int
    name: str
    device: str | None
    bot: bool
    away: str
    has_pin: bool
    open_until: datetime | None
    # Its device is lent, and its PIN is not the lender's.
    borrowed: bool = False
    emblem: int = 0

    @property
    def is_open(self) -> bool:
        return not self.has_pin or bool(self.open_until and self.open_until > timezone.now())


class Line(msgspec.Struct, gc=False):
    number: int
    words: Text
    # "heading", "major" or "minor", if it is not an ordinary line.
    weight: str = ""
    # How often it has happened in a row, up to this line.
    times: int = 1


class Snapshot(msgspec.Struct, dict=True, weakref=True):
    """It holds every secret, and never leaves the server."""

    id: int
    code: str
    slug: str
    status: str
    version: int
    settings: dict[str, str]
    seats: tuple[Sitter, ...]
    screens: tuple[str, ...]
    state: str
    format: int
    revisions: dict[str, int]
    recent: dict[str, list[tuple[int, str]]]
    due_at: datetime | None
    rematch: str | None
    clock_at: datetime | None
    clock_left: timedelta | None
    seating: Seating
    hosting: Hosting | None = None
    clock_call: int | None = None
    clock_stopped_by: str = ""
    # Screens that can only watch while their devices are lent for another table.
    locked_screens: tuple[str, ...] = ()
    first_game: bool | None = None
    lesson: int | None = None
    scenes: str = ""
    evening: Evening = Evening()

    @property
    def game(self) -> AnyGame:
        return GAMES[self.slug]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @cached_property
    def emblems(self) -> tuple[int, ...]:
        return tuple(seat.emblem for seat in self.seats)

    @cached_property
    def has_a_tablet(self) -> bool:
        """A screen that is also somebody's hand is not in the middle of the table."""
        return bool(set(self.screens) - {seat.device for seat in self.seats})

    @cached_property
    def evening_so_far(self) -> Evening:
        """With this game too, once it is over. Bots are not scored."""
        if self.status != Status.OVER or self.outcome is None:
            return self.evening
        scores = (
            Score(seat.name, seat.emblem, 1, int(standing.result is Result.WIN))
            for seat, standing in zip(self.seats, self.outcome.seats, strict=True)
            if not seat.bot
        )
        return self.evening.after(self.slug, self.settings, scores)

    @cached_property
    def bots(self) -> frozenset[int]:
        """The seats that a bot plays now, its own or an absent player's."""
        return frozenset(
            n for n, seat in enumerate(self.seats) if seat.bot or seat.away == Away.BOT
        )

    @cached_property
    def humans(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.bot)

    @cached_property
    def skipped(self) -> frozenset[int]:
        """Nobody once everybody has gone, or the game would run on for ever in an empty room."""
        if all(self.seats[number].away for number in self.humans):
            return frozenset()
        return frozenset(n for n, seat in enumerate(self.seats) if seat.away == Away.SKIP)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.game.players[-1]

    def held_by(self, device: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if device and seat.device == device]

    @property
    def screens_in_order(self) -> list[str]:
        """As they are listed and numbered: the table's own, and then the rest as they came."""
        brought = [each.screen for each in self.seating.brought_by if each.screen in self.screens]
        return [each for each in self.screens if each not in brought] + brought

    def number_of(self, seat_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.id == seat_id), None)

    @cached_property
    def match(self) -> AnyMatch:
        return saves.load(self.game, self.state, self.format)

    @cached_property
    def public_view(self) -> object:
        return self.game.public_view(self.match.position.state)

    @cached_property
    def asked(self) -> questions.Asked:
        return questions.Asked(self.game, self.match)

    @cached_property
    def tips(self) -> Sequence[Tip]:
        """A lesson has its coach instead."""
        guide = self.game.guide if self.lesson is None else None
        return guide.tips_at(self.match.position, self.public_view) if guide else ()

    @cached_property
    def cue(self) -> coaching.Cue | None:
        return coaching.cue(self.game, self.match, self.lesson)

    def questions_for(self, seat: int | None) -> list[questions.Question]:
        """Nobody is skipped while the clock is paused: they were told that they had time."""
        if self.cue:
            return [self.cue.narrowed] if seat == self.cue.beat.seat else []
        asked = self.asked.of(seat)
        if self.clock_left is None:
            return asked
        return [each for each in asked if each.kind is not questions.Kind.SKIP]

    @cached_property
    def calls(self) -> list[questions.Call]:
        return questions.calls(self.match) if self.state else []

    @cached_property
    def outcome(self) -> Outcome | None:
        return questions.outcome(self.game, self.match)

    @cached_property
    def public_lines(self) -> list[Line]:
        return self.lines(EVERYONE)

    @property
    def time_call_at(self) -> datetime | None:
        """When an event's round clock will call time on this game."""
        if self.hosting and self.status == Status.PLAYING and not self.hosting.time_called:
            return self.hosting.ends_at
        return None

    @property
    def next_due(self) -> datetime | None:
        """When the bots or a clock will next act, a seat will lock or a proposal will lapse."""
        locks = (seat.open_until for seat in self.seats)
        moments = (self.due_at, self.clock_at, self.time_call_at, *locks, *self.seating.deadlines)
        return min(filter(None, moments), default=None)

    @property
    def is_due(self) -> bool:
        return self.next_due is not None and self.next_due <= timezone.now()

    @property
    def era(self) -> int:
        """Raised by `manage.py restore`, which so puts every earlier token out of date."""
        return self.revisions.get("era", 0)

    def lines(self, reader: int) -> list[Line]:
        """The reader's latest entries, newest first."""
        lines: list[Line] = []
        for number, raw in self.recent.get(str(reader), ()):
            words, weight = _worded(self.game, raw)
            is_repeat = reader == EVERYONE and lines and lines[-1].words == words
            lines.append(Line(number, words, weight, lines[-1].times + 1 if is_repeat else 1))
        return lines[::-1]

    def check_readable(self) -> None:
        """Raise UnreadableSave now, rather than halfway through a page."""
        if self.slug not in GAMES or self.format > saves.FORMAT:
            raise saves.NewerFormat(f"{self.slug} in format {self.format}")
        if self.state:
            _ = self.match


@lru_cache(maxsize=4096)
def _worded(game: AnyGame, saved: str) -> tuple[Text, str]:
    """A line stays on a page for many taps."""
    entry = load_entry(game, saved)
    return entry.words(), weight_of(game, entry)


def snapshot_of(table: Table, known: Snapshot | None = None) -> Snapshot:
    """If the row is still that of `known`, it comes back, with all that has been worked out of it.

    Its seats and screens are then the same too, as whoever changes one raises the version.
    """
    if known and with_seats_of(known, table) == known:
        return known
    rows = list(table.seats.all())
    screens = tuple(table.screens.order_by("digest").values_list("digest", flat=True))
    devices = {*screens, *(seat.device_id for seat in rows if seat.device_id)}
    loans = Loan.objects.filter(device__in=devices, until__isnull=False).order_by("device")
    lenders: dict[str | None, str] = {loan.device_id: loan.pin for loan in loans}
    # In the order of joining, so that moving a seat changes nobody's.
    for seat in sorted(rows, key=lambda each: each.pk):
        if seat.emblem is None:
            seat.emblem = free_emblem(each.emblem for each in rows)
    seats = tuple(_sitter(seat, lenders.get(seat.device_id, "")) for seat in rows)
    locked = tuple(loan.device_id for loan in loans if table.code in loan.locked_screens)
    return _snapshot(table, seats, screens, locked)


def _sitter(seat: Seat, lenders_pin: str) -> Sitter:
    return Sitter(
        id=seat.pk,
        name=seat.name,
        device=seat.device_id,
        bot=seat.bot,
        away=seat.away,
        has_pin=bool(seat.pin or lenders_pin),
        open_until=seat.open_until,
        borrowed=bool(lenders_pin) and seat.pin not in ("", lenders_pin),
        emblem=seat.emblem or 0,
    )


def with_seats_of(earlier: Snapshot, table: Table) -> Snapshot:
    """For a row whose seats and screens have not changed. It asks the database nothing."""
    return _snapshot(table, earlier.seats, earlier.screens, earlier.locked_screens)


def _snapshot(
    table: Table, seats: tuple[Sitter, ...], screens: tuple[str, ...], locked: tuple[str, ...]
) -> Snapshot:
    return Snapshot(
        id=table.pk,
        code=table.code,
        slug=table.game,
        status=str(table.status),
        version=table.version,
        settings=table.settings,
        seats=seats,
        screens=screens,
        state=table.state,
        format=table.format,
        revisions=dict(table.revisions),
        # Tuples, as from the layer, so that two snapshots of one version are equal.
        recent={reader: list(map(tuple, lines)) for reader, lines in table.recent.items()},
        due_at=table.due_at,
        rematch=table.rematch_id,
        clock_at=table.clock_at,
        clock_left=table.clock_left,
        seating=seating_of(table),
        hosting=hosting_of(table),
        clock_call=table.clock_call,
        clock_stopped_by=table.clock_stopped_by,
        locked_screens=locked,
        first_game=table.first_game,
        lesson=table.lesson,
        scenes=table.scenes,
        evening=evening_of(table),
    )


def is_current(table: Snapshot) -> bool:
    """One query. False too if the table has gone or cannot be read."""
    try:
        with or_unreadable(table.code):
            return with_seats_of(table, Table.objects.get(code=table.code)) == table
    except (Table.DoesNotExist, saves.UnreadableSave):
        return False


def load(code: str, known: Snapshot | None = None) -> Snapshot:
    """Raises Table.DoesNotExist or UnreadableSave."""
    with or_unreadable(code):
        snapshot = snapshot_of(Table.objects.get(code=code), known)
        # It takes several queries and no lock, so a command may have come between them.
        while snapshot is not known and _has_moved_on(snapshot):
            snapshot = snapshot_of(Table.objects.get(code=code))
        snapshot.check_readable()
        _try_out(snapshot)
    return snapshot


def _has_moved_on(table: Snapshot) -> bool:
    return not Table.objects.filter(pk=table.id, version=table.version).exists()


class ClosedByHand(UnreadableSave):
    """Its match can be read again, as after an update, but the table has ended without it."""


class _Row(msgspec.Struct):
    """The columns that are used as they come. SQLite and JSON would let them hold anything."""

    game: str
    state: str
    scenes: str
    format: int
    version: int
    settings: dict[str, str]
    revisions: dict[str, int]
    recent: dict[str, list[tuple[int, str]]]


@contextmanager
def or_unreadable(code: str) -> Iterator[None]:
    """Whatever is wrong with what one table has stored becomes UnreadableSave. A bug does not."""
    try:
        yield
    except msgspec.DecodeError as error:
        raise UnreadableSave(str(error)) from error
    except OperationalError as error:
        # The driver has no code for stored bytes that are no text. Its message would quote them.
        if "decode to UTF-8" not in str(error):
            raise
        raise UnreadableSave from None
    except (AttributeError, TypeError):
        # Data of the right types cannot cause these.
        if _has_the_right_types(code):
            raise
        logger.exception("Could not read table %s", code)
        raise UnreadableSave from None
    except (ArithmeticError, AssertionError, LookupError, ValueError):
        # It may be stored well enough, and still be a position that the rules cannot handle.
        logger.exception("Could not read table %s", code)
        raise UnreadableSave from None


def _has_the_right_types(code: str) -> bool:
    """Asked only after a fault, so that loading a sound table pays nothing for it."""
    try:
        row = msgspec.convert(Table.objects.values().get(code=code), _Row)
        # An upgrade works on bare JSON, before its types can be checked.
        if row.state and row.format < saves.FORMAT and row.game in GAMES:
            saves.load(GAMES[row.game], row.state, row.format)
    except (AttributeError, TypeError, msgspec.ValidationError):
        return False
    return True


def _try_out(table: Snapshot) -> None:
    """What every page needs. The snapshot keeps most of it, so little is done twice."""
    if table.status != Status.LOBBY:
        _parts = table.public_view, table.public_lines, table.calls
        for seat in range(len(table.seats)):
            table.lines(seat)
    if table.status == Status.OVER and table.outcome is None:
        raise ClosedByHand
