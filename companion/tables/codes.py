"""The short code that names a table."""

import secrets
import unicodedata

# No two of these are mistaken for each other or for a character left out, and none spell words.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 5
_CYRILLIC_TWINS = str.maketrans("СНКМРТХУ", "CHKMPTXY")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """As people type it: any case, with stray spaces or dashes, on any keyboard."""
    text = unicodedata.normalize("NFKC", typed).upper().translate(_CYRILLIC_TWINS)
    return "".join(character for character in text if character.isalnum())
