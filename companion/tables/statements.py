"""The statements of a move. The ORM takes longer to build one than the database to run it.

Columns and conversions come from the models, so a new field needs nothing here.
"""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

from companion.tables.models import Table

Fields = Sequence["Field[Any, Any]"]


def locked_table(code: str) -> Table:
    """As `select_for_update().get()`. SQLite locks the whole file as a transaction begins."""
    database, fields = connections[DEFAULT_DB_ALIAS], Table._meta.concrete_fields
    lock = "FOR UPDATE" if database.features.has_select_for_update else ""
    sql = f"SELECT {_columns(fields)} FROM {_name(Table)} WHERE code = %s {lock}"
    with database.cursor() as cursor:
        cursor.execute(sql, [code])
        if (stored := cursor.fetchone()) is None:
            raise Table.DoesNotExist
    values = {}
    for field, value in zip(fields, stored, strict=True):
        column, converted = field.cached_col, value
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database):
            converted = convert(converted, column, database)
        values[field.attname] = converted
    return Table.from_db(DEFAULT_DB_ALIAS, list(values), list(values.values()))


def insert(row: Model) -> None:
    """As `save` of a new row, which is not told its id."""
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    blanks = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {_name(type(row))} ({_columns(fields)}) VALUES ({blanks})"
    _write(sql, row, fields)


def update(row: Table, fields: Fields) -> None:
    """As `save` with `update_fields`, for a row that is locked."""
    settings = ", ".join(f'"{field.column}" = %s' for field in fields)
    _write(f"UPDATE {_name(Table)} SET {settings} WHERE id = %s", row, fields, row.pk)


def _write(sql: str, row: Model, fields: Fields, *more: int) -> None:
    database, is_new = connections[DEFAULT_DB_ALIAS], row.pk is None
    values = [field.get_db_prep_save(field.pre_save(row, is_new), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, [*values, *more])


def _name(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _columns(fields: Fields) -> str:
    return ", ".join([f'"{field.column}"' for field in fields])
