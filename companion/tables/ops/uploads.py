"""Daphne stores a whole request before Django sees it, so the size limit has to begin here."""

from typing import Any

from daphne.http_protocol import WebRequest

from companion.tables.common import limits

_WORDS = limits.TOO_LARGE.message.encode()
_REFUSAL = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
    b"Content-Type: text/plain; charset=utf-8\r\nContent-Length: %d\r\n\r\n%s"
) % (len(_WORDS), _WORDS)


class BoundedRequest(WebRequest):  # type: ignore[misc]
    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        # A chunked request states no length.
        self.received += len(data)
        self._check(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def process(self) -> Any:
        return None if self.refused else super().process()

    def _check(self, length: int) -> None:
        if length > limits.LARGEST_UPLOAD and not self.refused:
            self.refused = True
            self.channel.transport.write(_REFUSAL)
            self.channel.loseConnection()
