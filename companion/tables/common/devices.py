"""A device is a random key in a cookie. There are no accounts."""

import hashlib
import re
import secrets
from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse

COOKIE = "outpost_device"
# The longest that browsers allow. Each visit renews it.
LIFETIME = timedelta(days=400)
_KEY = re.compile(r"[\w-]{43}", re.ASCII)

Handler = Callable[[HttpRequest], HttpResponse]


def device_of(request: HttpRequest) -> str | None:
    key = request.COOKIES.get(COOKIE, "")
    return hashlib.sha256(key.encode()).hexdigest() if _KEY.fullmatch(key) else None


def remember_device(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        # A post from another site comes without the cookie. A new key would sign the player out.
        if request.method != "GET":
            return get_response(request)
        if device_of(request) is None:
            request.COOKIES[COOKIE] = secrets.token_urlsafe(32)
        response = get_response(request)
        response.set_cookie(
            COOKIE,
            request.COOKIES[COOKIE],
            max_age=LIFETIME,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
        return response

    return middleware
