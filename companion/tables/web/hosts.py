"""Who may look after the server from a browser: whoever sits at it, and its first organizer."""

from ipaddress import ip_address

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.http.request import split_domain_port

from companion.tables.common.addresses import only_this_machine

_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def is_at_the_laptop(request: HttpRequest) -> bool:
    """Behind a proxy every request comes from this machine, so any sign of one rules that out."""
    if settings.SECURE_SSL_REDIRECT or settings.OUTPOST_HOSTS:
        return False
    if any(name in request.headers for name in _FORWARDED):
        return False
    caller, server = request.META.get("REMOTE_ADDR"), request.META["SERVER_NAME"]
    asked_for, _port = split_domain_port(request.get_host())
    if caller and ip_address(caller).is_loopback:
        return only_this_machine(asked_for)
    return bool(caller == server)


def is_the_host(request: HttpRequest) -> bool:
    """Any account can make an event, a judge's too. Only the first came from `serve`'s own link."""
    user = request.user
    is_first = user.is_authenticated and not User.objects.filter(pk__lt=user.pk).exists()
    return is_first or is_at_the_laptop(request)
