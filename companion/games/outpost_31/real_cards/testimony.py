"""With real cards, a `Hand` is what its player has told the app.

Nothing that a player says is refused. What cannot all be true is kept for after the game.
"""

from collections.abc import Iterable

from companion.engine.log import Infected, InfectionRetracted
from companion.engine.steps import Play
from companion.games.outpost_31 import news
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import report
from companion.games.outpost_31.things.taint import has_turned
from companion.games.outpost_31.turn.hands import is_void


def holdable(public: Public) -> list[str]:
    return [who for who in CAST if not is_void(public, who)]


def contradict(play: Play[State], found: news.News) -> None:
    if found not in play.state.contradictions:
        play.state.contradictions.append(found)
        play.record(found)


def take_side(play: Play[State], seat: int, *, thing: bool) -> None:
    """The latest word counts, so that a player can put a slip right."""
    hand, now = play.state.hands[seat], play.state.public.round
    if thing and not hand.things:
        play.record(Infected(seat, None, "deal" if hand.dealt_thing else "thing-card", now))
    elif hand.things and not thing:
        contradict(play, news.RECANTED(seat=seat, round=now))
        play.record(InfectionRetracted(seat))
    hand.things, hand.hearsay = int(thing), []
    _gather_the_turned(play.state)


def own_up(play: Play[State], seat: int, holding: Iterable[str] = ()) -> None:
    """He has done what only a Thing-Player may, with these characters."""
    hand = play.state.hands[seat]
    hand.characters += [who for who in holding if who not in hand.characters]
    take_side(play, seat, thing=True)


def note_claim(play: Play[State], seat: int, who: str) -> None:
    """The table's word, and not his own."""
    hand = play.state.hands[seat]
    hearsay = [*hand.hearsay, who] if hand.hearsay or not hand.things else []
    take_side(play, seat, thing=True)
    hand.hearsay = hearsay


def take_back_claim(play: Play[State], seat: int, who: str) -> None:
    """The table hears the same whether or not he is a Thing by his own word."""
    report(play, news.CLAIM_RETRACTED(who, seat=seat))
    hand = play.state.hands[seat]
    if who in hand.hearsay:
        hand.hearsay.remove(who)
        hand.things = int(bool(hand.hearsay))
        _gather_the_turned(play.state)
        if not hand.things:
            play.record(InfectionRetracted(seat))


def forget_arrivals(state: State, *arrivals: str) -> None:
    state.public.arrivals = [who for who in state.public.arrivals if who not in arrivals]
    for hand in state.hands:
        hand.landed = {who: was for who, was in hand.landed.items() if who not in arrivals}


def _gather_the_turned(state: State) -> None:
    seats = state.public.seats
    state.turned = [who for who in CAST if any(has_turned(state, seat, who) for seat in seats)]


def cross_check(play: Play[State]) -> None:
    state, public = play.state, play.state.public
    things = sum(hand.things for hand in state.hands)
    if things in (0, public.players):
        contradict(play, (news.ALL_THINGS if things else news.NO_THINGS)(round=public.round))
    for seat, hand in enumerate(state.hands):
        others = [who for each in state.hands if each is not hand for who in each.characters]
        if shared := [who for who in hand.characters if who in others]:
            contradict(play, news.HELD_TWICE(shared, seat=seat, round=public.round))
        for who, turned_in in hand.turned.items():
            if (public.characters[who].cleared or 0) > turned_in:
                contradict(play, news.TURNED_YET_CLEARED(who, seat=seat))
            if who in holdable(public) and who not in hand.characters:
                contradict(play, news.TURNED_YET_GONE(who, seat=seat))
