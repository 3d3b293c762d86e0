"""The database and the channel layer, from DATABASE_URL and REDIS_URL.

Either may hold a password, so no message here quotes any part of one.
"""

import hashlib
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import dj_database_url

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
# How long a write waits for its turn.
PATIENCE = 20
# In bytes. SQLite's own checkpoints come at about this size.
LONGEST_LOG = 4_000_000
POOL = {
    "min_size": 2,
    # Ten workers stay within PostgreSQL's usual 100 connections.
    "max_size": 8,
    "timeout": PATIENCE,
    # The pool's pauses double until it gives up, and the next request then starts it afresh.
    "reconnect_timeout": 3,
}


def database(url: str, folder: Path) -> dict[str, Any]:
    usual: dict[str, Any] = {"ENGINE": SQLITE, "NAME": folder / "outpost.sqlite3"}
    found = _read_database(url) if url else usual
    if found["ENGINE"] == POSTGRESQL:
        _require("DATABASE_URL", "psycopg", "psycopg_pool")
        options = {"connect_timeout": 5, **found.get("OPTIONS", {}), "pool": POOL}
        # Checked as it leaves the pool, so that a restart of PostgreSQL fails no later tap.
        return found | {"OPTIONS": options, "CONN_HEALTH_CHECKS": True}
    options = {
        # SQLite ignores select_for_update; taking the write lock up front is its equivalent.
        "transaction_mode": "IMMEDIATE",
        "timeout": PATIENCE,
        # Only FULL survives a power cut, and macOS needs fullfsync to mean it.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; "
        # companion.tables.ops.checkpoints does this safely.
        f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LONGEST_LOG}",
    }
    return found | {"OPTIONS": options, "CONN_MAX_AGE": None}


def channel_layer(url: str, prefix: str) -> dict[str, Any]:
    if not url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    _require("REDIS_URL", "channels_redis")
    from redis import ConnectionPool

    try:
        _check_password_is_whole(url)
        # This connects to nothing, and refuses an option that it does not know.
        ConnectionPool.from_url(url).make_connection()
    except (TypeError, ValueError):
        raise _malformed("REDIS_URL", "redis://:PASSWORD@HOST:6379/0") from None
    return {
        "BACKEND": "companion.tables.store.redis_layer.HallLayer",
        "CONFIG": {"url": url, "prefix": prefix},
    }


def redis_prefix(secret_key: str, database_name: object) -> str:
    """Pub/sub ignores Redis's numbered databases, and two halls must not hear each other."""
    digest = hashlib.sha256(f"redis {secret_key} {database_name}".encode()).hexdigest()
    return f"outpost-{digest[:12]}"


def _read_database(url: str) -> dict[str, Any]:
    malformed = _malformed("DATABASE_URL", "postgres://USER:PASSWORD@HOST:5432/NAME")
    try:
        found: dict[str, Any] = dict(dj_database_url.parse(url))
        if found["ENGINE"] == SQLITE:
            return found
        _check_password_is_whole(url)
    except ValueError:
        raise malformed from None
    if found["ENGINE"] != POSTGRESQL or not (
        found["NAME"] or "service" in found.get("OPTIONS", ())
    ):
        raise malformed
    return found


def _check_password_is_whole(url: str) -> None:
    """A bare /, ? or # cuts it in two, and an error would print the pieces as a host or a name."""
    parts = urlsplit(url)
    if "@" in "".join([parts.path, parts.fragment, *parse_qs(parts.query, keep_blank_values=True)]):
        raise ValueError


def _malformed(variable: str, shape: str) -> SystemExit:
    return SystemExit(
        f"{variable} cannot be read. It should look like {shape}, "
        "with any @ : / ? # % [ or ] in the password percent-encoded."
    )


def _require(variable: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise SystemExit(
            f"{variable} needs the `hall` extra. Install the app again with [hall] after its "
            "name, or in a checkout run: pip install -r requirements-hall.txt"
        )
