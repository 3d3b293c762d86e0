"""From the code in an address to its table, or to a page that says why there is none."""

from functools import wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse

from companion.engine.saves import UnreadableSave
from companion.engine.text import gettext_noop as _
from companion.tables.live.rooms import table_in_memory
from companion.tables.state import snapshots, unreadable_summary
from companion.tables.web import unreadable_views
from companion.tables.web.code_throttle import View, with_code


def with_table(view: View) -> View:
    """Give the view the table that its address names, or say why there is none."""

    @wraps(view)
    def wrapper(request: HttpRequest, code: str, **others: Any) -> HttpResponse:
        try:
            return view(request, snapshots.load(code, table_in_memory(code)), **others)
        except UnreadableSave as error:
            return unreadable_views.respond(
                request, code, unreadable_summary.reason_for(error), playable=False
            )
        except msgspec.DecodeError:
            reason = _("Part of this game's log is damaged. The rest is below.")
            return unreadable_views.respond(request, code, reason, playable=True)

    return with_code(wrapper)
