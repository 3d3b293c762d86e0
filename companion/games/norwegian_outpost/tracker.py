"""Plain counters for the base and for suspicion.

We have not got the base game's rulebook, so the app moves none of them by itself. The exception is
printed in the expansion: a test that proves somebody Human takes their disk to the green area.
"""

from collections.abc import Sequence

import msgspec

from companion.engine.fields import Choice, Number, Option
from companion.engine.log import Entry
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import LABELS, Gauge, Room
from companion.games.norwegian_outpost.state import Public, State, Tracker

MOST = 30
# The only starting counts on which our sources agree.
STARTING = {Gauge.BOILER_FUEL: 4, Gauge.GENERATOR_FUEL: 4}
SUSPICION = _("Suspicion")

GROUPS: tuple[tuple[Text, dict[Gauge, Text]], ...] = (
    (_("Weather"), {Gauge.WEATHER: _("Die")}),
    (_("Food"), {Gauge.FOOD: _("In store"), Gauge.KITCHEN_FOOD: LABELS[Room.KITCHEN]}),
    (_("Rescue"), {Gauge.RESCUE: _("Moves made"), Gauge.RESCUE_FUEL: _("Fuel")}),
    (
        _("Fuel"),
        {
            Gauge.BOILER_FUEL: LABELS[Room.BOILER],
            Gauge.GENERATOR_FUEL: LABELS[Room.GENERATOR],
            Gauge.HELICOPTER_FUEL: LABELS[Room.HELIPAD],
            Gauge.CAT_FUEL: LABELS[Room.GARAGE],
            Gauge.SECOND_CAT_FUEL: LABELS[Room.SECOND_GARAGE],
        },
    ),
    (
        _("Damage"),
        {
            Gauge.BOILER_DAMAGE: LABELS[Room.BOILER],
            Gauge.GENERATOR_DAMAGE: LABELS[Room.GENERATOR],
            Gauge.HELICOPTER_DAMAGE: LABELS[Room.HELIPAD],
            Gauge.CAT_DAMAGE: LABELS[Room.GARAGE],
            Gauge.SECOND_CAT_DAMAGE: LABELS[Room.SECOND_GARAGE],
            Gauge.RADIO_DAMAGE: LABELS[Room.RADIO],
        },
    ),
)
_NAMES = {
    gauge: _("%(group)s (%(what)s)", group=group, what=label)
    for group, gauges in GROUPS
    for gauge, label in gauges.items()
}


def _name(what: Gauge | int) -> Text:
    if isinstance(what, Gauge):
        return _NAMES[what]
    return _("%(group)s (%(what)s)", group=SUSPICION, what=names(what))


class Counted(Entry, tag="counted"):
    # A number is the seat whose suspicion has changed.
    what: Gauge | int
    before: int
    after: int

    def words(self) -> Text:
        track = _name(self.what)
        return _(
            "%(track)s from %(before)s to %(after)s.",
            track=track,
            before=self.before,
            after=self.after,
        )


class Reading(msgspec.Struct):
    key: str
    label: Words
    count: int


class Dial(msgspec.Struct):
    """A group of counters, as the screens draw it."""

    name: Text
    readings: list[Reading]


def new_tracker(players: int) -> Tracker:
    return Tracker(dict(STARTING), [0] * players)


def counts(public: Public) -> dict[Gauge | int, int]:
    assert public.tracker is not None
    gauges, suspicion = public.tracker.gauges, public.tracker.suspicion
    return {
        **{seat: suspicion[seat] for seat in public.in_play},
        **{gauge: gauges.get(gauge, 0) for gauge in _NAMES},
    }


def dials(public: Public) -> list[Dial]:
    """Suspicion first."""
    now = counts(public)
    crew = [Reading(str(seat), names(seat), now[seat]) for seat in public.in_play]
    base = (
        Dial(group, [Reading(gauge, label, now[gauge]) for gauge, label in gauges.items()])
        for group, gauges in GROUPS
    )
    return [Dial(SUSPICION, crew), *base]


def most_suspected(public: Public) -> tuple[int, ...]:
    now = counts(public)
    highest = max((now[seat] for seat in public.in_play), default=0)
    return tuple(seat for seat in public.in_play if now[seat] == highest)


def _set(play: Play[State], what: Gauge | int, count: int) -> None:
    public = play.state.public
    assert public.tracker is not None
    if (before := counts(public)[what]) == count:
        return
    if isinstance(what, Gauge):
        public.tracker.gauges[what] = count
    else:
        public.tracker.suspicion[what] = count
    play.announce(Counted(what, before, count))


def clear_of_suspicion(play: Play[State], seat: int) -> None:
    if play.state.public.tracker:
        _set(play, seat, 0)


def _read(key: str) -> Gauge | int:
    return int(key) if key.isdecimal() else Gauge(key)


class Count(Offer[State]):
    """A button names the count that it leads to, so two people marking one thing count once."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        options = tuple(
            Option(f"{what}.{count + step}", words, None, 0 <= count + step <= MOST)
            for what, count in counts(state.public).items()
            for step, words in (
                (-1, _("%(track)s: one less", track=_name(what))),
                (1, _("%(track)s: one more", track=_name(what))),
            )
        )
        title = _("The tracks")
        return [Prompt("count", title, (Choice("change", title, options),), undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        key, count = answer.choice("change").split(".")
        _set(play, _read(key), int(count))


class SetCounts(Offer[State]):
    """For the set-up, where a tap for each token would be many."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        now = counts(state.public)
        fields = tuple(Number(str(what), _name(what), 0, MOST, now[what]) for what in now)
        title = _("Set all the tracks")
        return [Prompt("set-counts", title, fields, _("Save"), undoable=True, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        for key in answer.values:
            _set(play, _read(key), answer.number(key))
        if not play.log:
            raise Refusal(_("Nothing was changed, so there is nothing to correct."))
