"""Daphne's server and socket, made to hold less memory and to send a frame without waiting."""

import asyncio
from functools import partial
from typing import Any

from daphne.server import Server

from companion.tables.ops.connections import CountedSocket


class LeanServer(Server):  # type: ignore[misc]
    def protocol_disconnected(self, protocol: Any) -> None:
        """Daphne's own sweep comes last on a busy loop, as when a whole hall changes sockets."""
        if (details := self.connections.get(protocol)) is None or "disconnected" in details:
            return
        super().protocol_disconnected(protocol)
        if task := details.get("application_instance"):
            task.add_done_callback(partial(self._forget, protocol))
        else:
            del self.connections[protocol]

    def _forget(self, protocol: Any, task: asyncio.Task[None]) -> None:
        # A fault is left for the sweep, which logs it.
        if task.cancelled() or not task.exception():
            self.connections.pop(protocol, None)


class LeanSocket(CountedSocket):
    @classmethod
    def with_options_of(cls, factory: Any) -> type["LeanSocket"]:
        """Autobahn would copy thirty to each socket, and lay them out for a log that is off."""
        names = [name for name in cls.CONFIG_ATTRS if not hasattr(cls, name)]
        # One of them is a function, which must not become a method.
        options = {name: staticmethod(getattr(factory, name)) for name in names}
        return type(cls.__name__, (cls,), {**options, "CONFIG_ATTRS": ()})

    def onOpen(self) -> None:
        super().onOpen()
        # The HTTP connection that it began as would otherwise stay for as long as it does.
        if began_as := self.transport.producer:
            self.transport.unregisterProducer()
            began_as.requests.clear()
        self.http_request_data = self.http_response_data = None
        self.http_headers.clear()

    def serverSend(self, content: Any, binary: bool = False) -> None:
        """One frame, as it is. The limit on a frame's size is for what a device sends."""
        if binary or self.state != self.STATE_OPEN:
            super().serverSend(content, binary)
        else:
            self.sendFrame(self.MESSAGE_TYPE_TEXT, content.encode())

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Twisted would write only once every other screen's frame had been drawn."""
        line = self.transport
        queued = sync or chopsize or self.send_queue or line.dataBuffer or line._tempDataLen
        if self.state == self.STATE_OPEN and line.connected and not (queued or line.disconnecting):
            written = line.writeSomeData(data)
            if written == len(data):
                return
            # If it fails or falls short, Twisted takes it from there.
            data = data[written:] if isinstance(written, int) else data
        super().sendData(data, sync, chopsize)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # Its result is this socket, a cycle that only a full garbage collection would free.
        self.is_closed = None
