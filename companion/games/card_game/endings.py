"""The two sides, and the ways in which a game ends."""

from companion.engine.outcome import DRAW, Allegiance, Outcome, Side, by_side
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.games.card_game.state import Ending, State

HUMANS = Side("human", _("Human"), _("The humans win"))
MONSTERS = Side("monster", _("Monster"), _("The monsters win"))
SIDES = (HUMANS, MONSTERS)
QUIET_TURNS = 100

_VERDICTS = {
    Ending.NO_MONSTERS: HUMANS.key,
    Ending.CURED: HUMANS.key,
    Ending.NO_HUMANS: MONSTERS.key,
    Ending.OVERRUN: MONSTERS.key,
    Ending.STALEMATE: DRAW,
    Ending.UNSEALED: DRAW,
}
EPILOGUES = {
    Ending.NO_MONSTERS: _("No monster is left."),
    Ending.CURED: _("The last monster drew a heart, and became human."),
    Ending.NO_HUMANS: _("No human is left."),
    Ending.OVERRUN: _("The showdown left too few to stand against the monsters."),
    Ending.STALEMATE: _("A hundred turns went by, and nobody was hurt."),
    Ending.UNSEALED: _("Nobody sealed a side, so the table agreed to stop."),
}


def end(play: Play[State], ending: Ending) -> None:
    public = play.state.public
    public.ending, public.on_turn, public.showdown = ending, None, False
    play.instead()


def end_if_one_side_is_left(play: Play[State]) -> bool:
    state = play.state
    monsters = {state.hands[seat].monster for seat in state.public.living}
    if len(monsters) == 1:
        end(play, Ending.NO_HUMANS if True in monsters else Ending.NO_MONSTERS)
    return state.public.ending is not None


def end_if_overrun(play: Play[State]) -> bool:
    """Only when a showdown is called or joined, and not after what follows in it."""
    if play.state.public.outnumbered:
        end(play, Ending.OVERRUN)
    return play.state.public.ending is not None


def allegiances(state: State) -> list[Allegiance]:
    """The infected still count as human, and the dead stay on the side that they died on."""
    return [Allegiance(_side(hand.dealt_monster), _side(hand.monster)) for hand in state.hands]


def _side(monster: bool) -> str:
    return MONSTERS.key if monster else HUMANS.key


def outcome(state: State) -> Outcome | None:
    ending = state.public.ending
    return by_side(_VERDICTS[ending], SIDES, allegiances(state)) if ending else None
