"""What each character really is. Nothing here may shape a question."""

from companion.engine.steps import Play
from companion.games.outpost_31 import news
from companion.games.outpost_31.roster import has
from companion.games.outpost_31.state import State
from companion.games.outpost_31.terms import Condition


def holder(state: State, who: str) -> int | None:
    return next((seat for seat, hand in enumerate(state.hands) if who in hand.characters), None)


def is_monster(state: State, who: str) -> bool:
    """A Thing-Player's card taints its character. A man who got away is past that."""
    public = state.public
    if has(public, who, Condition.SAFE):
        return False
    seat = holder(state, who)
    return is_turned(state, who) or (seat is not None and state.hands[seat].things > 0)


def is_turned(state: State, who: str) -> bool:
    """More than tainted: it can spread Contamination."""
    public = state.public
    return who in (*state.turned, *public.strays, *public.monsters)


def is_corpse(state: State, who: str) -> bool:
    """Death's victim, whom the table still takes for Missing."""
    counters = state.public.counters
    return any(each.corpse and state.face_down[each.number] == who for each in counters)


def is_alive(state: State, who: str) -> bool:
    return not has(state.public, who, Condition.DEAD) and not is_corpse(state, who)


def withdraw_card(play: Play[State], who: str, to: int | None = None) -> None:
    """From whoever holds it, to a claimer or out of play. One in the deck goes when it is met."""
    state = play.state
    seat = holder(state, who)
    if seat is None or seat == to:
        return
    state.hands[seat].characters.remove(who)
    play.tell(seat, news.YOU_LOST(who))
    (state.removed if to is None else state.hands[to].characters).append(who)
