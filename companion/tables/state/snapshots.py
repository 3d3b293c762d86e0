"""A whole table at one version: what a command publishes and every screen is drawn from."""

from datetime import datetime, timedelta
from functools import cached_property, lru_cache

import msgspec
from django.utils import timezone

from companion.engine import questions, saves
from companion.engine.game import AnyGame
from companion.engine.log import EVERYONE
from companion.engine.outcome import Outcome
from companion.engine.position import AnyMatch
from companion.engine.text import Text
from companion.games import GAMES
from companion.tables.models import Away, Device, Loan, Seat, Status, Table
from companion.tables.state import readable, statements
from companion.tables.state.event_state import Hosting, hosting_of
from companion.tables.state.handover_state import Seating, seating_of

_SEAT = statements.named(Seat, "id", "name", "device", "bot", "away", "pin", "open_until")
_SCREEN = statements.named(Device, "digest")
_LOAN = statements.named(Loan, "device", "pin", "locked_screens")
_VERSION = statements.named(Table, "version")
_LENT_AT_A_TABLE = (
    '"tables_loan" WHERE until IS NOT NULL AND device_id IN ('
    "SELECT device_id FROM tables_seat WHERE table_id = %s "
    "UNION SELECT device_id FROM tables_table_screens WHERE table_id = %s) ORDER BY 1"
)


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

    @property
    def is_open(self) -> bool:
        return not self.has_pin or bool(self.open_until and self.open_until > timezone.now())


class Line(msgspec.Struct, gc=False):
    number: int
    words: Text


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

    @property
    def game(self) -> AnyGame:
        return GAMES[self.slug]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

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

    def questions_for(self, seat: int | None) -> list[questions.Question]:
        """Nobody is skipped while the clock is paused: they were told that they had time."""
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
        game, stored = self.game, reversed(self.recent.get(str(reader), ()))
        return [Line(number, _words(game, raw)) for number, raw in stored]

    def check_readable(self) -> None:
        """Raise UnreadableSave now, rather than halfway through a page."""
        if self.slug not in GAMES or self.format > saves.FORMAT:
            raise saves.NewerFormat(f"{self.slug} in format {self.format}")
        if self.state:
            _ = self.match


@lru_cache(maxsize=4096)
def _words(game: AnyGame, entry: str) -> Text:
    """A line stays on a page for many taps."""
    return saves.load_entry(game, entry).words()


def snapshot_of(table: Table, known: Snapshot | None = None) -> Snapshot:
    """If the row is still that of `known`, it comes back, with all that has been worked out of it.

    Its seats and screens are then the same too, as whoever changes one raises the version.
    """
    if known and with_seats_of(known, table) == known:
        return known
    rows = statements.select(_SEAT, '"tables_seat" WHERE table_id = %s ORDER BY position', table.pk)
    source = '"tables_device" WHERE digest IN (SELECT device_id FROM tables_table_screens'
    screens = statements.select(_SCREEN, f"{source} WHERE table_id = %s) ORDER BY 1", table.pk)
    loans = statements.select(_LOAN, _LENT_AT_A_TABLE, table.pk, table.pk)
    lenders = {device: pin for device, pin, _screens in loans}
    seats = []
    for key, name, device, bot, away, own, open_until in rows:
        lent = lenders.get(device, "")
        borrowed = bool(lent) and own not in ("", lent)
        seats.append(Sitter(key, name, device, bot, away, bool(own or lent), open_until, borrowed))
    locked = tuple(device for device, _pin, codes in loans if table.code in codes)
    return _snapshot(table, tuple(seats), tuple(digest for [digest] in screens), locked)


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
    )


def row_of(table: Snapshot) -> Table:
    """The row that it was read from, but for its dates. Changing it leaves the snapshot alone."""
    return Table(
        id=table.id,
        code=table.code,
        game=table.slug,
        status=table.status,
        version=table.version,
        settings=dict(table.settings),
        state=table.state,
        format=table.format,
        revisions=dict(table.revisions),
        recent=dict(table.recent),
        due_at=table.due_at,
        rematch_id=table.rematch,
        clock_call=table.clock_call,
        clock_at=table.clock_at,
        clock_left=table.clock_left,
        clock_stopped_by=table.clock_stopped_by,
        seating=msgspec.to_builtins(table.seating),
        hosting=msgspec.to_builtins(table.hosting or {}),
    )


def is_current(table: Snapshot) -> bool:
    """One query. False too if the table has gone or cannot be read."""
    try:
        with readable.or_unreadable(table.code):
            return with_seats_of(table, statements.table(table.code)) == table
    except (Table.DoesNotExist, saves.UnreadableSave):
        return False


def load(code: str, known: Snapshot | None = None) -> Snapshot:
    """Raises Table.DoesNotExist or UnreadableSave."""
    with readable.or_unreadable(code):
        snapshot = snapshot_of(statements.table(code), known)
        # It takes several queries and no lock, so a command may have come between them.
        while snapshot is not known and _has_moved_on(snapshot):
            snapshot = snapshot_of(statements.table(code))
        snapshot.check_readable()
        readable.try_out(snapshot)
    return snapshot


def _has_moved_on(table: Snapshot) -> bool:
    return statements.select(_VERSION, '"tables_table" WHERE id = %s', table.id) != [
        [table.version]
    ]
