"""A bot's answer to each prompt. It remembers nothing, so it makes its plan afresh at each one."""

from collections.abc import Mapping, Sequence

from companion.engine.chance import Chance
from companion.engine.fields import Choice, Pick
from companion.engine.prompts import Prompt, Reply
from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.bots import cards, humans, things
from companion.games.outpost_31.bots.mind import WALK, Intent, Mind, first
from companion.games.outpost_31.components.cast import CAST, MEN
from companion.games.outpost_31.components.terms import Machine
from companion.games.outpost_31.secrets import Secrets
from companion.games.outpost_31.state import Public
from companion.games.outpost_31.things import prowling
from companion.games.outpost_31.turn.orders import title_of
from companion.games.outpost_31.turn.repertoire import all_deeds

Answered = tuple[str, Reply]
# A turn's questions, each with the answer that goes on once the bot has nothing more to do.
_GOING_ON = ("roll", "rest", "unspent", "end-move", "meltdown", "pass")


def _intent(mind: Mind) -> Intent | None:
    return first((things if mind.knows.thing else humans).intents(mind))


def _offered(prompt: Prompt) -> list[str]:
    field = prompt.fields[-1]
    assert isinstance(field, Choice | Pick)
    return [each.value for each in field.options]


def _carry_on(mind: Mind, prompts: Mapping[str, Prompt]) -> Answered:
    """A character has been tapped. If a person did that, the bot takes its turn back."""
    intent = _intent(mind)
    if intent is None or intent.who != mind.public.map.picked:
        return "cancel", {}
    if "deed" in prompts:
        return (WALK, intent.reply) if intent.deed == WALK else ("deed", {"deed": [intent.deed]})
    deed = all_deeds(mind.public).get(intent.deed)
    is_asked = (
        deed and "details" in prompts and prompts["details"].title == title_of(intent.who, deed)
    )
    return ("details", intent.reply) if is_asked else ("cancel", {})


def _in_its_turn(mind: Mind, key: str, prompts: Mapping[str, Prompt]) -> Answered:
    public = mind.public
    if "show-card" in prompts and (own := {*_offered(prompts["show-card"])} & {*mind.own}):
        return "show-card", {"who": [min(own)]}
    if mind.knows.thing and "burst-out" in prompts and (who := things.would_show(mind)):
        return "burst-out", {"who": [who]}
    if intent := _intent(mind):
        return "act", {"who": [intent.who]}
    if "equip" in prompts and (claim := cards.claim_equipment(mind, prompts["equip"])):
        return "equip", claim
    if key == "unspent":
        return key, {"target": [_least_missed(mind, _offered(prompts[key]))]}
    idle = key == "roll" and not any(roster.obeys(public, who) for who in mind.about)
    return "stay" if idle else key, {}


def _least_missed(mind: Mind, among: Sequence[str]) -> str:
    """A human gives up a dog, and a Thing a weak man who is not its own."""
    thing = mind.knows.thing
    return min(among, key=lambda e: (e in mind.own, (e in MEN) != thing, CAST[e].strength))


def _with_its_monster(mind: Mind, prompt: Prompt) -> Reply:
    orders = prompt.secret
    assert isinstance(orders, prowling.Orders)
    quarry = [who for who in mind.about if who not in mind.own and who not in mind.monsters]
    if prompt.key == "prowl":
        men = [who for who in quarry if who in MEN]
        return {"area": [prowling.closing_in(mind.public, orders.areas, men)]}
    return {"targets": [who for who in _offered(prompt) if who in quarry][: orders.targets]}


def _one_choice(mind: Mind, prompt: Prompt, chance: Chance) -> Reply | None:
    thing = mind.knows.thing
    match prompt.key:
        case "card":
            return cards.put_down(mind, chance)
        case "claim":
            # Running a monster ties its hands, and shows its side.
            has_men = any(who in MEN for who in mind.own if who in mind.about)
            return {"answer": ["yes" if thing and not has_men else "no"], "except": []}
        case "prowl" | "rampage":
            return _with_its_monster(mind, prompt)
        case "despair":
            return {"who": [_least_missed(mind, _offered(prompt))]}
        case "sabotage":
            order = (Machine.RADIO, Machine.BULLDOZER) if thing else (Machine.TRACTOR,)
            return {
                "machine": [*(e for e in order if e in _offered(prompt)), *_offered(prompt)][:1]
            }
        case "shoot-back":
            return {"weapon": _offered(prompt)[:1]}
        case "fire-catches":
            areas = _offered(prompt)
            return {"area": [min(areas, key=lambda e: len(survey.standing_in(mind.public, e)))]}
    return None


def answer(
    public: Public, seat: int, knows: Secrets, prompts: Mapping[str, Prompt], chance: Chance
) -> Answered | None:
    """The first of the prompts is the one that the game is waiting for."""
    mind, [waiting, *_others] = Mind(public, seat, knows), prompts.values()
    if "cancel" in prompts:
        return _carry_on(mind, prompts)
    if waiting.key in _GOING_ON:
        return _in_its_turn(mind, waiting.key, prompts)
    reply = _one_choice(mind, waiting, chance)
    return None if reply is None else (waiting.key, reply)
