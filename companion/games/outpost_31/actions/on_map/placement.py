"""What the app's map does for a deed, in place of the table."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.engine.fields import Choice, Field, Pick
from companion.engine.prompts import Answer, Reply
from companion.engine.steps import Play
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.state import Public, State

Fields = tuple[Field, ...]
# The fields that name people.
_OPTIONAL = ("passengers", "freed")
_PEOPLE = (*_OPTIONAL, "target", "victims", "to", "subjects", "holders", "team")


def only(field: Field, allowed: Iterable[str]) -> Field:
    """With just these of its options."""
    assert isinstance(field, Choice | Pick)
    allowed = set(allowed)
    kept = tuple(each for each in field.options if each.value in allowed)
    values = tuple(each.value for each in kept)
    if isinstance(field, Choice):
        # As in `words`, a lone option is already chosen unless it is a victim.
        chosen = field.default is not None or (len(values) == 1 and field.name != "target")
        return replace(field, options=kept, default=values[0] if values and chosen else None)
    default = values[: field.least] if field.default or len(values) == field.least else ()
    return replace(field, options=kept, most=min(field.most, len(kept)), default=default)


def _is_idle(field: Field) -> bool:
    return field.name in _OPTIONAL and isinstance(field, Pick) and not field.options


class Placement:
    """He must stand at one of `places`, if there are any."""

    def __init__(self, *places: Place) -> None:
        self.places = places

    def in_place(self, public: Public, who: str) -> bool:
        return not self.places or survey.is_at(public, who, *self.places)

    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        """What is still a choice, of the deed's own fields."""
        return fields

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        """The other fields, as a table would have answered them."""
        return {}

    def mark(self, play: Play[State], who: str, answer: Answer) -> None:
        """Before the deed is done. It may raise Refusal."""


class Unasked(Placement):
    """The app sees to this itself."""

    def in_place(self, public: Public, who: str) -> bool:
        return False


class Here(Placement):
    """Whoever he names must share his area. He is not asked to name nobody."""

    def ask(self, public: Public, who: str, fields: Fields) -> Fields:
        at = public.map.at
        here = [each for each in at if at[each] == at[who]]
        narrowed = (only(each, here) if each.name in _PEOPLE else each for each in fields)
        return tuple(each for each in narrowed if not _is_idle(each))

    def fill(self, public: Public, who: str, answer: Answer) -> Reply:
        return {name: () for name in _OPTIONAL if name not in answer.values}
