"""What every page goes through."""

from asgiref.sync import async_to_sync, sync_to_async
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from servestatic.middleware import ServeStaticMiddleware

from companion.tables.common import addresses, boot_script, error_pages, limits
from companion.tables.common.devices import Handler

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    f"frame-ancestors 'none'; script-src 'self' {boot_script.permission()}; connect-src 'self'"
)


def guard(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if addresses.host_allowed(request):
            response = _too_large(request) or _unreadable(request) or get_response(request)
            # Older Safari does not count a socket as 'self'.
            socket = f" {'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        else:
            response, socket = error_pages.unknown_host(), ""
        # A policy cannot name an IPv6 address.
        response["Content-Security-Policy"] = POLICY + ("" if "[" in socket else socket)
        # No hand may be left in a cache, and Back must show the game as it is now.
        response["Cache-Control"] = "no-store"
        return response

    return middleware


def _too_large(request: HttpRequest) -> HttpResponse | None:
    length = request.META.get("CONTENT_LENGTH", "")
    fits = not length.isdecimal() or (len(length) < 10 and int(length) <= limits.LARGEST_UPLOAD)
    return None if fits else error_pages.problem(limits.TOO_LARGE, 413)


def _unreadable(request: HttpRequest) -> HttpResponse | None:
    """Each part of an upload has headers of its own, and Django's parser fails on some."""
    if request.content_type == "multipart/form-data":
        try:
            _fields = request.POST
        except (LookupError, MultiPartParserError, SuspiciousOperation, TypeError, ValueError) as e:
            return error_pages.bad_request(request, e)
    return None


def static_files(get_response: Handler) -> Handler:
    """ServeStatic is asynchronous, and would take every page to the event loop and back."""
    files = ServeStaticMiddleware(sync_to_async(get_response))
    serve: Handler = async_to_sync(files)

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith(files.static_prefix):
            return serve(request)
        return get_response(request)

    return middleware
