"""What the contract suite needs to know about Norwegian Outpost."""

from collections import Counter

from companion.engine.questions import Kind
from companion.games.norwegian_outpost import tracker
from companion.games.norwegian_outpost.data import (
    CHARACTERS,
    DEPARTURE_TOKENS,
    NPCS,
    Action,
    Role,
    Teeth,
)
from companion.games.norwegian_outpost.finale import ufo
from companion.games.norwegian_outpost.phases import action_cards, exposure
from companion.games.norwegian_outpost.phases.ambush import Strike, scatter
from companion.games.norwegian_outpost.phases.contagion import Look
from companion.games.norwegian_outpost.phases.meetings import Arrivals
from companion.games.norwegian_outpost.phases.movement import Move, SetOut
from companion.games.norwegian_outpost.rounds import BeginRound, Enter
from companion.games.norwegian_outpost.state import Stage

MODES = [
    {"cards": "phones"},
    {"cards": "real", "fixes": "off"},
    {"cards": "phones", "tracker": "on"},
    {
        "cards": "real",
        "fixes": "on",
        "crowds": "one",
        "assimilated": "join",
        "bag": "out",
        "tracker": "on",
    },
]
RARE = {
    *("change-character", "read-again", "escape", "rifle", "death", "not-dead", "expose"),
    *("frozen", "rescue-left", "draw", "discard", "correct-room", "rest", "dog-runs"),
    *("rescue-back", "set-counts"),
}
PROMPTS = {
    *("character", "change-character", "track", "fillings", "decks", "deal", "read-again", "role"),
    *("upkeep", "ambush", "move", "rest", "swap", "arrivals", "correct-room", "meetings"),
    *("offer", "bag", "look", "call-off", "fight", "turn", "stop", "assign", "actions"),
    *("blood", "flashlight", "tests-done", "draw-blood", "shine", "put-away"),
    *("round-end", "dog-runs", "last-shot", "rifle", "expose", "strength", "death", "not-dead"),
    *("escape", "drive", "board", "frozen", "rescue-left", "rescue-back", "draw", "discard"),
    *("sector", "turn-sectors", "ufo-fight", "pay", "skip", "undo", "fix", "end"),
    *("count", "set-counts"),
}
OTHER_ROLE = {Role.HUMAN: Role.ALIEN, Role.ALIEN: Role.HUMAN}


def _dealt(play):
    state, public = play.state, play.state.public
    for member, character in zip(public.crew, reversed(CHARACTERS), strict=False):
        member.character = character
    public.track, public.fillings = 8, 2
    # Few enough that the deck runs out.
    public.mix = dict.fromkeys(Action, 2 * len(public.crew) - 1)
    public.dealt, public.stage = True, Stage.UPKEEP
    state.hands[1].dealt = Role.ALIEN
    state.hands[1].turn_alien()
    action_cards.deal(play)
    play.instead(BeginRound())


def an_alien_is_exposed(play):
    _dealt(play)
    play.state.public.npc_rooms = play.state.public.locations[:NPCS]
    exposure.expose(play, 1)


def the_alien_has_placed(play):
    an_alien_is_exposed(play)
    play.state.public.round = 1
    play.state.ambush = dict.fromkeys(map(str, play.state.public.locations[2:6]), 1)
    play.instead(Enter(Stage.MOVES), SetOut(), Arrivals(), Strike(), BeginRound())


def the_dog_is_nearly_away(play):
    _dealt(play)
    play.state.public.track = 1


def on_the_ufo(play):
    _dealt(play)
    play.state.public.round = 3
    play.state.hands[3].turn_alien()
    ufo.begin(play)


def a_fight_on_the_ufo(play):
    on_the_ufo(play)
    public = play.state.public
    public.ambush, public.ufo.round = {"0": 1}, 1
    for seat in public.in_play:
        public.crew[seat].sector = seat
    play.instead(ufo.UfoFight(), ufo.UfoRound())


SCENES = {
    "exposed": an_alien_is_exposed,
    "attack": the_alien_has_placed,
    "dog": the_dog_is_nearly_away,
    "ufo": on_the_ufo,
    "ufo-fight": a_fight_on_the_ufo,
}


def likely(prompt, chance):
    """Numbers picked wholly at random would nearly always be refused, or end the game."""
    if prompt.key == "ambush" and chance.below(5):
        return scatter(prompt, chance)
    if prompt.key == "fix":
        changed = chance.one_of(prompt.fields)
        return {field.name: field.preset for field in prompt.fields if field is not changed}
    if "assimilated" in prompt.preset and chance.below(4):
        return {"assimilated": []}
    return {}


def check_cards(position):
    state, public = position.state, position.state.public
    held = [card for hand in state.hands for card in hand.cards + hand.set_aside]
    cards = held + state.deck + state.discards + state.pile + [public.turned] * bool(public.turned)
    assert Counter(cards) == Counter(public.mix if public.dealt else ())
    assert len(public.npc_rooms) + public.shack <= public.npcs <= NPCS
    assert state.bag
    assert Counter(state.bag) <= Counter(public.rules.full_bag)
    assert all(hand.teeth is Teeth.HEALTHY for hand in state.hands if hand.role is Role.ALIEN)
    if finale := public.ufo:
        tokens = finale.sectors + finale.human_tokens + finale.alien_tokens + state.reserve
        assert sum(tokens) + sum(finale.payments) == sum(DEPARTURE_TOKENS)


