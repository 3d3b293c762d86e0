"""From the code in an address to its table, or to a page that says why there is none."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse

from companion.engine.saves import UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.tables import guessing, remains, salvage, snapshots
from companion.tables.codes import read_code
from companion.tables.models import Table
from companion.tables.problems import NO_SUCH_TABLE, problem

View = Callable[..., HttpResponse]


def with_table(view: View) -> View:
    """Give the view the table that its address names, or say why there is none."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str, **others: Any) -> HttpResponse:
        code = read_code(code)
        guessing.check(request, code)
        try:
            return view(request, snapshots.load(code), **others)
        except Table.DoesNotExist:
            guessing.missed(request)
            return problem(NO_SUCH_TABLE, 404, ask_for_code=True)
        except UnreadableSave as error:
            return salvage.respond(request, code, remains.reason_for(error), playable=False)
        except msgspec.DecodeError:
            reason = _("Part of this game's log is damaged. The rest is below.")
            return salvage.respond(request, code, reason, playable=True)

    return wrapper
