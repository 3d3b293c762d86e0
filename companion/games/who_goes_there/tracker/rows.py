"""A player's row, one tap a change. Every button has its opposite, for a wrong tap."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.who_goes_there.data import KNOCKOUT, Track
from companion.games.who_goes_there.deaths import bring_back
from companion.games.who_goes_there.state import Public, State
from companion.games.who_goes_there.tracker import entries, frostbite, taps, wounds
from companion.games.who_goes_there.tracker.buttons import count_of, less_and_more


class ChangeRow(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        return [
            _prompt(public, each, each in busy) for each in public.order if seat in (None, each)
        ]

    def take(self, play: Play[State], answer: Answer) -> None:
        seat, tracker = int(answer.prompt.removeprefix("row-")), play.state.public.tracked
        row = tracker.rows[seat]
        match change := answer.choice("change"):
            case "alive":
                bring_back(play, seat)
            case "inside" | "outside":
                row.outside = change == "outside"
                play.announce(entries.Moved(seat, row.outside, tracker.lockdown))
            case "cardio" | "no-cardio":
                _set_cardio(play, seat, change)
            case "agility" | "no-agility":
                _set_agility(play, seat, change)
            case _:
                _count(play, seat, *count_of(answer))


def _prompt(public: Public, seat: int, busy: bool) -> Prompt:
    """tracker/row.html finds its player by `meant_for`, and places the options by their order."""
    row = public.tracked.rows[seat]
    has_room = row.wounds < KNOCKOUT
    # Nobody dies halfway through a draw or a Clicker.
    may_freeze = not (busy and frostbite.next_is_fatal(row))
    key = _("with a key") if public.tracked.lockdown else None
    options: tuple[Option, ...] = (
        Option("inside", _("Go in"), key) if row.outside else Option("outside", _("Go out"), key),
        *less_and_more(Track.STAMINA, row.stamina, more=row.stamina < row.most_stamina),
        *less_and_more(Track.STRIKES, row.strikes, more=has_room),
        *less_and_more(Track.CRITICAL, row.critical, more=has_room),
        *less_and_more(Track.FROSTBITE, row.frostbite, more=may_freeze),
        Option("no-cardio" if row.cardio else "cardio", _("Cardio")),
        *less_and_more(Track.ACTIONS, row.actions, more=row.actions < row.most_actions),
        *less_and_more(Track.XP, row.xp),
        Option("no-agility" if row.agility else "agility", _("Agility")),
    )
    if seat in public.dead:
        idle = (replace(option, enabled=False) for option in options[1:])
        options = (Option("alive", _("Not dead")), *idle)
    title = _("The row of %(who)s", who=names(seat))
    field = Choice("change", title, options)
    return Prompt(f"row-{seat}", title, (field,), undoable=True, meant_for=seat)


def _set_cardio(play: Play[State], seat: int, button: str) -> None:
    tracker, unlocked = play.state.public.tracked, button == "cardio"
    play.announce(entries.CardioSet(seat, unlocked))
    if taps.is_opposite(tracker, seat, button):
        taps.take_back(play, seat)
        return
    with taps.remembered(tracker, seat, "no-cardio" if unlocked else "cardio"):
        tracker.rows[seat].cardio = unlocked
        tracker.rows[seat].gain_stamina(1 if unlocked else -1)


def _set_agility(play: Play[State], seat: int, button: str) -> None:
    tracker, unlocked = play.state.public.tracked, button == "agility"
    play.announce(entries.AgilitySet(seat, unlocked))
    if taps.is_opposite(tracker, seat, button):
        taps.take_back(play, seat)
        return
    with taps.remembered(tracker, seat, "no-agility" if unlocked else "agility"):
        row = tracker.rows[seat]
        row.agility, row.actions = unlocked, max(0, row.actions + (1 if unlocked else -1))


def _count(play: Play[State], seat: int, track: Track, count: int) -> None:
    tracker = play.state.public.tracked
    before: int = getattr(tracker.rows[seat], track)
    button, counted = f"{track}-{count}", entries.Counted(seat, track, before, count)
    if taps.is_opposite(tracker, seat, button):
        play.announce(counted)
        taps.take_back(play, seat)
        return
    with taps.remembered(tracker, seat, f"{track}-{before}"):
        if track is Track.FROSTBITE and count > before:
            frostbite.freeze(play, seat)
        else:
            play.announce(counted)
            _set(play, seat, track, count)


def _set(play: Play[State], seat: int, track: Track, count: int) -> None:
    row = play.state.public.tracked.rows[seat]
    fewer = count < getattr(row, track)
    if track is Track.FROSTBITE:
        wounds.take_back_frostbite(play, seat)
    elif track is Track.CRITICAL and fewer:
        wounds.remove_critical(row)
    else:
        setattr(row, track, count)
    if track in (Track.STRIKES, Track.CRITICAL) and fewer:
        wounds.wake(play, seat)
    wounds.check_for_knockout(play, seat)
