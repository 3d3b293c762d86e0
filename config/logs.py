"""Faults only, and nothing that a request or a game put in them: whoever reads them may be playing.

A path can be a private link, and an exception's text can quote a hand. So a line is built from
what is known to be safe, rather than cleaned of what is known to be secret.
"""

import logging
import os
import sys
import traceback
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.http import HttpRequest
from django.urls import Resolver404, resolve

METHODS = ("GET", "HEAD", "POST")


class WithoutSecrets(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if settings.DEBUG:
            return super().format(record)
        error = record.exc_info[1] if record.exc_info else None
        # Daphne logs some tracebacks as text, from inside the `except`.
        if error is None and "Traceback" in str(record.msg):
            error = sys.exception()
        return "\n".join([_headline(record), *_trace(error, set())])


def _headline(record: logging.LogRecord) -> str:
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest):
        method = request.method if request.method in METHODS else "A request for"
        return f"{method} {_route(request)} failed with {getattr(record, 'status_code', 500)}"
    if not record.name.startswith("companion."):
        return f"A fault in {record.name} ({record.filename}, line {record.lineno})"
    if not record.args or not isinstance(record.args, tuple):
        return record.getMessage()
    safe = (_kind(each) if isinstance(each, BaseException) else each for each in record.args)
    return str(record.msg) % tuple(safe)


def _route(request: HttpRequest) -> str:
    try:
        return "/" + (request.resolver_match or resolve(request.path_info)).route
    except Resolver404:
        return "an unknown address"


def _trace(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for each in (earlier, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
        yield from _trace(each, seen)
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    yield _kind(error)


def _kind(error: BaseException) -> str:
    kind = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return f"{kind}: {os.strerror(error.errno)}"
    name = getattr(error, "sqlite_errorname", None)
    return f"{kind}: {name}" if name else kind


def is_a_fault(record: logging.LogRecord) -> bool:
    """Not a browser that hangs up as the server stops, nor a health check that says no."""
    if record.exc_info:
        return RequestAborted not in record.exc_info
    return getattr(record, "status_code", None) != 503


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"faults": {"()": "django.utils.log.CallbackFilter", "callback": is_a_fault}},
    "formatters": {"without_secrets": {"()": WithoutSecrets}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "level": "ERROR",
            "filters": ["faults"],
            "formatter": "without_secrets",
        }
    },
    "root": {"handlers": ["console"]},
    "loggers": {
        "django": {"handlers": [], "propagate": True},
        # It would print a traceback every second while Redis is down. HallLayer says so once.
        "channels_redis": {"level": "CRITICAL"},
    },
}
