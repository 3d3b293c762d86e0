"""When Python looks for garbage in a process that serves tables."""

import gc
from itertools import count

from daphne.server import reactor

# A full collection stops a hall for 0.2 s, and this many closed sockets hold about 4 MB.
SOCKETS_A_COLLECTION = 200
# Daphne lets go of a closed socket at its next sweep, within a second.
SWEEP_SECONDS = 1.5

_closed = count(1)


def collect_seldom() -> None:
    """By default Python looks several times a tap, and among all of its modules."""
    gc.freeze()
    gc.set_threshold(20_000, 2, 2)


def note_closed_socket() -> None:
    """Each is a cycle of old objects, which would otherwise stay until a hall had two sets."""
    if next(_closed) % SOCKETS_A_COLLECTION == 0:
        reactor.callLater(SWEEP_SECONDS, gc.collect)
