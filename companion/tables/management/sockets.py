"""Daphne's socket, made to hold less memory and to send a frame without waiting."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol


class LeanSocket(WebSocketProtocol):  # type: ignore[misc]
    def onOpen(self) -> None:
        super().onOpen()
        # The HTTP connection that it began as would otherwise stay for as long as it does.
        if began_as := self.transport.producer:
            self.transport.unregisterProducer()
            began_as.requests.clear()
        self.http_request_data = self.http_response_data = None
        self.http_headers.clear()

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
