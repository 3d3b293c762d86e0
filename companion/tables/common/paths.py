"""Routes as paths. Every tap needs dozens, and Django works each out from its pattern."""

from functools import lru_cache

from django.urls import get_script_prefix, reverse


def path_to(route: str, *arguments: object) -> str:
    # A request can name a prefix of its own, which must not get into anybody else's links.
    return _reversed(get_script_prefix(), route, arguments)


@lru_cache(maxsize=2048)
def _reversed(_prefix: str, route: str, arguments: tuple[object, ...]) -> str:
    return reverse(route, args=arguments)
