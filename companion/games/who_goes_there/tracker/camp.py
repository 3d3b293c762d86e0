"""The Boiler, the Door, the Bonfire and Lockdown."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.data import (
    BONFIRE_CARDS,
    BONFIRE_STAMINA,
    BROKEN,
    DrawCause,
    Track,
)
from companion.games.who_goes_there.state import Public, State
from companion.games.who_goes_there.tracker import entries, wounds
from companion.games.who_goes_there.tracker.buttons import count_of, less_and_more
from companion.games.who_goes_there.vulnerable import become_vulnerable


class ChangeCamp(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        """tracker/camp.html places the options by their order."""
        tracker = state.public.tracked
        options = (
            *less_and_more(Track.BOILER, tracker.boiler),
            *less_and_more(Track.DOOR, tracker.door),
            *less_and_more(Track.BONFIRE, tracker.bonfire),
            Option(
                "light", _("Light it"), None, tracker.bonfire >= BONFIRE_CARDS or tracker.waived
            ),
            Option("unlock" if tracker.lockdown else "lockdown", _("Lockdown")),
        )
        title = _("The camp")
        return [Prompt("camp", title, (Choice("change", title, options),), undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        match change := answer.choice("change"):
            case "light":
                _light_bonfire(play)
            case "lockdown" | "unlock":
                set_lockdown(play, locked=change == "lockdown")
            case _:
                _count(play, *count_of(answer))


def set_lockdown(play: Play[State], *, locked: bool) -> None:
    play.state.public.tracked.lockdown = locked
    play.announce(entries.LockdownSet(locked))


def _inside(public: Public) -> tuple[int, ...]:
    return tuple(seat for seat in public.living if not public.tracked.rows[seat].outside)


def _count(play: Play[State], track: Track, count: int) -> None:
    public = play.state.public
    before, inside = getattr(public.tracked, track), _inside(public)
    setattr(public.tracked, track, count)
    play.announce(entries.Counted(None, track, before, count))
    breaks = before < count == BROKEN
    if breaks and track is Track.BOILER:
        play.announce(entries.BoilerExploded(inside))
        for seat in inside:
            wounds.strike(play, seat)
    elif breaks and track is Track.DOOR:
        play.announce(entries.DoorBroke(inside))
        become_vulnerable(play, inside, DrawCause.DOOR)


def _light_bonfire(play: Play[State]) -> None:
    """It wakes nobody: only a Revive does."""
    public = play.state.public
    public.tracked.bonfire = 0
    play.announce(entries.BonfireLit(_inside(public)))
    for seat in _inside(public):
        row = public.tracked.rows[seat]
        row.gain_stamina(BONFIRE_STAMINA)
        wounds.remove_frostbite(row)
