"""The interpreter's settings for a process that serves tables."""

import ctypes
import gc
import sys

# A tap makes and drops thousands of objects, and Python's default looks for cycles every 700.
# Closed sockets leave old cycles, so the older generations must not wait longer for that.
THRESHOLDS = (10_000, 1, 1)
# A tap gives way at each query and each frame, and by default waits 5 ms to get its turn back from
# a page that is being drawn. Windows waits in whole milliseconds.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002
_M_ARENA_MAX = -8


def tune_interpreter() -> None:
    """Once the app is loaded. What is there by then stays, so no collection need look at it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    sys.setswitchinterval(SWITCH_SECONDS)
    _share_one_heap()


def _share_one_heap() -> None:
    """Each request has a thread, and glibc would give each a heap that it never hands back."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
