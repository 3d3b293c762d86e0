"""A form that could not be taken for want of a sign-in or a fresh token, offered again as typed."""

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common import addresses
from companion.tables.common.error_pages import form_expired, problem

COOKIE = "outpost_unsent"
KEPT_SECONDS = 3600
# Browsers drop a cookie of more than 4 KB.
_LONGEST = 3800
_STALE = _("That page was opened before the last sign-in on this device, so nothing was saved yet.")
_SIGNED_OUT = _("You had been signed out, so your last form has not been saved yet.")

Fields = list[tuple[str, str]]


def _fields(request: HttpRequest) -> Fields:
    """Empty if it has a file or a password: a page cannot hold the one, nor should the other."""
    if request.FILES or any("password" in name or "pin" in name for name in request.POST):
        return []
    typed = (each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    return [(name, value) for name, values in typed for value in values]


def _offer(
    request: HttpRequest, why: Text, address: str, fields: Fields, status: int
) -> HttpResponse:
    # A path that began with two slashes would name another host.
    context = {"why": why, "address": "/" + address.lstrip("/"), "fields": fields}
    return render(request, "unsent.html", context, status=status)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in replaces the token that other tabs hold. Another site's form is not offered."""
    if "Origin" in request.headers and not addresses.origin_allowed(request):
        return problem(_("That form came from another site, so nothing was done."), 403)
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return form_expired()
    return _offer(request, _STALE, request.get_full_path(), _fields(request), 403)


def keep(request: HttpRequest, to_sign_in: HttpResponse) -> HttpResponse:
    """In a cookie, so that somebody with no account stores nothing on the server."""
    if fields := _fields(request):
        packed = signing.dumps([request.get_full_path(), fields], salt=COOKIE, compress=True)
        if len(packed) <= _LONGEST:
            to_sign_in.set_cookie(
                COOKIE,
                packed,
                KEPT_SECONDS,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
    return to_sign_in


def after_sign_in(request: HttpRequest, address: str) -> HttpResponse | None:
    """The form that was kept for this address, if there is one."""
    try:
        kept_for, fields = signing.loads(
            request.COOKIES.get(COOKIE, ""), salt=COOKIE, max_age=KEPT_SECONDS
        )
    except signing.BadSignature:
        return None
    if kept_for != address:
        return None
    response = _offer(request, _SIGNED_OUT, address, fields, 200)
    response.delete_cookie(COOKIE)
    return response
