"""How many connections one process can hold, which is the system's to say."""

import logging
import sys
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from twisted.internet.protocol import Protocol
from twisted.protocols.policies import TimeoutMixin

logger = logging.getLogger(__name__)

# macOS refuses more than the second, whatever its hard limit says.
OPEN_FILES = (65_536, 10_240)
ENOUGH_FILES = 2048
# Daphne's loop on Windows dies above 512 sockets. Those being turned away count too.
MOST_ON_WINDOWS = 450
MOST_TURNED_AWAY = 40
FULL = (
    f"This server is full: on Windows it takes {MOST_ON_WINDOWS} connections. "
    "A larger hall needs a server on Linux or macOS."
)
_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 10\r\n"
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
    """Transports are counted, since a connection changes protocol when it becomes a socket."""
    build, warned = factory.buildProtocol, False
    admitted: WeakSet[Any] = WeakSet()
    refused: WeakSet[Any] = WeakSet()

    def build_bounded(address: object) -> Any:
        nonlocal warned
        if sum(each.connected for each in admitted) < MOST_ON_WINDOWS:
            return _noted(build(address), admitted)
        if not warned:
            warned = True
            logger.error(FULL)
        if sum(each.connected for each in refused) < MOST_TURNED_AWAY:
            return _noted(_TurnAway(), refused)
        return None

    factory.buildProtocol = build_bounded


def _noted(protocol: Any, transports: WeakSet[Any]) -> Any:
    connect = protocol.makeConnection

    def note(transport: Any) -> None:
        transports.add(transport)
        connect(transport)

    protocol.makeConnection = note
    return protocol
