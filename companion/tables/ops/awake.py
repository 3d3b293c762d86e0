"""Keeps the laptop from idling into sleep while a game is in play. A shut lid still sleeps it."""

from contextlib import ExitStack
from datetime import timedelta

from django.utils import timezone

from companion.tables.models import Status, Table

# With a real board, a table can go a long while between taps. After this it has gone home.
QUIET_FOR = timedelta(hours=1)


def anybody_is_playing() -> bool:
    unfinished = Table.objects.filter(status__in=(Status.LOBBY, Status.PLAYING))
    return unfinished.filter(changed_at__gt=timezone.now() - QUIET_FOR).exists()


class Vigil:
    """For one thread, since Windows ties the request to the thread that made it."""

    def __init__(self) -> None:
        self._held: ExitStack | None = None

    def review(self) -> None:
        wanted = anybody_is_playing()
        if wanted and not self._held:
            from wakepy import keep

            self._held = ExitStack()
            # A server with no desktop has no way to ask, and does not sleep either.
            self._held.enter_context(keep.running(on_fail="pass"))
        elif self._held and not wanted:
            self._held.close()
            self._held = None
