"""Small helpers for the ORM."""

from typing import Any, TypeVar

from django.db.models import QuerySet

T = TypeVar("T")


def one_or_none(rows: QuerySet[Any, T]) -> T | None:
    """Where at most one row can match. `first` would sort, which a whole hall's pages pay for."""
    return next(iter(rows.order_by()), None)
