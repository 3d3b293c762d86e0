"""/health/, for a proxy or a container's check. It tells nothing but what answers."""

import secrets
import threading
from collections.abc import Callable

from channels.layers import get_channel_layer
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error, connection, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from companion.tables.common import shared_counts
from companion.tables.common.devices import Handler
from companion.tables.models import Table

PATH = "/health/"
PATIENCE = 3
# About what a move writes. A disk that refuses every move may have room for less.
TRIAL_BYTES = 48 * 1024

# However many ask, a move queues behind one of them.
_one_write_at_a_time = threading.Lock()


def answer(get_response: Handler) -> Handler:
    """Ahead of the routes, so that it sets no cookie and answers to any host name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return (_health if request.path_info == PATH else get_response)(request)

    return middleware


@never_cache
@require_safe
def _health(request: HttpRequest) -> HttpResponse:
    checks: dict[str, Callable[[], bool]] = {"database": _database_takes_writes}
    # Play goes on without the layer, so a proxy should not drop a server for it.
    if request.GET.get("only") != "database":
        checks["layer"] = _layer_answers
    found = {name: "ok" if check() else "down" for name, check in checks.items()}
    return JsonResponse(found, status=503 if "down" in found.values() else 200)


def _database_takes_writes() -> bool:
    try:
        if pool := getattr(connection, "pool", None):
            # Django would wait on an empty pool for longer than any proxy does.
            with connection.wrap_database_errors:
                pool.open()
                pool.putconn(pool.getconn(PATIENCE))
        Table.objects.exists()
        _write_and_take_back()
    except Error:
        return False
    finally:
        if not connection.in_atomic_block:
            connection.close()
    return True


def _write_and_take_back() -> None:
    """A full disk can still be read, and only a commit finds it out."""
    with _one_write_at_a_time, transaction.atomic():
        Session.objects.create(
            session_key=secrets.token_hex(16),
            session_data=secrets.token_urlsafe(TRIAL_BYTES),
            expire_date=timezone.now(),
        ).delete()


def _layer_answers() -> bool:
    if not settings.REDIS_URL:
        return True
    from redis import RedisError

    try:
        return bool(shared_counts.client().ping() and getattr(get_channel_layer(), "is_up", True))
    except RedisError:
        return False
