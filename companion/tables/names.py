"""Players' names: any script, but visible, short and different from the others."""

import unicodedata
from collections.abc import Iterable

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _

LONGEST = 24
# Persian, Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Classed as letters or symbols, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_SELECTORS = "\u034f" + "".join(map(chr, range(0xFE00, 0xFE10)))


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
    return _as_read(name) in map(_as_read, taken)


def _shows(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return True
    return character not in _BLANKS and unicodedata.category(character) not in ("Cc", "Cf", "Cs")


def _as_read(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(each for each in folded if each not in _JOINERS + _SELECTORS).split())
