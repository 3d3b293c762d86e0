"""The interpreter's settings for a process that serves tables."""

import ctypes
import gc
import sys

# A tap makes thousands of objects and no cycles, and Python's default looks for them every 700.
# Closed sockets leave old cycles, so the older generations must not wait longer for that.
THRESHOLDS = (40_000, 1, 1)
# A tap gives way at each query and each frame, and by default waits 5 ms to get its turn back from
# a page that is being drawn. Windows waits in whole milliseconds.
SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002
_M_ARENA_MAX = -8
_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None


def tune_interpreter() -> None:
    """Once the app is loaded. What is there by then stays, so no collection need look at it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
    sys.setswitchinterval(SWITCH_SECONDS)
    _share_one_heap()


def _share_one_heap() -> None:
    """Each request has a thread, and glibc would give each a heap that it never hands back."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def hand_back_memory() -> None:
    """By itself glibc returns only the end of its heap, and so keeps most of any burst."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if function := getattr(_C_LIBRARY, name, None):
        function(*arguments)
