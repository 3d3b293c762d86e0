"""What a whole hall asks for at once is worked out once, and kept until the event changes."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

# A few for each event that is being played.
KEPT = 24


class _Answer:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.mark: Hashable = None
        self.value: Any = None


_answers: OrderedDict[Hashable, _Answer] = OrderedDict()
_finding = threading.Lock()


def once(question: Hashable, mark: Hashable, work_out: Callable[[], T]) -> T:
    """Whoever asks meanwhile waits for the same answer, so nobody may change it.

    `functools.lru_cache` and Django's cache would both let each of them work it out.
    """
    with _finding:
        answer = _answers.setdefault(question, _Answer())
        _answers.move_to_end(question)
        if len(_answers) > KEPT:
            _answers.popitem(last=False)
    with answer.lock:
        if answer.mark != mark:
            answer.value, answer.mark = work_out(), mark
        value: T = answer.value
    return value
