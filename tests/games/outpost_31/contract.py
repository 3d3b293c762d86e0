"""What the contract suite needs to know about Outpost 31."""

from collections import Counter

from companion.games.outpost_31 import (
    exposure,
    fights,
    harm,
    journeys,
    meltdown,
    real_deck,
    real_pile,
    roster,
    saucer,
    turns,
)
from companion.games.outpost_31.cards import THING, Event, Idea, Suit, copies_of
from companion.games.outpost_31.cast import CAST, MEN
from companion.games.outpost_31.contamination import PairsLayCards, Turning, WhoIsNearest
from companion.games.outpost_31.declarations import Declare, Score
from companion.games.outpost_31.equipment import Gear
from companion.games.outpost_31.ideas import LayCards
from companion.games.outpost_31.matrices import MATRICES, PILE, Form
from companion.games.outpost_31.monsters import Rampage
from companion.games.outpost_31.state import Hand, Keeper
from companion.games.outpost_31.taint import has_turned
from companion.games.outpost_31.terms import Condition, Machine, Milestone, Ride
from companion.games.outpost_31.testimony import holdable
from tests.games.outpost_31.outpost import take

MODES = [{"fixes": "off"}, {"fixes": "on"}, {"fixes": "off", "cards": "real"}]
RARE = {
    *("correct-camp", "cancel", "other-card", "no-card", "burst-out", "show-card", "puddle"),
    *("check-end", "correct-pile", "change-cards"),
}
PROMPTS = {
    *("hand", "counters", "fire", "card", "other-card", "no-card", "roll", "stay", "pass", "equip"),
    "real-die",
    *("act", "deed", "details", "cancel", "find", "burst-out", "show-card", "correct-camp"),
    *("meltdown", "reveal", "next", "equipment", "idea", "tape", "radio", "wait", "solitude"),
    *("isolated", "nearest", "turn", "pairs", "despair", "cabin-fever", "flee"),
    *("sabotage", "blizzard", "verdict", "claim", "matrix", "fear", "monster", "rampage"),
    *("puddle", "snow", "shoot-back", "explosion", "launch-window", "launch", "aftermath"),
    *("dealt", "played", "discarded", "roll-for-me", "real-equip", "correct-pile", "turned-up"),
    *("change-cards", "no-cards", "card-shows", "pairs-show", "claim-aloud", "real-turn"),
    *("real-launch", "check-end", "declare", "score"),
    *("skip", "undo", "fix", "end"),
}


def arm(state, who, *gear):
    state.public.characters[who].gear += [take(state, each) for each in gear]


def everything_melts(play):
    state, public = play.state, play.state.public
    play.instead(turns.Pass())
    cards = [each for each in Event if each not in (Event.WASTE_OF_TIME, Event.NORWEGIAN_DOG)]
    state.middle = [take(state, card) for card in (*cards, Event.SAUCER, Idea.DOG, Gear.KNIFE)]
    public.turn, public.wrecked = public.players, [Machine.TRACTOR]
    public.milestones = [Milestone.AUTOPSY]
    for who in MEN:
        public.characters[who].saw_monster = True
    arm(state, "windows", Gear.RADIO)
    arm(state, "blair", Gear.WINE)
    meltdown.begin(play)


def monsters_are_loose(play):
    state, public = play.state, play.state.public
    thing = next(seat for seat, hand in enumerate(state.hands) if hand.things)
    public.turn, public.fires, public.saucer_parts = 1, 1, 2
    public.first, public.wrecked = thing, [Machine.BULLDOZER]
    public.tests = [take(state, idea) for idea in Idea]
    for card in (Event.SAUCER, Event.SAUCER):
        take(state, card)
    for who in ("childs", "garry", "macready"):
        arm(state, who, Gear.FLAMETHROWER, Gear.RIFLE, Gear.KNIFE, Gear.GASOLINE)
    exposure.convert(play, "nauls", Keeper(thing, claimed=False), Form.PUDDLE)
    exposure.convert(play, "norris", Keeper(thing, claimed=True), Form.PEELER)
    exposure.convert(play, "palmer", Keeper(thing, claimed=False), Form.GREEN_MAN)
    exposure.unmask(play, "stray")
    roster.relieve(public, "stray", Condition.MISSING)
    play.instead(
        exposure.Mutate("stray", thing),
        harm.RunsForSnow("palmer", 3),
        Rampage("nauls", 3),
        Rampage("norris", 3),
        saucer.Launch(("dog-7",)),
        LayCards(Idea.SAME_ROOM, "copper", "dog-1"),
        WhoIsNearest(("dog-2",), ()),
        fights.ShootBack("garry", "fuchs", away=False),
        turns.Roll(),
    )


