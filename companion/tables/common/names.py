"""Players' names: any script, but visible, short, and compared as people compare them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _

LONGEST = 24
# Persian, Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Classed as letters or symbols, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_SELECTORS = "\u034f" + "".join(map(chr, range(0xFE00, 0xFE10)))
_OFTEN_LEFT_OUT = str.maketrans("-", " ", "'`")


def tidy(typed: str) -> str:
    """Composed, with single spaces and nothing invisible."""
    kept = "".join(character for character in typed if _shows(character))
    return " ".join(unicodedata.normalize("NFC", kept).split())


def read_name(typed: str, taken: Iterable[str]) -> str:
    name = tidy(typed)
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise Refusal(_("Enter a name, so that the table knows who you are."))
    if len(name) > LONGEST:
        raise Refusal(_("A name can be at most %(most)s characters long.", most=LONGEST))
    if is_taken(name, taken):
        raise Refusal(
            _(
                "%(name)s already has a seat. If that is you, ask for it. "
                "If not, pick another name.",
                name=name,
            )
        )
    return name


def is_taken(name: str, taken: Iterable[str]) -> bool:
    return as_read(name) in map(as_read, taken)


def _shows(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return character not in _BLANKS and unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def as_read(name: str) -> str:
    """Equal for names that nobody could tell apart on a screen. An accent tells them apart."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(each for each in plain if each not in _JOINERS + _SELECTORS).split())


def folded(name: str) -> str:
    """As anybody might type it: for a search, and for finding one person entered twice."""
    return " ".join("".join(map(_typed, as_read(name))).split())


def in_order(name: str) -> tuple[str, str]:
    """A key for sorting, whatever the database's collation. Each alphabet keeps its own order."""
    return "".join(map(_sorted_as, as_read(name))), name


@lru_cache(maxsize=2048)
def _typed(character: str) -> str:
    # Spelling out a script with no capitals, such as Chinese, would make one name of many.
    if unicodedata.category(character) == "Lo":
        return character
    return anyascii(character).lower().translate(_OFTEN_LEFT_OUT)


@lru_cache(maxsize=2048)
def _sorted_as(character: str) -> str:
    if not character.isalpha() or "LATIN" in unicodedata.name(character, ""):
        return _typed(character)
    # Й is a letter of its own, and Ё is not.
    return character if character == "й" else unicodedata.normalize("NFD", character)[0]
