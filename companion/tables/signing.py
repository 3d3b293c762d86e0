"""Keys that only this server can make, each good for one table."""

import hashlib
import hmac
from functools import cache
from typing import Protocol

from django.conf import settings


class Named(Protocol):
    """A table, as a row or as a snapshot."""

    @property
    def id(self) -> int: ...

    @property
    def code(self) -> str: ...


def sign(table: Named, *parts: object) -> str:
    message = " ".join(map(str, (table.id, table.code, *parts)))
    signature = _keyed(settings.SECRET_KEY).copy()
    signature.update(message.encode())
    return signature.hexdigest()[:32]


@cache
def _keyed(secret: str) -> hmac.HMAC:
    """What Django's `salted_hmac` starts from, and would work out again for every form."""
    key = hashlib.sha256(f"companion.tables.forms{secret}".encode()).digest()
    return hmac.new(key, digestmod="sha256")
