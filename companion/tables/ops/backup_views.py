"""Backups, for a host who has no use for a terminal."""

import re
import sqlite3
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common import disk, limits
from companion.tables.common.devices import device_of
from companion.tables.common.error_pages import problem
from companion.tables.ops import backups
from companion.tables.web.code_throttle import View
from companion.tables.web.hosts import is_the_host
from companion.tables.web.loan_views import ask_for_pin

MOST_LISTED = 20
_NAME = re.compile(r"[\w-]+\.sqlite3", re.ASCII)
_NOT_YOURS = _(
    "Backups hold every secret. Open this page on the laptop that runs the app, or sign in with "
    "the first organizer’s account."
)
_FAILED = _("The backup could not be made, and nothing has changed. Is the laptop’s disk full?")


def _for_the_host(view: View) -> View:
    @wraps(view)
    def wrapper(request: HttpRequest, **others: Any) -> HttpResponse:
        if not is_the_host(request):
            return problem(_NOT_YOURS, 403)
        return ask_for_pin(request) or view(request, **others)

    return wrapper


def _kept() -> list[Path]:
    """The newest first."""
    files = (each for each in backups.usual_folder().glob("*") if _NAME.fullmatch(each.name))
    return sorted(files, key=lambda each: each.stat().st_mtime, reverse=True)


def _back_up() -> Text | None:
    try:
        backups.back_up(backups.new_name("outpost"))
    except backups.BackupError as error:
        return _("The backup could not be made. %(reason)s", reason=str(error))
    except (OSError, sqlite3.Error, DatabaseError):
        return _FAILED
    return None


@require_http_methods(["GET", "HEAD", "POST"])
@_for_the_host
def page(request: HttpRequest) -> HttpResponse:
    error = None
    if request.method == "POST":
        limits.spend_command(device_of(request))
        if not (error := _back_up()):
            return redirect("backups")
    files = [
        {
            "name": each.name,
            "made": datetime.fromtimestamp(each.stat().st_mtime, settings.LOCAL_ZONE),
            "megabytes": f"{each.stat().st_size / 1e6:.1f}",
        }
        for each in _kept()[:MOST_LISTED]
    ]
    context = {"files": files, "folder": backups.usual_folder(), "error": error}
    return render(request, "backups.html", context, status=disk.STATUS if error else 200)


@require_safe
@_for_the_host
def download(request: HttpRequest, name: str) -> HttpResponse:
    if not (found := [each for each in _kept() if each.name == name]):
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(found[0].read_bytes(), backups.MEDIA_TYPE, headers=headers)