def the_last_monster_is_dead(play):
    state, public = play.state, play.state.public
    public.turn, public.damaged = 1, True
    [thing] = [hand for hand in state.hands if hand.things]
    for who in ("stray", *thing.characters):
        harm.remove(play, who)
    driver = roster.present(public, MEN)[0]
    journeys.set_out(play, Ride.TRACTOR, [driver])
    play.instead(fights.Explosion(driver, indoors=False), turns.Roll())


def real_cards_are_laid(play):
    state, public = play.state, play.state.public
    public.real_cards, public.turn = True, 1
    state.hands, state.deck = [Hand() for _seat in public.seats], real_deck.unseen(public.players)
    play.instead(
        Turning(("blair", "norris"), (), anywhere=True),
        LayCards(Idea.SAME_ROOM, "copper", "dog-1"),
        harm.DeadlyBlow("garry", "fuchs"),
        PairsLayCards((("clark", "nauls"),)),
        saucer.Launch(("dog-7",)),
        real_pile.NothingTurnedUp(),
        Declare(called=True),
        turns.Pass(),
    )


SCENES = {
    scene.__name__: scene
    for scene in (
        everything_melts,
        monsters_are_loose,
        the_last_monster_is_dead,
        real_cards_are_laid,
    )
}


def check_cards(position):
    state, public = position.state, position.state.public
    cards = [*state.deck, *state.middle, *state.removed, *public.tests]
    cards += [Event.SAUCER] * public.saucer_parts
    cards += [each.gear for each in (*public.lying, *public.claims)]
    cards += [gear for each in public.characters.values() for gear in each.gear]
    # Real hands are among the unseen cards, which is what the deck then is.
    for hand in () if public.real_cards else state.hands:
        cards += [*hand.cards, *hand.characters, *[THING] * hand.things]
    in_play = copies_of(Suit.CHARACTER, Suit.EQUIPMENT, Suit.EVENT, Suit.IDEA)
    assert Counter(cards) == Counter(in_play + [THING] * (public.players - 1))
    assert len(state.middle) == (0 if public.real_cards else public.middle) or public.meltdown
    assert public.monsters.keys() == state.bodies.keys()
    assert [each.number for each in public.counters] == list(state.face_down)


def twin(position, viewer, chance):
    """Change the others' cards, sides, characters, matrices and face-down counters."""
    state, public = position.state, position.state.public
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    if public.real_cards:
        _redeclare(state, others, chance)
    else:
        _change_hands(state, others, viewer, chance)
    state.taped = not state.taped

    picking = any(
        isinstance(each.step, exposure.Mutate) and each.step.claimer == viewer
        for each in position.decisions
    )
    if not picking:
        state.matrices = chance.shuffled(state.matrices)
    for who, monster in public.monsters.items():
        body = state.bodies[who]
        if monster.keeper.claimed and monster.keeper.seat != viewer and who in CAST:
            body.form = chance.one_of(PILE)
            body.strength = MATRICES[body.form].strength or CAST[who].strength

    for counter in public.counters:
        box = [
            e for e in roster.having(public, Condition.MISSING) if e not in state.face_down.values()
        ]
        if box and counter.placer != viewer:
            state.face_down[counter.number] = chance.one_of(box)
    for decision in position.decisions:
        for answer in decision.answers:
            if answer.seat != viewer and "answer" in answer.values:
                answer.values["answer"] = ("no" if answer.choice("answer") == "yes" else "yes",)
            if answer.seat != viewer and "side" in answer.values:
                answer.values["side"] = (chance.one_of(("human", "thing")),)
            if answer.seat != viewer and "mine" in answer.values:
                answer.values["mine"] = answer.values["mine"][1:]


def _change_hands(state, others, viewer, chance):
    _redeal(state, others, chance)
    # Moving only one of the two changes which characters are tainted.
    _rotate(others, "things", "dealt_thing")
    if chance.below(2):
        _rotate(others, "characters")
    humans = [hand for hand in others if not hand.things]
    if humans and THING in state.deck and chance.below(2):
        humans[0].things = 1
        state.deck.remove(THING)
    things = {who for hand in state.hands if hand.things for who in hand.characters}
    mine = [] if viewer is None else state.hands[viewer].characters
    theirs = [who for who in sorted(things) if who not in mine and chance.below(2)]
    state.turned = [who for who in state.turned if who in mine] + theirs


