"""How a bot plays. It sees what its phone would, remembers nothing, and does not deduce."""

from companion.engine.chance import Chance
from companion.engine.fields import Choice
from companion.engine.prompts import Prompt, Reply
from companion.games.card_game.cards import Suit
from companion.games.card_game.menus import DISCARD, SHOWDOWN
from companion.games.card_game.secrets import Held, Secrets, Use
from companion.games.card_game.showdown import NOTHING
from companion.games.card_game.state import Nature

# A monster calls a showdown with this many players or fewer left to hide among.
LAST_FEW = 3


def advice(prompt: Prompt, me: Secrets, chance: Chance) -> Reply:
    monster = me.nature is Nature.MONSTER
    match prompt.key:
        case "turn":
            return _turn(me, chance)
        case "burned":
            burnable = [card for card in me.cards if card.burnable]
            return {"slot": _slot(me, min(burnable, key=lambda c: c.face.suit is Suit.HEART))}
        case "reveal":
            return _answer(monster and len(me.hidden) <= LAST_FEW)
        case "open-fire":
            return {**_answer(not monster), "spare": []}
        case "strike":
            return {"with": [_weapon(prompt, me)], "target": [str(chance.one_of(me.hidden))]}
        case "press-on":
            return _answer(me.count(Suit.SPADE) > 0)
    return {}


def _answer(yes: bool) -> Reply:
    return {"answer": ["yes" if yes else "no"]}


def _slot(me: Secrets, card: Held) -> list[str]:
    return [str(me.cards.index(card) + 1)]


def _weapon(prompt: Prompt, me: Secrets) -> str:
    """Diamonds first, as they never fail. One spade alone cannot overcome anybody."""
    if me.diamonds:
        return Suit.DIAMOND
    ways = prompt.fields[-1]
    assert isinstance(ways, Choice)
    may_attack = any(way.value == Suit.SPADE and way.enabled for way in ways.options)
    return Suit.SPADE if may_attack and me.count(Suit.SPADE) > 1 else NOTHING


def _turn(me: Secrets, chance: Chance) -> Reply:
    card, to = _move(me, chance)
    return {"slot": _slot(me, card), "to": [to]}


def _move(me: Secrets, chance: Chance) -> tuple[Held, str]:
    monster = me.nature is Nature.MONSTER
    by_value = sorted(me.cards, key=lambda card: card.value)
    free = [card for card in by_value if card.use is not Use.KEEP] or by_value
    spare = min(free, key=lambda card: _worth(me, card))
    if monster and _time_to_hiss(me, chance):
        return spare, SHOWDOWN
    flames = [card for card in free if card.use is Use.BURN]
    if flames and not (monster and me.suspect in me.revealed):
        return flames[0], str(me.suspect)
    if clubs := [card for card in free if card.use is Use.ACCUSE]:
        hidden = [seat for seat in me.hidden if seat != me.seat]
        return clubs[0], str(chance.one_of(hidden if monster else me.revealed or hidden))
    return spare, DISCARD


def _time_to_hiss(me: Secrets, chance: Chance) -> bool:
    others = len([seat for seat in me.hidden if seat != me.seat])
    armed = me.diamonds > 0 or me.count(Suit.SPADE) > 2
    # Once revealed it has nothing to hide, and a curable one has no time to lose.
    pressed = me.seat in me.revealed or (me.curable and others < LAST_FEW)
    return others <= 1 or (armed and pressed and chance.below(2) == 0)


def _worth(me: Secrets, card: Held) -> int:
    """The card worth least is discarded. The infected shed hearts, and so change sides in time."""
    match card.face.suit:
        case Suit.HEART | Suit.CLUB:
            return 0
        case Suit.DIAMOND:
            return 2
        case Suit.SPADE:
            return 3 if me.nature is Nature.MONSTER else 1
        case Suit.JOKER:
            return 4
