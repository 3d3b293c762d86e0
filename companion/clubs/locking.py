"""The transaction that every change to a club goes through."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.clubs.models import Club
from companion.tables import api
from companion.tables.common import disk


@contextmanager
def changing(club: Club) -> Iterator[None]:
    """Lock the club and read it afresh. Its events are locked after it, and their tables last."""
    api.catch_up_with_outages()
    with disk.all_or_nothing():
        club.refresh_from_db(from_queryset=Club.objects.select_for_update(no_key=True))
        club.news += 1
        club.save(update_fields=["news"])
        yield
