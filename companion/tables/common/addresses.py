"""Which hosts the server answers to, and the address that it gives to phones."""

import ipaddress
from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from companion.tables.common.network import lan_addresses

# Nobody can register a name under these, so no web page can point one at this laptop.
_LOCAL_NAMES = (".localhost", ".local", ".lan", ".home.arpa", ".internal", ".test")
# The longest name that DNS allows, and a port. A much longer one would fit in no QR code.
_LONGEST_HOST = 253 + len(":65535")

# The host and port that `serve` listens on, unless it listens on every address.
_served: tuple[str, int] | None = None
# The name under .local that this process is announcing.
_name: str | None = None


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None


def host_allowed(request: HttpRequest) -> bool:
    try:
        host, _port = split_domain_port(request.get_host())
    except DisallowedHost:
        return False
    if len(request.get_host()) > _LONGEST_HOST:
        return False
    names = [*_LOCAL_NAMES, *settings.OUTPOST_HOSTS]
    return _ip(host) is not None or "." not in host or validate_host(host, names)


def origin_allowed(request: HttpRequest) -> bool:
    """A socket must come from our own page. Channels' validator accepts any, given our hosts."""
    scheme, _separator, host = request.headers.get("Origin", "").lower().partition("://")
    return scheme in ("http", "https") and host == request.get_host().lower()


def only_this_machine(host: str) -> bool:
    if ip := _ip(host):
        return ip.is_loopback or ip.is_unspecified
    return validate_host(host, [".localhost"])


def note_served(host: str, port: int) -> None:
    global _served
    ip = _ip(host)
    _served = None if ip and ip.is_unspecified else (host, port)


def note_name(name: str | None) -> None:
    global _name
    _name = name


def plain_origin(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def origin_for_phones(request: HttpRequest) -> str | None:
    """Worked out afresh each time, since the laptop may change networks. None with no network.

    A server on loopback alone has only the address of this request: see `phones_can_open`.
    """
    host, port = split_domain_port(request.get_host())
    if only_this_machine(host):
        if _served is None:
            host = next(iter(lan_addresses()), "")
        elif not only_this_machine(_served[0]):
            return plain_origin(*_served)
    scheme = "https" if request.scheme in ("https", "wss") else "http"
    return f"{scheme}://{host}{':' if port else ''}{port}" if host else None


def _port_on_the_lan(origin: str | None) -> int | None:
    """None for an address that is not this server's own, such as a proxy's."""
    link = urlsplit(origin or "")
    is_ours = link.scheme == "http" and link.hostname in (_name, *lan_addresses())
    return link.port or 80 if is_ours else None


def by_name(origin: str | None) -> str | None:
    """The same server at its .local name, which outlives a change of address."""
    port = _port_on_the_lan(origin) if _name else None
    named = plain_origin(_name, port) if _name and port else None
    return None if named == origin else named


def alternatives(origin: str | None) -> list[str]:
    """For a lobby that no phone has found."""
    if _served or not (port := _port_on_the_lan(origin)):
        return []
    others = (plain_origin(host, port) for host in (*lan_addresses(), _name) if host)
    return [each for each in others if each != origin]


def phones_can_open(link: str | None) -> bool:
    host, _port = split_domain_port((link or "").partition("://")[2].partition("/")[0])
    return bool(host) and not only_this_machine(host)


def qr_code(address: str) -> segno.QRCode:
    """Any mask is valid, and trying all eight is most of the work."""
    return segno.make(address, error="m", micro=False, mask=2)


def qr_svg(address: str) -> SafeString:
    """A code that no phone could follow is never drawn. Words take its place."""
    if phones_can_open(address):
        return _drawn(address)
    words = gettext("Phones cannot reach the server, so there is no code to scan.")
    return format_html('<div class="error" data-out-of-reach>{}</div>', words)


@lru_cache(maxsize=512)
def _drawn(address: str) -> SafeString:
    code = qr_code(address)
    return mark_safe(code.svg_inline(omitsize=True, border=3, dark="#07111f", light="#f4f9ff"))
