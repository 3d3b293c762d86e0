"""The typed parts of a question. Each knows its legal values, and so validates and plays itself."""

from collections.abc import Collection, Iterable, Sequence

import msgspec

from companion.engine.chance import Chance
from companion.engine.refusal import Refusal
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _

Values = tuple[str, ...]


class Option(msgspec.Struct, gc=False):
    value: str
    label: Words
    note: Text | None = None
    # An option that cannot be taken keeps its place, so that no button moves under a thumb.
    enabled: bool = True


def seat_options(seats: Iterable[int], busy: Collection[int] = ()) -> tuple[Option, ...]:
    return tuple(Option(str(seat), names(seat), enabled=seat not in busy) for seat in seats)


def _legal(options: Iterable[Option]) -> list[str]:
    return [option.value for option in options if option.enabled]


def _not_available(label: Text) -> Refusal:
    return Refusal(_("That choice is not available for “%(field)s”.", field=label))


class Choice(msgspec.Struct, gc=False):
    """Exactly one of the options."""

    name: str
    label: Text
    options: tuple[Option, ...]
    default: str | None = None
    # The options look alike and change places, so that a thumb gives nothing away.
    secret: bool = False
    # The options are places on the game's map, where a tap on one chooses it.
    on_map: bool = False

    @property
    def preset(self) -> Values:
        return () if self.default is None else (self.default,)

    @property
    def answerable(self) -> bool:
        return bool(_legal(self.options))

    def read(self, values: Sequence[str]) -> Values:
        if len(values) != 1:
            raise Refusal(_("Choose one answer for “%(field)s”.", field=self.label))
        if values[0] not in _legal(self.options):
            raise _not_available(self.label)
        return (values[0],)

    def random(self, chance: Chance) -> Values:
        return (chance.one_of(_legal(self.options)),)


class Pick(msgspec.Struct, gc=False):
    """Several of the options."""

    name: str
    label: Text
    options: tuple[Option, ...]
    least: int
    most: int
    default: Values = ()
    # Rarely needed, so kept behind its label.
    folded: bool = False

    @property
    def preset(self) -> Values:
        return self.default

    @property
    def answerable(self) -> bool:
        return len(_legal(self.options)) >= self.least

    def read(self, values: Sequence[str]) -> Values:
        picked = tuple(value for value in _legal(self.options) if value in values)
        if len(picked) != len(values):
            raise _not_available(self.label)
        if not self.least <= len(picked) <= self.most:
            raise Refusal(
                _(
                    "Pick from %(least)s to %(most)s for “%(field)s”.",
                    least=self.least,
                    most=self.most,
                    field=self.label,
                )
            )
        return picked

    def random(self, chance: Chance) -> Values:
        legal = chance.shuffled(_legal(self.options))
        return tuple(legal[: chance.between(self.least, min(self.most, len(legal)))])


class Number(msgspec.Struct, gc=False):
    """A whole number within bounds."""

    name: str
    label: Text
    least: int
    most: int
    default: int
    note: Text | None = None

    @property
    def preset(self) -> Values:
        return (str(self.default),)

    @property
    def answerable(self) -> bool:
        return self.least <= self.most

    def read(self, values: Sequence[str]) -> Values:
        try:
            [number] = map(int, values)
        except ValueError:
            number = self.least - 1
        if not self.least <= number <= self.most:
            raise Refusal(
                _(
                    "“%(field)s” must be a whole number from %(least)s to %(most)s.",
                    field=self.label,
                    least=self.least,
                    most=self.most,
                )
            )
        return (str(number),)

    def random(self, chance: Chance) -> Values:
        return (str(chance.between(self.least, self.most)),)


Field = Choice | Pick | Number
