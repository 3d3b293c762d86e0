"""Keys that only this server can make, each good for one table."""

import hashlib
import hmac
from collections.abc import Callable
from functools import cache, partial
from typing import Protocol

from django.conf import settings


class Named(Protocol):
    """A table, as a row or as a snapshot."""

    @property
    def id(self) -> int: ...

    @property
    def code(self) -> str: ...


def sign(table: Named, *parts: object) -> str:
    return _signature(_keyed(settings.SECRET_KEY), "", _joined(table, parts))


def signer(table: Named, *parts: object) -> Callable[[str], str]:
    """For many keys that begin alike. It takes the remaining parts, joined by spaces."""
    return partial(_signature, _keyed(settings.SECRET_KEY), _joined(table, parts) + " ")


def _joined(table: Named, parts: tuple[object, ...]) -> str:
    return " ".join(map(str, (table.id, table.code, *parts)))


def _signature(keyed: hmac.HMAC, opening: str, rest: str) -> str:
    signature = keyed.copy()
    signature.update((opening + rest).encode())
    return signature.hexdigest()[:32]


@cache
def _keyed(secret: str) -> hmac.HMAC:
    """What Django's `salted_hmac` starts from, and would work out again for every form."""
    key = hashlib.sha256(f"companion.tables.actions.forms{secret}".encode()).digest()
    return hmac.new(key, digestmod="sha256")
