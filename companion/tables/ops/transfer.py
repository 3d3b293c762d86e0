"""Every row of every installed model, between PostgreSQL and the SQLite file that is a backup."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    OperationalError,
    connection,
    connections,
    models,
    transaction,
)
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models.functions import Cast

FILE = "backup-file"
BATCH = 1000
# A sequence, which holds what SQLite keeps in `user_version`: how many restores there have been.
RESTORES = "outpost_restores"
_LOCK_NOT_AVAILABLE = "55P03"


class Unfit(Exception):
    """SQLite stores what PostgreSQL will not. Names the table, and never the value."""


@contextmanager
def as_the_database(path: Path) -> Iterator[None]:
    """Under the default name, so that no migration can reach the live one by leaving it out."""
    usual = connections[DEFAULT_DB_ALIAS]
    try:
        with _opened(path, DEFAULT_DB_ALIAS):
            yield
    finally:
        connections[DEFAULT_DB_ALIAS] = usual


@contextmanager
def _opened(path: Path, alias: str) -> Iterator[BaseDatabaseWrapper]:
    given: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    # It is only a draft, and a backup is synced once, when it is whole.
    given["OPTIONS"] = {"init_command": "PRAGMA synchronous=OFF"}
    filled = connections.configure_settings({DEFAULT_DB_ALIAS: given})[DEFAULT_DB_ALIAS]
    connections[alias] = file = DatabaseWrapper(filled, alias)
    try:
        yield file
    finally:
        file.close()
        del connections[alias]


def applied() -> list[tuple[str, str]]:
    return list(MigrationLoader(connection).applied_migrations)


def _models() -> list[type[models.Model]]:
    """As the live database has them, which may be as an older version left it."""
    state = MigrationLoader(None).project_state(applied())
    found = state.apps.get_models(include_auto_created=True)
    return [model for model in found if model._meta.managed and not model._meta.proxy]


def to_sqlite(path: Path) -> None:
    """From one moment. Writers do not wait for it."""
    alone = not connection.in_atomic_block
    with transaction.atomic():
        if alone:
            _run(connection, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        wanted = applied()
        with as_the_database(path):
            executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
            # As a plan, since a target that is already applied would undo those after it.
            executor.migrate(wanted, executor.migration_plan(wanted, clean_start=True))
        with _opened(path, FILE) as file, transaction.atomic(FILE):
            _replace_rows(connections[DEFAULT_DB_ALIAS], file)
            _run(file, f"PRAGMA user_version = {restores()}")


def from_sqlite(path: Path) -> None:
    """In a transaction, after `hold_writers`. Readers see the old rows until it commits."""
    with _opened(path, FILE) as file:
        _replace_rows(file, connections[DEFAULT_DB_ALIAS])
        [(count,)] = _run(file, "PRAGMA user_version")
    for model in _models():
        if key := model._meta.auto_field:
            _raise_sequence(model._meta.db_table, str(key.column))
    _run(connection, f"CREATE SEQUENCE IF NOT EXISTS {RESTORES}")
    _run(connection, "SELECT setval(%s, %s)", RESTORES, count)


def restores() -> int:
    query = "SELECT last_value FROM pg_sequences WHERE sequencename = %s"
    return max((count or 0 for [count] in _run(connection, query, RESTORES)), default=0)


def hold_writers(patience: float) -> bool:
    """Until the transaction ends. It gives way and tries again, so that no tap is a deadlock's."""
    names = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in _models())
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        try:
            with transaction.atomic():
                _run(connection, "SET LOCAL lock_timeout = '200ms'")
                _run(connection, f"LOCK TABLE {names} IN EXCLUSIVE MODE")
                _run(connection, "SET LOCAL lock_timeout TO DEFAULT")
        except OperationalError as error:
            if getattr(error.__cause__, "sqlstate", None) != _LOCK_NOT_AVAILABLE:
                raise
            time.sleep(0.1)
        else:
            return True
    return False


def _replace_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """What `migrate` made goes too, such as permissions, so every id means what it meant.

    Foreign keys are checked at the commit, so the order of the models is free.
    """
    quote = target.ops.quote_name
    for model in _models():
        table = model._meta.db_table
        fields = [field for field in model._meta.local_concrete_fields if not field.generated]
        _run(target, f"DELETE FROM {quote(table)}")
        try:
            with closing(_rows(model, fields, source, target)) as rows:
                _insert(target, table, fields, rows)
        except (DataError, IntegrityError, ValueError):
            raise Unfit(table) from None
        except OperationalError as error:
            if "decode to UTF-8" in str(error):
                raise Unfit(table) from None
            raise


def _insert(target: Any, table: str, fields: list[Any], rows: Iterator[list[Any]]) -> None:
    """Not through the model, which would stamp every `auto_now` field afresh."""
    quote = target.ops.quote_name
    place = f"{quote(table)} ({', '.join(quote(field.column) for field in fields)})"
    with target.cursor() as cursor, target.wrap_database_errors:
        if target.vendor == "sqlite":
            insert = f"INSERT INTO {place} VALUES ({', '.join(['%s'] * len(fields))})"
            while batch := list(islice(rows, BATCH)):
                cursor.executemany(insert, batch)
            return
        with cursor.copy(f"COPY {place} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)


def _rows(
    model: type[models.Model],
    fields: list[Any],
    source: BaseDatabaseWrapper,
    target: BaseDatabaseWrapper,
) -> Generator[list[Any]]:
    # JSON goes as its text, in which null and NULL still differ.
    raw = [isinstance(field, models.JSONField) for field in fields]
    columns = [
        Cast(field.attname, models.TextField()) if is_raw else field.attname
        for field, is_raw in zip(fields, raw, strict=True)
    ]
    stored: Any = models.QuerySet(model, using=source.alias)
    for row in stored.order_by(model._meta.pk.attname).values_list(*columns).iterator(BATCH):
        yield [
            value if is_raw else field.get_db_prep_save(value, target)
            for field, is_raw, value in zip(fields, raw, row, strict=True)
        ]


def _raise_sequence(table: str, column: str) -> None:
    """Never lowered: a rollback would not undo that, and the old rows would then clash."""
    quote = connection.ops.quote_name
    _run(
        connection,
        f"SELECT setval(name, GREATEST(nextval(name), (SELECT max({quote(column)}) "
        f"FROM {quote(table)}))) FROM pg_get_serial_sequence(%s, %s) AS name",
        quote(table),
        column,
    )


def _run(database: Any, statement: str, *values: object) -> list[Any]:
    with database.cursor() as cursor:
        cursor.execute(statement, values or None)
        return list(cursor.fetchall()) if cursor.description else []
