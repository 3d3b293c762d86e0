"""How a sheet says that somebody is only waiting for a place."""

import re

_WORDS = (
    "(?:on (?:the )?)?wait(?:ing)?[ -]?list(?:ed)?|reserves?(?: list| players)?|stand-?by"
    "|(?:auf der )?warteliste|nachrücker(?:liste)?|ersatz(?:spieler)?"
    "|(?:в )?резерве?|(?:в )?(?:лист|спис(?:ок|к))е? ожидания|запасные|запасной|резервный список"
)
# With any decoration, count or remark in brackets: "-- Reserves (in order) --".
_ALONE = re.compile(rf"[\W_]*(?:{_WORDS})(?: ?\([^()]*\))?[\W\d_]*", re.I)
_BEFORE_NAMES = re.compile(rf"(?:{_WORDS})(?: ?\d+)? ?: ?(.+)", re.I)
_AFTER_A_NAME = re.compile(rf"(.+?) ?(?:[(\[]|[-–—] )(?:{_WORDS})[)\]]?", re.I)
_LONGEST = 300


def says_waiting(cell: str) -> bool:
    """As a heading above the names, or as a status beside one."""
    return len(cell) < _LONGEST and bool(_ALONE.fullmatch(cell))


def waiting_in(line: str) -> list[str]:
    """The names in "Reserves: Ann, Bob" or in "Ann (waiting list)"."""
    if len(line) >= _LONGEST:
        return []
    if listed := _BEFORE_NAMES.fullmatch(line):
        return [name.strip() for name in re.split("[,;]", listed[1]) if name.strip()]
    return [marked[1]] if (marked := _AFTER_A_NAME.fullmatch(line)) else []
