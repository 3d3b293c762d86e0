"""Each device reads in its own language: its browser's, until somebody picks another."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from companion.tables.common.devices import LIFETIME


@require_safe
def choose(request: HttpRequest, language: str) -> HttpResponse:
    """A link, where Django's own view wants a form that a pushed page has no token for."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    back = request.GET.get("next", "")
    ours = (
        back.startswith("/") and back.isprintable() and url_has_allowed_host_and_scheme(back, None)
    )
    response = redirect(back if ours else reverse("home"))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=LIFETIME,
        secure=request.is_secure(),
        samesite="Lax",
    )
    return response
