"""The numbers, bullets and addresses round the names of a pasted list."""

import re
from collections.abc import Sequence
from itertools import pairwise

# A dash or a number marks an item only with its space or stop, so "-Frost-" and "007" are names.
_MARKER = re.compile(
    r"(#?\d+ ?[.):](?!\d)|\(\d+\)|#\d+ |\d+ [-–—] |[a-zа-я]\)|([-*] )?\[[ xX]?\]|[-–—*+]( |$)"
    r"|[•·▪●◦‣✅☑✔☐🔟]\ufe0f?|(\d\ufe0f?\u20e3)+) ?"
)
_BARE_NUMBER = re.compile(r"(\d{1,4})(?: |$)")
_ADDRESS = re.compile(r"[<(]?([^\s<>()@]+@[^\s<>()@]+\.\w+)[>)]?")


def unmarked(lines: Sequence[str]) -> dict[int, str]:
    """What follows the marker, by the place of each line that has one."""
    markers = {place: found for place, line in enumerate(lines) if (found := _MARKER.match(line))}
    bare = {place: found for place, line in enumerate(lines) if (found := _BARE_NUMBER.match(line))}
    # A bare number may begin a name, unless the lines count up.
    counting = sum(int(one[1]) + 1 == int(other[1]) for one, other in pairwise(bare.values()))
    if 2 * counting >= len(bare) and any(lines[place][bare[place].end() :] for place in bare):
        markers = bare | markers
    return {place: lines[place][markers[place].end() :] for place in sorted(markers)}


def name_and_address(line: str) -> tuple[str, str]:
    """As a mail program writes them: "Ann Lee <ann@example.org>"."""
    name, _space, last = line.rstrip(",;").rpartition(" ")
    if name and len(last) < 300 and (address := _ADDRESS.fullmatch(last)):
        return name.rstrip(",;:-–— ").strip('"'), address[1]
    return line, ""
