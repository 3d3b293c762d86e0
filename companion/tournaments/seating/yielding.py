"""Sharing the interpreter with the threads that serve live tables."""

import threading
import time

_SECONDS_AT_A_STRETCH = 0.001


class _Turn(threading.local):
    ends = 0.0


_turn = _Turn()


def give_way() -> None:
    """Call it often in long work, or every other thread waits 5 ms each time that it wakes."""
    # Not at every call, because getting the interpreter back can take those 5 ms too.
    if time.perf_counter() > _turn.ends:
        time.sleep(0)
        _turn.ends = time.perf_counter() + _SECONDS_AT_A_STRETCH
