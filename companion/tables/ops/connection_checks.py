"""Finding out at the start that PostgreSQL or Redis is out of reach, and saying why."""

from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import Error, connection

from companion.tables.common import server_locks


def reach_database() -> None:
    if connection.vendor == "sqlite":
        return
    try:
        server_locks.connect().close()
    except (Error, ImproperlyConfigured, ValueError) as error:
        reason = _without(connection.settings_dict["PASSWORD"], first_line(error))
        raise CommandError(
            f"Cannot use PostgreSQL: {reason}. Check that it is running, and check DATABASE_URL."
        ) from None


def reach_redis() -> None:
    if not settings.REDIS_URL:
        return
    from redis import Redis, RedisError

    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=5, socket_timeout=5
        ) as redis:
            redis.ping()
    except (RedisError, ValueError) as error:
        reason = _without(unquote(urlsplit(settings.REDIS_URL).password or ""), first_line(error))
        raise CommandError(
            f"Cannot use Redis: {reason}. Check that it is running, and check REDIS_URL."
        ) from None


def first_line(error: BaseException) -> str:
    """PostgreSQL quotes the row in the lines after it."""
    return str(error).partition("\n")[0].rstrip(". ")


def _without(password: str, reason: str) -> str:
    return reason.replace(password, "***") if password else reason
