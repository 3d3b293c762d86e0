"""A code is all that it takes to watch a table, so codes cannot be tried one after another."""

from django.db.models import Q
from django.http import HttpRequest

from companion.tables.limits import WRONG_CODES, TooMany, caller
from companion.tables.models import Table


def check(request: HttpRequest, code: str) -> None:
    """Past the limit a right code is refused too, except to a device that is at that table."""
    device, address = caller(request)
    try:
        WRONG_CODES.check(device, address)
    except TooMany:
        mine = Table.objects.filter(Q(screens=device) | Q(seats__device=device), code=code)
        if device is None or not mine.exists():
            raise


def missed(request: HttpRequest) -> None:
    WRONG_CODES.count(*caller(request))
