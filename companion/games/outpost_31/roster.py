"""Who is where and in what state, as everybody knows it."""

from collections.abc import Iterable

from companion.engine.steps import Play
from companion.games.outpost_31 import news
from companion.games.outpost_31.cast import CAST, MEN, SLED_DOGS
from companion.games.outpost_31.equipment import Gear
from companion.games.outpost_31.state import LASTING, Lying, Public, State
from companion.games.outpost_31.table import report
from companion.games.outpost_31.terms import HELPLESS, SLED_TEAM, TRAVELLING, Condition, Ride

_ELSEWHERE = (Condition.DEAD, Condition.EXPOSED, Condition.MISSING, *TRAVELLING)
_IDLE = (*HELPLESS, Condition.ASLEEP, Condition.AFRAID)


def has(public: Public, who: str, *conditions: Condition) -> bool:
    """Small offspring have no conditions."""
    return who in public.characters and public.characters[who].has(*conditions)


def having(public: Public, *conditions: Condition) -> list[str]:
    return [who for who, each in public.characters.items() if each.has(*conditions)]


def present(public: Public, among: Iterable[str] = CAST) -> list[str]:
    """Alive, on the map, and not a monster for all to see."""
    return [who for who in among if not public.characters[who].has(*_ELSEWHERE)]


def is_present(public: Public, who: str) -> bool:
    return who in CAST and not public.characters[who].has(*_ELSEWHERE)


def in_camp(public: Public, among: Iterable[str] = CAST) -> list[str]:
    """The present and the Missing."""
    gone = (Condition.DEAD, Condition.EXPOSED, *TRAVELLING)
    return [who for who in among if not public.characters[who].has(*gone)]


def can_fight(public: Public, who: str) -> bool:
    """A madman fights only for the player who claimed him."""
    if not is_present(public, who) or has(public, who, *_IDLE):
        return False
    return not has(public, who, Condition.MAD) or public.characters[who].master == public.seat


def can_act(public: Public, who: str) -> bool:
    return can_fight(public, who) and not has(public, who, Condition.MAD)


def monsters_about(public: Public) -> list[str]:
    return [who for who in public.monsters if not has(public, who, Condition.MISSING)]


def targets(public: Public, but: str = "") -> list[str]:
    return [who for who in (*monsters_about(public), *present(public)) if who != but]


def holds(public: Public, who: str, *gear: Gear) -> list[Gear]:
    """Those of these that he has, in this order."""
    return [each for each in gear if who in MEN and each in public.characters[who].gear]


def holder_of(public: Public, gear: Gear, among: Iterable[str]) -> str | None:
    return next((who for who in among if gear in public.characters[who].gear), None)


def afflict(public: Public, who: str, condition: Condition, rounds: int | None = None) -> None:
    conditions = public.characters[who].conditions
    until = LASTING if rounds is None else public.after(rounds)
    conditions[condition] = max(until, conditions.get(condition, LASTING))


def relieve(public: Public, who: str, *conditions: Condition) -> None:
    character = public.characters[who]
    for condition in conditions:
        character.conditions.pop(condition, None)
    if Condition.HELD in conditions:
        character.held_by = None
    if Condition.MISSING in conditions:
        character.lost_at = None


def vanish(public: Public, who: str) -> None:
    relieve(public, who, Condition.ASLEEP, Condition.TIED, Condition.HELD)
    afflict(public, who, Condition.MISSING)


def send_missing(play: Play[State], lost: Iterable[str]) -> None:
    if lost := list(lost):
        for who in lost:
            vanish(play.state.public, who)
        report(play, news.MISSING(lost))


def wake_everyone(play: Play[State]) -> None:
    public = play.state.public
    if sleepers := having(public, Condition.ASLEEP):
        for who in sleepers:
            relieve(public, who, Condition.ASLEEP)
        report(play, news.AWAKE(sleepers))


def spend(play: Play[State], who: str, gear: Gear) -> None:
    play.state.public.characters[who].gear.remove(gear)
    play.state.deck.insert(0, gear)
    report(play, news.USED(who, what=gear))


def wear(play: Play[State], who: str, gear: Gear) -> None:
    """The Keys and the Radio, which only the recommended fixes let outlast a use."""
    if not play.state.public.fixes:
        spend(play, who, gear)


def drop_gear(play: Play[State], who: str) -> None:
    public = play.state.public
    character = public.characters[who]
    if character.gear:
        public.lying += [Lying(gear, left_by=who) for gear in character.gear]
        report(play, news.LET_FALL(who, what=character.gear))
        character.gear = []


def lose_gear(state: State, who: str) -> None:
    character = state.public.characters[who]
    state.deck[:0] = character.gear
    character.gear = []


def leave_journey(play: Play[State], who: str) -> None:
    """A pack is nothing without its leader, or a sled without its team."""
    public = play.state.public
    relieve(public, who, Condition.AWAY, Condition.LEAVING)
    for journey in [each for each in public.journeys if who in each.travellers]:
        journey.travellers.remove(who)
        rest = journey.travellers
        dogs = [each for each in rest if each in (*SLED_DOGS, *public.strays)]
        leaderless = journey.ride is Ride.DOG_PACK and who in public.strays
        if leaderless or not rest or (journey.ride is Ride.DOGSLED and len(dogs) < SLED_TEAM):
            public.journeys.remove(journey)
            strand(play, rest)


def strand(play: Play[State], travellers: list[str]) -> None:
    for who in travellers:
        relieve(play.state.public, who, Condition.AWAY, Condition.LEAVING)
        vanish(play.state.public, who)
    if travellers:
        report(play, news.STRANDED(travellers))
