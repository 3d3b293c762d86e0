"""How many connections one process can hold, which is the system's to say."""

import logging
import sys
import time
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from twisted.internet.protocol import Protocol
from twisted.protocols.policies import TimeoutMixin

logger = logging.getLogger(__name__)

# macOS refuses more than the second, whatever its hard limit says.
OPEN_FILES = (65_536, 10_240)
ENOUGH_FILES = 2048
# Daphne's loop on Windows dies above 512 sockets. Those on their way out count too.
MOST_ON_WINDOWS = 450
MOST_TURNED_AWAY = 20
MOST_CLOSING = 30
FULL = (
    f"This server is full: on Windows it takes {MOST_ON_WINDOWS} connections. "
    "A larger hall needs a server on Linux or macOS."
)
_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 10\r\nRefresh: 10\r\n"
    b"Content-Type: text/plain; charset=utf-8\r\nContent-Length: %d\r\n\r\n%s"
) % (len(FULL), FULL.encode())


def on_windows() -> bool:
    return sys.platform == "win32"


def raise_open_files() -> str | None:
    """macOS starts at 256, where phones are turned away with no error. Returns any warning."""
    if on_windows():
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES:
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return None
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            soft = most
            break
    if soft >= ENOUGH_FILES:
        return None
    return (
        f"This system lets the server open only {soft} files, which is about {soft // 4} devices. "
        "For more, raise the hard limit (`ulimit -Hn`)."
    )


class _TurnAway(Protocol, TimeoutMixin):
    """It waits for the request, since closing on unread bytes would lose the reply."""

    transport: Any

    def connectionMade(self) -> None:
        self.setTimeout(2)  # type: ignore[no-untyped-call]

    def dataReceived(self, data: bytes) -> None:
        self.transport.write(_REFUSAL)
        self.transport.loseConnection()


def bound_connections(factory: Any) -> None:
    """A browser keeps about six connections for a minute after a page has loaded, and opens a
    new one if it finds one shut. So the longest idle makes way, and only those in use count.
    """
    build, warned = factory.buildProtocol, False
    admitted: WeakSet[Any] = WeakSet()
    refused: WeakSet[Any] = WeakSet()

    def build_bounded(address: object) -> Any:
        nonlocal warned
        if _make_room(_open(admitted)):
            admitted.add(protocol := build(address))
            return protocol
        if not warned:
            warned = True
            logger.error(FULL)
        if len(_open(refused)) >= MOST_TURNED_AWAY:
            return None
        refused.add(protocol := _TurnAway())
        return protocol

    factory.buildProtocol = build_bounded


def _open(protocols: WeakSet[Any]) -> list[Any]:
    return [each for each in protocols if each.transport and each.transport.connected]


def _make_room(connections: list[Any]) -> bool:
    staying, now = [each for each in connections if not each.disconnecting], time.monotonic()
    if len(connections) >= MOST_ON_WINDOWS + MOST_CLOSING:
        return False
    if len(staying) >= MOST_ON_WINDOWS:
        idle = [each for each in staying if each.idle_from is not None and each.idle_from <= now]
        if not idle:
            return False
        min(idle, key=lambda each: each.idle_from).loseConnection()
    return True
