"""The statements of a move. The ORM takes longer to build one than the database to run it.

Columns and conversions come from the models, so a new field needs nothing here.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, JSONField, Model

from companion.tables.models import Table

Fields = Sequence["Field[Any, Any]"]

# Well within any database's limit on a statement's values.
ROWS_AT_ONCE = 100


def table(code: str, *, lock: bool = False) -> Table:
    """As `get`. With `lock`, SQLite has locked the whole file as the transaction began."""
    locking = lock and connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    fields = Table._meta.concrete_fields
    rest = f"{_name(Table)} WHERE code = %s {'FOR UPDATE' if locking else ''}"
    if not (found := select(fields, rest, code)):
        raise Table.DoesNotExist
    return Table.from_db(DEFAULT_DB_ALIAS, [field.attname for field in fields], found[0])


def locked_table(code: str) -> Table:
    return table(code, lock=True)


def named(model: type[Model], *names: str) -> Fields:
    by_name = {field.name: field for field in model._meta.concrete_fields}
    return [by_name[name] for name in names]


def select(fields: Fields, source: str, *values: str | int) -> list[list[Any]]:
    """As `values_list`. `source` is all that follows FROM."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(f"SELECT {_columns(fields)} FROM {source}", values)
        rows = [list(row) for row in cursor.fetchall()]
    for number, field in enumerate(fields):
        for convert in _converters(field, database):
            for row in rows:
                row[number] = convert(row[number], field.cached_col, database)
    return rows


def insert(*rows: Model) -> None:
    """As `bulk_create` of rows of one model, which are not told their ids."""
    database = connections[DEFAULT_DB_ALIAS]
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        fields, opening, blanks = _insertion(type(some[0]))
        values = [value for row in some for value in _values(row, fields, database)]
        _execute(opening + ", ".join([blanks] * len(some)), values, database)


def replace(*rows: Model) -> None:
    """As `save` of a few rows of one model, which may or may not be there under their keys."""
    if rows:
        database, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
        fields = meta.concrete_fields
        blanks = ", ".join([_blanks(fields)] * len(rows))
        settings = ", ".join(
            f'"{field.column}" = excluded."{field.column}"'
            for field in fields
            if not field.primary_key
        )
        sql = (
            f'INSERT INTO "{meta.db_table}" ({_columns(fields)}) VALUES {blanks} '
            f'ON CONFLICT ("{meta.pk.column}") DO UPDATE SET {settings}'
        )
        _execute(sql, [value for row in rows for value in _values(row, fields, database)], database)


def update(row: Table, fields: Fields, **still: str | int) -> bool:
    """As `save` with `update_fields`. False, with nothing written, if a column is not `still`."""
    database = connections[DEFAULT_DB_ALIAS]
    settings = ", ".join([f'"{field.column}" = %s' for field in fields])
    tests = "".join([f' AND "{column}" = %s' for column in still])
    values = [*_values(row, fields, database), row.pk, *still.values()]
    sql = f"UPDATE {_name(Table)} SET {settings} WHERE id = %s{tests}"
    return _execute(sql, values, database) == 1


def _execute(sql: str, values: Sequence[Any], database: BaseDatabaseWrapper) -> int:
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        return int(cursor.rowcount)


def contents(row: Table) -> list[object]:
    """For `touched`. JSON is changed in place, so it is written out."""
    return [
        msgspec.json.encode(value) if type(value := getattr(row, field.attname)) is dict else value
        for field in row._meta.concrete_fields
    ]


def touched(row: Table, was: list[object]) -> Fields:
    """Django sets the time as it saves."""
    return [
        field
        for field, before, now in zip(row._meta.concrete_fields, was, contents(row), strict=True)
        if before != now or field.name == "changed_at"
    ]


def _values(row: Model, fields: Fields, database: BaseDatabaseWrapper) -> list[Any]:
    is_new = row.pk is None
    return [
        value
        if type(value := field.pre_save(row, is_new)) in (str, int) and type(field) is not JSONField
        else field.get_db_prep_save(value, database)
        for field in fields
    ]


def _converters(
    field: "Field[Any, Any]", database: BaseDatabaseWrapper
) -> list[Callable[..., Any]]:
    column = field.cached_col
    return [*database.ops.get_db_converters(column), *column.get_db_converters(database)]


@cache
def _insertion(model: type[Model]) -> tuple[Fields, str, str]:
    fields = tuple(field for field in model._meta.concrete_fields if not field.primary_key)
    opening = f"INSERT INTO {_name(model)} ({_columns(fields)}) VALUES "
    return fields, opening, _blanks(fields)


def _blanks(fields: Fields) -> str:
    return f"({', '.join(['%s'] * len(fields))})"


def _name(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _columns(fields: Fields) -> str:
    return ", ".join([f'"{field.column}"' for field in fields])
