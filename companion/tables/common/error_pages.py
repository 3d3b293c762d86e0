"""Pages that say what went wrong, and what to do next."""

from collections.abc import Sequence

from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from companion.engine.refusal import Refusal
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common import disk, limits

NO_SUCH_TABLE = _("No table has that code. Check it against the shared screen.")
SERVER_FAULT = _("The server could not do that. Look at its window for the reason, and try again.")
_UNTRANSLATABLE_CHARACTER = "22P05"


def problem(
    message: Text,
    status: int,
    *,
    ask_for_code: bool = False,
    back: str = "",
    names: Sequence[str] = (),
) -> HttpResponse:
    """`back` is the address of a table to go back to."""
    context = {"message": message, "ask_for_code": ask_for_code, "back": back, "names": names}
    return HttpResponse(render_to_string("problem.html", context), status=status)


def refused(refusal: Refusal, back: str, names: Sequence[str]) -> HttpResponse:
    status = disk.STATUS if isinstance(refusal, disk.DiskFull) else 422
    return problem(refusal.reason, status, back=back, names=names)


class FullDisk(MiddlewareMixin):
    """Any view of any app that could not write says why."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not disk.is_full(error):
            return None
        if not isinstance(error, disk.DiskFull):
            disk.report(error)
        return problem(disk.FULL, disk.STATUS)


class UnstorableText(MiddlewareMixin):
    """PostgreSQL will not store a NUL, or even look for one. Any view of any app may send it."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        in_json = getattr(error.__cause__, "sqlstate", None) == _UNTRANSLATABLE_CHARACTER
        if isinstance(error, DataError) and (in_json or "NUL (0x00)" in str(error)):
            return bad_request(request, error)
        return None


class OverALimit(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, limits.TooMany):
            return None
        response = problem(error.reason, 429)
        response["Retry-After"] = error.seconds
        return response


def unknown_host() -> HttpResponse:
    message = _(
        "This server does not answer to that name. Use its numeric address, "
        "or add the name to OUTPOST_HOSTS."
    )
    return problem(message, 400)


def form_expired() -> HttpResponse:
    return problem(_("That form has expired. Allow cookies, and start again."), 403)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(_("That was too large, or could not be read. Nothing has changed."), 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(_("There is no such page."), 404, ask_for_code=True)


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(SERVER_FAULT, 500)
