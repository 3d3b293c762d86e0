"""The dice of a brawl, whoever is in it."""

from companion.engine.steps import Play
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions.harm import strength_of
from companion.games.outpost_31.components.equipment import ATTACK_BONUS, BOTTLES, Gear
from companion.games.outpost_31.components.matrices import Form
from companion.games.outpost_31.components.terms import UNAWARE, Condition
from companion.games.outpost_31.state import State
from companion.games.outpost_31.table import report, roll


def brawl(play: Play[State], attacker: str, defender: str, weapon: Gear | None = None) -> int:
    """By how much the attacker won."""
    state, public = play.state, play.state.public
    roster.meet(public, attacker, defender)
    first, second = roll(play), roll(play)
    attack = first + strength_of(state, attacker) + (ATTACK_BONUS[weapon] if weapon else 0)
    defence = second + strength_of(state, defender) + roster.has(public, defender, Condition.TIPSY)
    aids = _aids(state, attacker, defender, attack - defence)
    defence += sum(ATTACK_BONUS.get(gear, 1) for gear in aids)

    monsters = [public.monsters[who] for who in (attacker, defender) if who in public.monsters]
    seen = not any(monster.keeper.claimed for monster in monsters)
    # With the dice on show, telling a tie from a loss would give a secret form's Strength away.
    rolls = [
        news.Roll(attacker, first, seen and attack < defence),
        news.Roll(defender, second, seen and attack > defence),
    ]
    if not seen:
        report(play, news.BRAWL_UNSEEN(attacker, defender, rolls=rolls))
    else:
        report(play, news.BRAWL(attacker, defender, rolls=rolls, attack=attack, defence=defence))
    if weapon:
        roster.spend(play, attacker, weapon)
    for gear in aids:
        roster.spend(play, defender, gear)
        if gear in BOTTLES:
            roster.afflict(public, defender, Condition.TIPSY, 1)
    return attack - defence


def _aids(state: State, attacker: str, defender: str, short: int) -> tuple[Gear, ...]:
    """The least that saves the defender. Equipment is spent by use, so he uses none in vain."""
    public = state.public
    if short <= 0 or roster.has(public, defender, *UNAWARE):
        return ()
    tipsy = roster.has(public, defender, Condition.TIPSY)
    bottles = [] if tipsy else roster.holds(public, defender, *BOTTLES)
    body = state.bodies.get(attacker)
    armed = body is not None and body.form is not Form.PUDDLE
    weapons = roster.holds(public, defender, *reversed(ATTACK_BONUS)) if armed else []
    choices: list[tuple[Gear, ...]] = [(gear,) for gear in (*weapons, *bottles)]
    choices += [(weapon, bottle) for weapon in weapons for bottle in bottles]
    enough = (each for each in choices if sum(ATTACK_BONUS.get(gear, 1) for gear in each) >= short)
    return next(enough, ())