def _redeclare(state, others, chance):
    """The others may have said anything, even that they hold and turned the viewer's own."""
    for hand in others:
        hand.things = 1 - hand.things
        hand.dealt_thing = hand.things > chance.below(2)
        hand.characters = [who for who in holdable(state.public) if not chance.below(4)]
        hand.turned = {who: 1 for who in hand.characters if chance.below(2)}
    seats = state.public.seats
    state.turned = [who for who in CAST if any(has_turned(state, seat, who) for seat in seats)]


def _redeal(state, others, chance):
    hidden = [hand.cards for hand in others] + ([] if state.public.meltdown else [state.middle])
    is_plain = lambda card: card != THING and card not in CAST  # noqa: E731
    spots = [(pile, n) for pile in (*hidden, state.deck) for n, e in enumerate(pile) if is_plain(e)]
    for (pile, n), card in zip(spots, chance.shuffled(p[n] for p, n in spots), strict=True):
        pile[n] = card
    state.deck = chance.shuffled(state.deck)


def _rotate(hands, *fields):
    for field in fields:
        values = [getattr(hand, field) for hand in hands]
        for hand, value in zip(hands, values[1:] + values[:1], strict=True):
            setattr(hand, field, value)


# News that the rules make of a secret: a card, a taint, a claim, a matrix or a hidden counter.
TELLING = {
    *("claimed", "showed", "shows-itself", "unmasked", "pair-quiet", "caught"),
    *("both-caught", "turned-up", "found-again", "stays-put", "goes-back", "shielded"),
    *("new-stray", "fled", "no-launch", "no-pack", "arrived", "mutated", "fear"),
    *("brawl-unseen", "no-attack", "burst", "hit", "bulldozed", "ducts", "no-ducts"),
    *("corrected", "corrected-well"),
}
# The table enters these itself, so they must be the same whatever the phones have said.
NOT_WITH_REAL_CARDS = {
    *("claimed", "showed", "unmasked", "pair-quiet", "caught", "both-caught", "arrived", "hit"),
}
FEW = 4
CLAIMS = ("ClaimMonsters", "ClaimMadmen")


AFTER_THE_CHECK = ("Aftermath", "LaunchWindow")


def _might_end(public):
    """That play goes on is news only when no monster is known, or few men are left."""
    known = public.monsters or not roster.has(public, public.strays[-1], Condition.DEAD)
    return not known or len(roster.in_camp(public, MEN)) <= FEW


def _closed(before, after):
    still = {each.number for each in after.decisions}
    return [each.step for each in before.decisions if each.number not in still]


def discloses(before, after, viewer):
    was, now = before.state.public, after.state.public
    closed = _closed(before, after)
    if viewer is not None:
        drew = now.turn > was.turn or any(isinstance(e, turns.FireSpreads) for e in closed)
        skipped = any(type(each).__name__ == "PlayCard" for each in closed)
        placed = any(each.placer == viewer for each in now.counters if each not in was.counters)
        turned = any(isinstance(each, Turning) for each in closed)
        picks = any(
            viewer in e.ask.seats and isinstance(e.step, exposure.Mutate) for e in after.decisions
        )
        own_form = any(
            m.keeper == Keeper(viewer, True)
            for w, m in now.monsters.items()
            if w not in was.monsters
        )
        thing = (after if was.real_cards else before).state.hands[viewer].things > 0
        return (
            (viewer == now.seat and (drew or skipped))
            or placed
            or (turned and thing)
            or picks
            or own_form
        )
    ended = now.turn > was.turn or (was.meltdown and not now.meltdown)
    checked = ended or any(type(each.step).__name__ in AFTER_THE_CHECK for each in after.decisions)
    fresh = (
        now.report if now.report[: len(was.report)] != was.report else now.report[len(was.report) :]
    )
    events = {news.event for news in fresh}
    told_all = (
        bool(events & (TELLING - NOT_WITH_REAL_CARDS if was.real_cards else TELLING))
        or ("burned" in events and any(each.keeper.claimed for each in was.monsters.values()))
        or ("froze" in events and bool(was.counters))
    )
    if was.real_cards:
        return told_all or any(isinstance(each, Declare | Score) for each in closed)
    return (
        told_all
        or now.meltdowns > was.meltdowns
        or (checked and _might_end(now))
        or (now.trial is not None and now.trial != was.trial)
        or any(type(each).__name__ in CLAIMS for each in closed)
        or ({"brawl", "died"} <= events)
    )


FOREGONE = set()
CORRECTIONS = {"undo"}


def correction(move):
    return None
