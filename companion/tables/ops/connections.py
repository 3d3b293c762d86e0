"""What one connection may cost the server before it is dropped.

Daphne has no settings for this, and tells the application nothing of a request that has not all
arrived, or of a reply that is not being read. So these use the hooks that Twisted and Autobahn
document: a protocol wrapper, a producer, a request factory and a socket's callbacks.
"""

import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from daphne.server import reactor
from daphne.ws_protocol import WebSocketProtocol
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory

from companion.tables.ops import backups, garbage
from companion.tables.ops.uploads import BoundedRequest

# A request has this long, and one more second for each SLOWEST_UPLOAD bytes that it brings.
REQUEST_SECONDS = 20.0
SLOWEST_UPLOAD = 5_000
# Several whole pages. A phone that is dropped reconnects, and needs only the newest.
MOST_UNREAD_FRAMES = 512 * 1024
# Larger than any download but a backup, as each is written at once.
MOST_UNREAD_REPLIES = 16 * 1024 * 1024
# A new connection has this long to speak before it counts as idle.
FIRST_WORD_SECONDS = 1.0
# The system would otherwise hold megabytes for each socket before Twisted noticed.
SYSTEM_BUFFER = 128 * 1024
# How long a connection that is being closed has to read what it was sent.
CLOSING_SECONDS = 60.0
# Eight times the limit on a device, which still answers each frame.
MOST_FRAMES = 2000
FRAME_SECONDS = 5.0
# A long frame counts once more for each of these.
FRAME_BYTES = 2048


class _Backlog:
    """The bytes written since Twisted's buffer filled up. Twisted tells a producer when it does."""

    def __init__(self) -> None:
        self.is_full = False
        self.size = 0
        # The connection's own producer, since a transport takes only one.
        self.producer: Any = None

    def pauseProducing(self) -> None:
        self.is_full = True
        if self.producer:
            self.producer.pauseProducing()

    def resumeProducing(self) -> None:
        self.is_full, self.size = False, 0
        if self.producer:
            self.producer.resumeProducing()

    def stopProducing(self) -> None:
        producer, self.producer = self.producer, None
        if producer:
            producer.stopProducing()


class Connection(ProtocolWrapper):
    """Drops a client that drips its request or does not read. Twisted drops one that is silent."""

    transport: Any

    def __init__(self, factory: Any, protocol: Any) -> None:
        super().__init__(factory, protocol)
        self._backlog = _Backlog()
        self._request_due: float | None = None
        self._closing: Any = None
        # None while a request is under way, and for a socket.
        self.idle_from: float | None = time.monotonic() + FIRST_WORD_SECONDS
        self.sends_a_backup = False

    @property
    def is_a_socket(self) -> bool:
        return isinstance(self.wrappedProtocol, WebSocketProtocol)

    @property
    def producer(self) -> Any:
        return self._backlog.producer

    def makeConnection(self, transport: Any) -> None:
        # macOS refuses this once the client has gone.
        with suppress(OSError):
            transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER)
        transport.registerProducer(self._backlog, True)
        super().makeConnection(transport)  # type: ignore[no-untyped-call]

    def registerProducer(self, producer: Any, streaming: bool) -> None:
        self._backlog.producer = producer

    def unregisterProducer(self) -> None:
        self._backlog.producer = None

    def dataReceived(self, data: bytes) -> None:
        self.idle_from = None
        if not self.is_a_socket:
            now = time.monotonic()
            due = self._request_due or now + REQUEST_SECONDS
            self._request_due = due + len(data) / SLOWEST_UPLOAD
            if now > self._request_due:
                self.transport.abortConnection()
                return
        super().dataReceived(data)  # type: ignore[no-untyped-call]

    def write(self, data: bytes) -> None:
        # A reply ends the request, and the next one has its own time.
        self._request_due = None
        if self._backlog.is_full and not self.sends_a_backup:
            self._backlog.size += len(data)
        if self._backlog.size > (MOST_UNREAD_FRAMES if self.is_a_socket else MOST_UNREAD_REPLIES):
            self.transport.abortConnection()
        else:
            self.transport.write(data)

    def writeSequence(self, data: Iterable[bytes]) -> None:
        self.write(b"".join(data))

    def loseConnection(self) -> None:
        """Twisted would wait for ever to send the rest."""
        self.transport.unregisterProducer()
        if self.transport.connected and not self._closing:
            self._closing = reactor.callLater(CLOSING_SECONDS, self.transport.abortConnection)
        super().loseConnection()  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Any = None) -> None:
        if self._closing and self._closing.active():
            self._closing.cancel()
        if self.is_a_socket:
            garbage.note_closed_socket()
        super().connectionLost(reason)  # type: ignore[no-untyped-call]


class CountedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Drops a flood as it is read, with the control frames and fragments that no consumer sees."""

    _frames = 0
    _counting_until = 0.0

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        self._count(1 + length // FRAME_BYTES)

    def onPing(self, payload: bytes) -> None:
        super().onPing(payload)
        self._count(1)

    def onPong(self, payload: bytes) -> None:
        super().onPong(payload)
        self._count(1)

    def _count(self, frames: int) -> None:
        if (now := time.monotonic()) >= self._counting_until:
            self._frames, self._counting_until = 0, now + FRAME_SECONDS
        self._frames += frames
        if self._frames > MOST_FRAMES:
            self.dropConnection(abort=True)


class Request(BoundedRequest):
    def process(self) -> Any:
        # Daphne fails on either unless it is ASCII, and the first would let a client move every
        # address on its page. The app uses neither.
        for name in (b"daphne-root-path", b"sec-websocket-protocol"):
            self.requestHeaders.removeHeader(name)
        if connection := self._connection():
            # One that was sent before the last had been answered brings no more data.
            connection.idle_from = None
        return super().process()

    def handle_reply(self, message: dict[str, Any]) -> None:
        super().handle_reply(message)
        if message["type"] == "http.response.start" and (connection := self._connection()):
            kinds = self.responseHeaders.getRawHeaders("content-type", ())
            connection.sends_a_backup = backups.MEDIA_TYPE in kinds

    def finish(self) -> None:
        if connection := self._connection():
            connection.idle_from = time.monotonic()
        super().finish()

    def _connection(self) -> Connection | None:
        return None if self.finished or not self.channel else self.channel.transport


def guard(factory: Any) -> None:
    """Daphne makes its own factory, and has no setting for what that builds."""
    build, wrapping = factory.buildProtocol, WrappingFactory(factory)  # type: ignore[no-untyped-call]
    # Django reads the form. Twisted would read it first, and hang up on what it could not.
    request = partial(Request, parsePOSTFormSubmission=False)

    def build_guarded(address: object) -> Connection:
        protocol = build(address)
        protocol.requestFactory = request
        return Connection(wrapping, protocol)

    factory.buildProtocol = build_guarded
