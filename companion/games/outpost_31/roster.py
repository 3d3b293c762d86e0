"""Who is where and in what state, as everybody knows it."""

from collections.abc import Iterable

from companion.engine.steps import Play
from companion.games.outpost_31 import news
from companion.games.outpost_31.components.cast import CAST, MEN
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.terms import TRAVELLING, UNAWARE, Condition
from companion.games.outpost_31.state import LASTING, Lying, Public, State
from companion.games.outpost_31.table import report

_ELSEWHERE = (Condition.DEAD, Condition.EXPOSED, Condition.MISSING, *TRAVELLING)
_IDLE = (*UNAWARE, Condition.AFRAID)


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


def up_and_about(public: Public) -> list[str]:
    return [who for who in present(public) if not has(public, who, *UNAWARE)]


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


def runs_a_monster(public: Public) -> bool:
    """Whether the player whose turn it is has claimed one that is on the map."""
    keepers = (public.monsters[who].keeper for who in monsters_about(public))
    return any(each.claimed and each.seat == public.seat for each in keepers)


def obeys(public: Public, who: str) -> bool:
    return not runs_a_monster(public) or public.characters[who].master == public.seat


def targets(public: Public, but: str = "") -> list[str]:
    return [who for who in (*monsters_about(public), *present(public)) if who != but]


def captives(public: Public, monster: str) -> list[str]:
    return [who for who, each in public.characters.items() if each.held_by == monster]


def trapped(public: Public) -> list[str]:
    """Those who cannot walk out of a fire."""
    return monsters_about(public) + [who for who in present(public) if has(public, who, *UNAWARE)]


def with_captives(public: Public, victims: Iterable[str]) -> list[str]:
    named = list(victims)
    return list(dict.fromkeys([each for who in named for each in captives(public, who)] + named))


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


def meet(public: Public, *figures: str) -> None:
    """Whoever fights a monster has seen one, though he missed its first appearance."""
    if any(who in public.monsters for who in figures):
        for who in figures:
            if who in MEN and who not in public.monsters:
                public.characters[who].saw_monster = True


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
    play.state.public.spent.append(gear)
    play.state.deck.insert(0, gear)
    report(play, news.USED(who, what=gear))


def unspend(state: State, who: str, gear: Gear) -> None:
    state.public.spent.remove(gear)
    state.deck.remove(gear)
    state.public.characters[who].gear.append(gear)


def wear(play: Play[State], who: str, gear: Gear) -> None:
    """The Keys, the Radio and the Bulldozer outlast a use only with the recommended fixes."""
    if not play.state.public.fixes:
        spend(play, who, gear)


def left_by(public: Public, who: str, gear: Gear) -> Lying:
    return Lying(gear, left_by=who, area=public.board.at[who] if public.board else None)


def drop_gear(play: Play[State], who: str) -> None:
    public = play.state.public
    character = public.characters[who]
    if character.gear:
        public.lying += [left_by(public, who, gear) for gear in character.gear]
        report(play, news.LET_FALL(who, what=character.gear))
        character.gear = []


def lose_gear(state: State, who: str) -> None:
    character = state.public.characters[who]
    state.deck[:0] = character.gear
    state.public.spent += character.gear
    character.gear = []


def leave_journey(public: Public, who: str) -> None:
    relieve(public, who, Condition.AWAY, Condition.LEAVING)
    for journey in public.journeys:
        if who in journey.travellers:
            journey.travellers.remove(who)
