"""What other apps may know of how the server was started, and add to what it prints."""

import sys
from pathlib import Path

from django.dispatch import Signal

# Sent once by each `serve`, after migrating and however many workers it has. `origin` is the best
# address to open, as "http://host:port". A receiver returns a string to be printed, or None.
announcing = Signal()


def announcements(origin: str) -> list[str]:
    """A receiver that fails, as on a full disk, is logged and keeps no table from playing."""
    replies = announcing.send_robust(sender=None, origin=origin)
    return [reply for _receiver, reply in replies if reply and isinstance(reply, str)]


def command_name() -> str:
    """What was typed before `serve`, for a message that says what to run next."""
    if Path(sys.argv[0]).stem == "outpost":
        return "outpost"
    typed = sys.orig_argv[: len(sys.orig_argv) - len(sys.argv) + 1]
    return " ".join(f'"{word}"' if " " in word else word for word in typed)
