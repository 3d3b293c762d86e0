"""What a socket may send: a form's fields as a JSON object, as htmx writes them."""

import msgspec

from companion.engine.prompts import Reply
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _

_Value = str | int
_decoder = msgspec.json.Decoder(dict[str, _Value | list[_Value] | dict[str, str | None]])


def read_frame(text: str | None) -> Reply:
    """One ticked box arrives as a string and several as a list. htmx's headers are ignored."""
    try:
        fields = _decoder.decode(text or "")
    except msgspec.DecodeError:
        raise Refusal(_("That message could not be read, so nothing happened.")) from None
    return {
        name: [str(each) for each in (value if isinstance(value, list) else [value])]
        for name, value in fields.items()
        if not isinstance(value, dict)
    }


def awaits_receipt(text: str | None) -> bool:
    """A page matches receipts to its forms in order, so no other frame may get one."""
    try:
        return not read_frame(text).keys() & {"ping", "looked", "sheet"}
    except Refusal:
        return True
