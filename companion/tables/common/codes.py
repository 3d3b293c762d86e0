"""The short code that names a table."""

import secrets
import unicodedata
from typing import Any

from django.db.models import Manager
from django.dispatch import Signal

# No two of these are mistaken for each other or for a character left out, and none spell words.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 5
_CYRILLIC_TWINS = str.maketrans("СНКМРТХУ", "CHKMPTXY")


not_a_table = Signal()
"""Sent with a typed `code` that no table has. A receiver that knows it returns its address."""


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def unused(rows: Manager[Any], count: int, length: int = LENGTH, field: str = "code") -> set[str]:
    """So many new codes, which none of these rows has."""
    free: set[str] = set()
    while len(free) < count:
        free |= {new_code(length) for _each in range(count - len(free))}
        free -= set(rows.filter(**{f"{field}__in": free}).values_list(field, flat=True))
    return free


def read_code(typed: str) -> str:
    """As people type it: any case, with stray spaces or dashes, on any keyboard."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_CYRILLIC_TWINS)
    return "".join(character for character in text if character.isalnum())
