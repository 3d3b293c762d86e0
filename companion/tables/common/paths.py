"""Routes as paths. Every tap needs dozens, and Django works each out from its pattern."""

from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=2048)
def path_to(route: str, *arguments: object) -> str:
    return reverse(route, args=arguments)
