"""When the game ends, and who has won."""

from collections.abc import Sequence

from companion.engine.outcome import DRAW, NOBODY, Allegiance, Outcome, Result, Side, by_side
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.norwegian_outpost.data import Role
from companion.games.norwegian_outpost.news import Ended
from companion.games.norwegian_outpost.state import Ending, State

SIDES = (
    Side(Role.HUMAN, _("Human"), _("The Humans win")),
    Side(Role.ALIEN, _("Alien"), _("The Aliens win")),
)
WINNERS: dict[Ending, str] = {
    Ending.ALIEN_FLEW: Role.ALIEN,
    Ending.ALIEN_RODE: Role.ALIEN,
    Ending.DOG: Role.ALIEN,
    Ending.FROZEN: Role.ALIEN,
    Ending.HUMANS_AWAY: Role.HUMAN,
    Ending.NO_HUMANS: NOBODY,
    Ending.OVERRUN: Role.ALIEN,
    Ending.NO_WAY_OUT: NOBODY,
    Ending.LAUNCHED: Role.ALIEN,
    Ending.UFO_TAKEN: Role.ALIEN,
    Ending.GROUNDED: Role.HUMAN,
    Ending.UFO_CLEARED: Role.HUMAN,
}


def end(play: Play[State], ending: Ending) -> None:
    """The first ending stands."""
    if play.state.public.ending is None:
        play.state.public.ending = ending
        play.announce(Ended(ending))
        play.instead()


def after_leaving(play: Play[State], seats: Sequence[int]) -> None:
    """See whether the game goes on without these characters, who passed for Human until now."""
    state, public = play.state, play.state.public
    if public.ufo:
        if not public.in_play:
            end(play, Ending.UFO_TAKEN)
        elif not public.exposed:
            end(play, Ending.UFO_CLEARED)
        return
    # Humans are counted only as one leaves. At any other time, playing on would prove one is left.
    counted = not public.in_play or any(state.hands[seat].role is Role.HUMAN for seat in seats)
    if counted and all(state.hands[seat].role is Role.ALIEN for seat in public.in_play):
        end(play, _without_humans(state, seats))
    elif not public.exits:
        end(play, Ending.NO_WAY_OUT)


def _without_humans(state: State, last: Sequence[int]) -> Ending:
    public = state.public
    if set(last) & set(public.escaped):
        return Ending.HUMANS_AWAY
    aliens_live = public.in_play or public.exposed
    overrun = public.rules.fixes and aliens_live and not public.escaped
    return Ending.OVERRUN if overrun else Ending.NO_HUMANS


def allegiances(state: State) -> list[Allegiance]:
    return [Allegiance(hand.dealt, state.side(seat)) for seat, hand in enumerate(state.hands)]


def _survivors(state: State) -> set[Role]:
    return {state.side(seat) for seat, member in enumerate(state.public.crew) if not member.dead}


def outcome(state: State, verdict: str) -> Outcome:
    """A side's result, but a Human who got away has won already, and a dead one has lost.

    However the game ends, Humans who have outlived every Alien have won. That never stops the
    game by itself, because a win that failed to come would prove a hidden Alien.
    """
    public, survivors = state.public, _survivors(state)
    overruled = public.dealt and survivors == {Role.HUMAN} and verdict != Role.HUMAN
    if overruled:
        verdict = Role.HUMAN
    elif not survivors:
        verdict = NOBODY
    scored = by_side(verdict, SIDES, allegiances(state))
    for member, standing in zip(public.crew, scored.seats, strict=True):
        if member.escaped:
            standing.result = Result.WIN
        elif member.dead and standing.final_side == Role.HUMAN:
            standing.result = Result.LOSS
    if overruled:
        scored.headline = _("Every Alien is dead, so the Humans win")
    elif public.escaped and verdict == NOBODY:
        scored.headline = _("Only those who escaped win")
    elif public.escaped and verdict == DRAW:
        scored.headline = _("A draw, but those who escaped win")
    elif public.escaped and verdict == Role.ALIEN:
        scored.headline = _("The Aliens win, with %(who)s", who=names(*public.escaped))
    return scored
