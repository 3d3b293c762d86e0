"""/health/, for a proxy or a container's check. It tells nothing but what answers."""

from collections.abc import Callable

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from companion.tables import shared_counts
from companion.tables.devices import Handler
from companion.tables.models import Table

PATH = "/health/"
PATIENCE = 3


def answer(get_response: Handler) -> Handler:
    """Ahead of the routes, so that it sets no cookie and answers to any host name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return (_health if request.path_info == PATH else get_response)(request)

    return middleware


@never_cache
@require_safe
def _health(request: HttpRequest) -> HttpResponse:
    checks: dict[str, Callable[[], bool]] = {"database": _database_answers}
    # Play goes on without the layer, so a proxy should not drop a server for it.
    if request.GET.get("only") != "database":
        checks["layer"] = _layer_answers
    found = {name: "ok" if check() else "down" for name, check in checks.items()}
    return JsonResponse(found, status=503 if "down" in found.values() else 200)


def _database_answers() -> bool:
    try:
        if pool := getattr(connection, "pool", None):
            # Django would wait on an empty pool for longer than any proxy does.
            with connection.wrap_database_errors:
                pool.open()
                pool.putconn(pool.getconn(PATIENCE))
        Table.objects.exists()
    except Error:
        return False
    finally:
        if not connection.in_atomic_block:
            connection.close()
    return True


def _layer_answers() -> bool:
    if not settings.REDIS_URL:
        return True
    from redis import RedisError

    try:
        return bool(shared_counts.client().ping() and getattr(get_channel_layer(), "is_up", True))
    except RedisError:
        return False
