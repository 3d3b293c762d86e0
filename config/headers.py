"""Refusing a Content-Type that Django would fail on before any middleware has the request."""

import codecs
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from django.utils.http import parse_header_parameters

Application = Callable[[Any, Any, Any], Awaitable[None]]

_WORDS = b"That request's Content-Type could not be read. Nothing has changed."
_HEADERS = [(b"content-type", b"text/plain"), (b"content-length", b"%d" % len(_WORDS))]


def refuse_unreadable(application: Application) -> Application:
    async def checked(scope: Any, receive: Any, send: Any) -> None:
        given = b",".join(value for name, value in scope["headers"] if name == b"content-type")
        if _is_readable(given.decode("latin1")):
            await application(scope, receive, send)
        elif scope["type"] == "websocket":
            await receive()
            await send({"type": "websocket.close"})
        else:
            await send({"type": "http.response.start", "status": 400, "headers": _HEADERS})
            await send({"type": "http.response.body", "body": _WORDS})

    return checked


def _is_readable(content_type: str) -> bool:
    try:
        kind, parameters = parse_header_parameters(content_type)
        # Django ignores a charset that it does not know, and reads a form's fields in any other.
        with suppress(LookupError):
            charset = codecs.lookup(parameters["charset"]).name
            return charset == "utf-8" or kind != "multipart/form-data"
    except (LookupError, TypeError, ValueError):
        return False
    return True
