"""Keys that only this server can make, each good for one table."""

from typing import Protocol

from django.utils.crypto import salted_hmac

# No module's name: links that have been printed or saved depend on it.
_SALT = "companion.tables.forms"


class Named(Protocol):
    """A table, as a row or as a snapshot."""

    @property
    def id(self) -> int: ...

    @property
    def code(self) -> str: ...


def sign(table: Named, *parts: object) -> str:
    words = " ".join(map(str, (table.id, table.code, *parts)))
    return salted_hmac(_SALT, words, algorithm="sha256").hexdigest()[:32]
