"""A code is all that it takes to watch a table, so codes cannot be tried one after another."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from companion.tables.common.codes import read_code
from companion.tables.common.error_pages import NO_SUCH_TABLE, problem
from companion.tables.common.limits import WRONG_CODES, TooMany, caller
from companion.tables.models import Table

View = Callable[..., HttpResponse]


def with_code(view: View) -> View:
    """For every view with a code in its address. It raises Table.DoesNotExist for a wrong one."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str, **others: Any) -> HttpResponse:
        code = read_code(code)
        check(request, code)
        try:
            return view(request, code, **others)
        except Table.DoesNotExist:
            missed(request)
            return problem(NO_SUCH_TABLE, 404, ask_for_code=True)

    return wrapper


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
