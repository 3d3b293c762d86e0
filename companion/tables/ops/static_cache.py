"""A static file's reply is made once and then sent from memory.

ServeStatic starts a thread for each reply, and a hall's phones ask for thousands at once. `serve`
gives every version of a file its own address, so a reply that is kept cannot go out of date.
"""

from collections.abc import Hashable
from typing import Any

from django.conf import settings

from config.headers import Application

# Several times every file. Only a client that makes up headers would reach it.
MOST_REPLIES = 1000
_PART_OR_NOTHING = {b"range", b"if-none-match", b"if-modified-since"}
_CHANGES_THE_REPLY = {b"accept-encoding", b"x-forwarded-proto"}


def cached(application: Application) -> Application:
    replies: dict[Hashable, list[Any]] = {}

    async def from_memory(scope: Any, receive: Any, send: Any) -> None:
        key, sent = _key(scope), []

        async def send_and_keep(message: Any) -> None:
            sent.append(message)
            if reply := _whole(*sent):
                if len(replies) >= MOST_REPLIES:
                    replies.clear()
                replies[key] = reply
            await send(message)

        if key in replies:
            for message in replies[key]:
                await send(message)
        else:
            await application(scope, receive, send_and_keep if key else send)

    return from_memory


def _key(scope: Any) -> Hashable | None:
    """None unless the request is for the whole of a static file."""
    if scope.get("method") != "GET" or not scope["path"].startswith(settings.STATIC_URL):
        return None
    if any(name in _PART_OR_NOTHING for name, _value in scope["headers"]):
        return None
    return scope["path"], *(each for each in scope["headers"] if each[0] in _CHANGES_THE_REPLY)


def _whole(start: Any, *parts: Any) -> list[Any] | None:
    """Judged by its length, since a client may hang up before the message that ends it."""
    body = b"".join(part.get("body", b"") for part in parts)
    if start["status"] != 200 or (b"Content-Length", b"%d" % len(body)) not in start["headers"]:
        return None
    return [start, {"type": "http.response.body", "body": body}]
