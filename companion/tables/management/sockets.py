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

    def serverSend(self, content: Any, binary: bool = False) -> None:
        super().serverSend(content, binary)
        # Twisted would write only once every other screen's frame had been drawn. If this write
        # fails or falls short, the rest stays queued and Twisted takes it from there.
        if self.state == self.STATE_OPEN and not self.transport.disconnecting:
            self.transport.doWrite()

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # Its result is this socket, a cycle that only a full garbage collection would free.
        self.is_closed = None
