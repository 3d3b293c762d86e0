"""A whole request in one trip to a thread. Django's own handler starts one, and makes several."""

from collections import deque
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

IDLE_THREADS = 8

# No request waits for one: if all are busy, it starts another. One that drops off the end stops.
_idle: deque[ThreadPoolExecutor] = deque(maxlen=IDLE_THREADS)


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
        thread = _idle.pop() if _idle else ThreadPoolExecutor(1)
        trip = sync_to_async(self._answer, thread_sensitive=False, executor=thread)
        with body:
            response = await trip(scope, body, thread)
            try:
                await self.send_response(response, send)
            finally:
                if response.streaming:
                    await sync_to_async(response.close)()

    def _answer(self, scope: Any, body: IO[bytes], thread: ThreadPoolExecutor) -> HttpResponseBase:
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
            _set_free(thread)


def _untangle(request: HttpRequest | None) -> None:
    """Django's middleware leaves these pointing back at it, and a collection stops every table."""
    if request is not None:
        for name in ("user", "auser", "_messages"):
            vars(request).pop(name, None)


def _set_free(thread: ThreadPoolExecutor) -> None:
    """Called on that thread. Its database connections are all that it would otherwise remember."""
    for database in connections.all(initialized_only=True):
        database.close()
        del connections[database.alias]
    _idle.append(thread)
