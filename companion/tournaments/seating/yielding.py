"""Sharing the interpreter with the threads that serve live tables."""

import time


def give_way() -> None:
    """Call it after about a millisecond of work, or a thread waits 5 ms each time it wakes."""
    time.sleep(0)
