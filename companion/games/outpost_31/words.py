"""Keys as words, and as the options of a question."""

from collections.abc import Iterable, Mapping

from companion.engine.fields import Choice, Option, Pick
from companion.engine.text import Text, Words, commas
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.cards import CARDS, COMBINATIONS
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.matrices import MATRICES
from companion.games.outpost_31.components.station import AREAS
from companion.games.outpost_31.components.terms import CONDITIONS, MACHINES, MILESTONES, RIDES

OFFSPRING = "offspring-"
WHO_IS_ALONE = _("Who is alone, and out of everybody’s sight?")

_NAMES: dict[str, Text] = {
    **CONDITIONS,
    **MACHINES,
    **RIDES,
    **MILESTONES,
    **{key: each.name for key, each in COMBINATIONS.items()},
    **{key: each.name for key, each in MATRICES.items()},
    **{key: each.name for key, each in CARDS.items()},
    **{key: each.name for key, each in CAST.items()},
}


def name_of(key: str) -> Text:
    if key.startswith(OFFSPRING):
        return _("Offspring %(number)s", number=int(key.removeprefix(OFFSPRING)))
    return _NAMES[key]


def area_name(key: str) -> Text:
    return AREAS[key].name


def listed(words: Iterable[Text]) -> Text:
    return commas(list(words) or [_("nobody")])


def named(keys: Iterable[str]) -> Words:
    return listed(map(name_of, keys))


def counted(keys: Iterable[str]) -> list[Text]:
    held = list(keys)
    return [
        _("%(what)s ×%(count)s", what=name_of(key), count=count) if count > 1 else name_of(key)
        for key in dict.fromkeys(held)
        for count in [held.count(key)]
    ]


def heap(gear: Iterable[str], place: Text) -> Text:
    return _("%(what)s (%(place)s)", what=listed(counted(gear)), place=place)


def options(keys: Iterable[str]) -> tuple[Option, ...]:
    return tuple(Option(key, name_of(key)) for key in dict.fromkeys(keys))


def one_of(name: str, label: Text, keys: Iterable[str]) -> Choice:
    """A lone option is already chosen."""
    offered = options(keys)
    return Choice(name, label, offered, offered[0].value if len(offered) == 1 else None)


def victim_among(label: Text, keys: Iterable[str]) -> Choice:
    """Never chosen beforehand, or a second tap on the same spot would kill."""
    return Choice("target", label, options(keys))


def first_of(name: str, label: Text, keys: Iterable[str]) -> Choice:
    offered = options(keys)
    return Choice(name, label, offered, offered[0].value if offered else None)


def any_of(
    name: str,
    label: Text,
    keys: Iterable[str],
    least: int = 0,
    most: int | None = None,
    *,
    folded: bool = False,
) -> Pick:
    offered = options(keys)
    return Pick(name, label, offered, least, len(offered) if most is None else most, (), folded)


def area_among(label: Text, areas: Iterable[str], notes: Mapping[str, Text] = {}) -> Choice:
    """Its options are buttons, so the default serves only a skipped player or a bot."""
    offered = tuple(Option(key, area_name(key), notes.get(key)) for key in areas)
    return Choice("area", label, offered, offered[0].value if offered else None, on_map=True)


def yes_or_no(label: Text, yes: Text, no: Text, *, secret: bool = False) -> Choice:
    return Choice("answer", label, (Option("yes", yes), Option("no", no)), "no", secret)


def indoors_field(*, indoors: bool = True) -> Choice:
    both = (Option("indoors", _("Indoors")), Option("outdoors", _("Outdoors")))
    return Choice("where", _("Where"), both, "indoors" if indoors else "outdoors")
