"""What each character really is. Nothing here may shape a question."""

from companion.engine.steps import Play
from companion.games.outpost_31 import news
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.roster import has
from companion.games.outpost_31.state import Hand, Public, State


def holder(state: State, who: str) -> int | None:
    return next((seat for seat, hand in enumerate(state.hands) if who in hand.characters), None)


def taints(hand: Hand, who: str) -> bool:
    return hand.things > 0 and who in hand.characters


def is_monster(state: State, who: str) -> bool:
    """A Thing-Player's card taints its character. A man who got away is past that."""
    public = state.public
    if who in public.arrivals:
        return any(hand.landed.get(who, taints(hand, who)) for hand in state.hands)
    if has(public, who, Condition.SAFE):
        return False
    return any(taints(hand, who) for hand in state.hands) or is_turned(state, who)


def is_known_monster(public: Public, who: str) -> bool:
    return who in (*public.strays, *public.monsters)


def hits_expose(public: Public) -> bool:
    """As printed, a lethal hit kills a hidden monster like anybody else."""
    return public.fixes or public.old_rulings


def is_turned(state: State, who: str) -> bool:
    """More than tainted: it can spread Contamination."""
    return who in state.turned or is_known_monster(state.public, who)


def has_turned(state: State, seat: int, who: str) -> bool:
    """With real cards it goes by his own word, or it would tell him of somebody else's."""
    hand = state.hands[seat]
    if state.public.real_cards:
        return hand.things > 0 and who in hand.characters and who in hand.turned
    return who in hand.characters and who in state.turned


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
    # A real card is moved by hand, and no phone is asked about it again.
    if seat is None or seat == to or state.public.real_cards:
        return
    state.hands[seat].characters.remove(who)
    play.tell(seat, news.YOU_LOST(who))
    (state.removed if to is None else state.hands[to].characters).append(who)
