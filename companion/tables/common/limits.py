"""How much one device may ask of the server. Every limit is far above what people do."""

import secrets
from datetime import timedelta

import msgspec
from django.core.cache import caches
from django.http import HttpRequest

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common import shared_counts
from companion.tables.common.devices import device_of

LARGEST_UPLOAD = 5 * 1024 * 1024
# Far above any form, and far below Daphne's 1 MiB.
LARGEST_FRAME = 128 * 1024
TOO_LARGE = _("That is more than 5 MB, so it was not read. Nothing has changed.")

# Django's `cache` would make one for each socket and each request. It has a lock of its own.
_counts = caches.create_connection("default")


class TooMany(Refusal):
    def __init__(self, limit: "Limit") -> None:
        super().__init__(limit.message)
        self.seconds = int(limit.window.total_seconds())


class Limit(msgspec.Struct):
    """Counted over a window that opens with the first use: in this process, and in any Redis."""

    name: str
    each_device: int
    window: timedelta
    message: Text
    # For what a script could do under a new cookie each time. A whole hall shares one address.
    each_address: int | None = None
    # Off for a limit that only spares a process, and that no tap should wait on Redis for.
    across_workers: bool = True

    def check(self, device: str | None, address: str = "") -> None:
        counters = dict(self._counters(device, address))
        shared = shared_counts.read(list(counters)) if self.across_workers else {}
        if any(
            max(_counts.get(key, 0), shared.get(key, 0)) >= most for key, most in counters.items()
        ):
            raise TooMany(self)

    def count(self, device: str | None, address: str = "") -> None:
        for key, _most in self._counters(device, address):
            try:
                _counts.incr(key)
            except ValueError:
                _counts.set(key, 1, self.window.total_seconds())
            if self.across_workers:
                shared_counts.add(key, self.window)

    def spend(self, device: str | None, address: str = "") -> None:
        self.check(device, address)
        self.count(device, address)

    def _counters(self, device: str | None, address: str) -> list[tuple[str, int]]:
        counters = [(f"{self.name}:device:{device}", self.each_device)] if device else []
        if self.each_address:
            counters.append((f"{self.name}:address:{address}", self.each_address))
        return counters


COMMANDS = Limit(
    "commands",
    250,
    timedelta(seconds=5),
    _("This device is sending too many taps, so that one did not count. Wait five seconds."),
    across_workers=False,
)
TABLES = Limit(
    "tables",
    200,
    timedelta(minutes=10),
    _("Too many tables have been opened from here. Use one of them, or wait ten minutes."),
    each_address=2000,
)
WRONG_CODES = Limit(
    "wrong-codes",
    30,
    timedelta(minutes=1),
    _("Too many wrong codes have come from here. Wait a minute, then scan the shared screen."),
    each_address=3000,
)


def spend_command(device: str | None) -> None:
    """Callers with no cookie share one count. None of their commands could be accepted."""
    COMMANDS.spend(device or "nobody")


def sender_of_frames(device: str | None) -> str:
    """Each socket with no cookie has its own count, so that none can hold up another's pings."""
    return device or secrets.token_hex(8)


def caller(request: HttpRequest) -> tuple[str | None, str]:
    return device_of(request), request.META.get("REMOTE_ADDR", "")
