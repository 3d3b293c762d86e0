"""From the code in an address to its table, or to a page that says why there is none."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from companion.engine.saves import NewerFormat, UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.tables import snapshots
from companion.tables.codes import read_code
from companion.tables.models import Table
from companion.tables.problems import NO_SUCH_TABLE, problem

View = Callable[..., HttpResponse]


def with_table(view: View) -> View:
    """Give the view the table that its address names, or say why there is none."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str, **others: Any) -> HttpResponse:
        try:
            found = snapshots.load(read_code(code))
        except Table.DoesNotExist:
            return problem(NO_SUCH_TABLE, 404, ask_for_code=True)
        except NewerFormat:
            message = _("A newer version of the app saved this game. Update the app to open it.")
            return problem(message, 409)
        except UnreadableSave:
            message = _("This saved game is damaged and cannot be opened. Other tables still work.")
            return problem(message, 409)
        return view(request, found, **others)

    return wrapper