def twin(position, viewer, chance):
    """Change the others' roles, teeth and cards, and everything that lies face down."""
    state, public = position.state, position.state.public
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    piles = [state.deck, state.discards, state.pile, *(state.hands[seat].cards for seat in others)]
    piles += [state.hands[seat].set_aside for seat in others]
    cards = chance.shuffled(card for pile in piles for card in pile)
    for pile in piles:
        pile[:] = [cards.pop() for _card in pile]
    state.reserve = chance.shuffled(state.reserve)
    if public.rules.tokens_stay_out:
        state.bag = chance.shuffled(public.rules.full_bag)[: len(state.bag)]
    if viewer not in public.exposed and state.ambush:
        state.ambush = {"0" if public.ufo else public.locations[0].value: 1}
    for seat in others:
        hand, member = state.hands[seat], public.crew[seat]
        # Whether an Alien was one from the start is a secret even once it is exposed.
        hand.dealt = OTHER_ROLE[hand.dealt]
        # Nor is a role shown by death or assimilation.
        if member.dead or member.joined or (seat in public.in_play and not public.ufo):
            hand.role = chance.one_of(list(Role))
        hand.teeth = chance.one_of(list(Teeth)) if hand.role is Role.HUMAN else Teeth.HEALTHY
    for decision in position.decisions:
        if isinstance(decision.step, Look) and decision.step.seat != viewer:
            for token in decision.step.tokens:
                token.face = OTHER_ROLE[token.face]
        for answer in decision.answers:
            if answer.seat != viewer and "offer" in answer.values:
                answer.values["offer"] = (OTHER_ROLE[answer.choice("offer")].value,)


def discloses(before, after, viewer):
    """Everyone learns from what is turned up, and from a death. A seat learns from its draws."""
    old, new = before.state.public, after.state.public
    if viewer is None:
        pairs = list(zip(old.crew, new.crew, strict=True))
        return (
            len(new.shown) > len(old.shown)
            or any(was.last_shown != now.last_shown for was, now in pairs)
            # Playing on after a Human's death shows that another is left.
            or len(new.in_play) < len(old.in_play)
            or bool(new.turned and not old.turned)
            or bool(before.state.ambush and not after.state.ambush)
            or len(after.state.reserve) != len(before.state.reserve)
            # Nobody hides on the UFO, so a death taken back there shows a role.
            or bool(new.ufo and any(_out(was) > _out(now) for was, now in pairs))
        )
    drew = any(
        isinstance(each.step, Look) and each.step.seat == viewer and each.number > before.opened
        for each in after.decisions
    )
    was, now = (len(each.state.hands[viewer].cards) for each in (before, after))
    swapped = any(
        isinstance(each.step, Move) and each.step.seat == viewer and each.number > before.opened
        for each in after.decisions
    )
    return drew or now > was or swapped or (viewer in new.exposed and viewer not in old.exposed)


def _out(member):
    return member.dead + member.joined


FOREGONE = {
    # Each deals a player's own cards, which only that player sees.
    *("deal", "upkeep"),
    # An Alien shows its own role. Asking another device first would give it away.
    "expose",
    # The Alien's placements are due once every player has given a room or a sector.
    *("arrivals", "turn-sectors"),
    # The pile is what the players handed in, and the rules have it turned face up.
    "turn",
    # It may lay out again a card that everybody has already seen.
    "undo",
}
CORRECTIONS = {"undo", "fix", "not-dead", "rescue-back", "correct-room", "count", "set-counts"}


def correction(move):
    key, was = move.question.prompt.key, move.before.position.state.public
    if move.question.kind is Kind.FIX:
        return [("fix", move.question.prompt.preset)]
    if key == "death":
        return _not_dead(move)
    if key == "rescue-left":
        return [("rescue-back", {})]
    if key == "correct-room" and (room := was.crew[int(move.reply["who"][0])].room):
        return [(key, {"who": move.reply["who"], "room": [room]})]
    if key == "set-counts":
        return [(key, move.question.prompt.preset)]
    if key == "count":
        what = move.reply["change"][0].split(".")[0]
        [before] = (count for each, count in tracker.counts(was).items() if str(each) == what)
        return [(key, {"change": [f"{what}.{before}"]})]
    if key == "rifle":
        return [("fix", {"rifle": ["0"]})]
    return None


def _not_dead(move):
    """An assimilation may also have asked for the Alien's Strength, which is left as it was."""
    asked = move.applied.match.position.decisions
    new = [each.step for each in asked if each.number > move.before.position.opened]
    counting = any(isinstance(step, exposure.CountStrength) for step in new)
    return [("not-dead", {"who": move.reply["who"]})] + [("strength", {})] * counting


def settled(state):
    crew = dict(enumerate(state.public.crew))
    humans = [seat for seat in crew if state.side(seat) is Role.HUMAN]
    results = {seat: "loss" for seat in humans if crew[seat].dead}
    results |= dict.fromkeys(state.public.escaped, "win")
    living = [seat for seat in crew if not crew[seat].dead]
    if state.public.dealt and living and set(living) <= set(humans):
        return {seat: "win" if seat in living else "loss" for seat in crew}
    return results
