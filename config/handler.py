"""A whole request in one trip to a thread. Django's own handler starts one, and makes several."""

import re
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import connections
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import set_script_prefix

# Requests beyond these wait their turn. More threads would only take turns with the tables' taps.
THREADS, HALL_THREADS = 16, 2

# What every phone at an event asks for at once. It has its own queue, so nothing waits behind it.
_HALL = re.compile(r"/e/[^/]+/(?:|me/|seat/|projector/)")
_threads = ThreadPoolExecutor(THREADS, "request")
_hall_threads = ThreadPoolExecutor(HALL_THREADS, "hall")


class OneTripHandler(ASGIHandler):
    """Every view is synchronous, so the middleware and the signals may as well run beside it."""

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        """It does not listen for a disconnect, which could not stop a thread anyway."""
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        set_script_prefix(get_script_prefix(scope))
        in_the_hall = scope["method"] == "GET" and _HALL.fullmatch(scope["path"])
        threads = _hall_threads if in_the_hall else _threads
        trip = sync_to_async(self._answer, thread_sensitive=False, executor=threads)
        with body:
            response = await trip(scope, body)
            try:
                await self.send_response(response, send)
            finally:
                if response.streaming:
                    await sync_to_async(response.close)()

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        try:
            signals.request_started.send(sender=type(self), scope=scope)
            request, refused = self.create_request(scope, body)
            response = refused if request is None else self.get_response(request)
            assert response is not None
            if not response.streaming:
                response.close()
                _untangle(request)
            return response
        finally:
            _forget_connections()


def _untangle(request: HttpRequest | None) -> None:
    """Django's middleware leaves these pointing back at it, and a collection stops every table."""
    if request is not None:
        for name in ("user", "auser", "_messages"):
            vars(request).pop(name, None)


def _forget_connections() -> None:
    """They are all that a thread would otherwise remember of its last request."""
    for database in connections.all(initialized_only=True):
        database.close()
        del connections[database.alias]
