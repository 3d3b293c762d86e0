"""What the contract suite needs to know about Outpost 31."""

from collections import Counter

from companion.games.outpost_31 import roster
from companion.games.outpost_31.actions import fights, harm, journeys
from companion.games.outpost_31.actions.ideas import LayCards
from companion.games.outpost_31.board import marks
from companion.games.outpost_31.components.cards import THING, Event, Idea, Suit, copies_of
from companion.games.outpost_31.components.cast import CAST, MEN
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.matrices import MATRICES, PILE, SMALL, Form
from companion.games.outpost_31.components.terms import Condition, Machine, Milestone, Ride
from companion.games.outpost_31.endings import ended_early, has_escaped
from companion.games.outpost_31.game import MOST_FIRES
from companion.games.outpost_31.meltdowns import meltdown
from companion.games.outpost_31.meltdowns.contamination import PairsLayCards, Turning, WhoIsNearest
from companion.games.outpost_31.real_cards import real_deck, real_pile
from companion.games.outpost_31.real_cards.declarations import Confirm, Declare, Score
from companion.games.outpost_31.real_cards.testimony import holdable
from companion.games.outpost_31.state import Declaration, Hand, Keeper, Weather
from companion.games.outpost_31.things import exposure, saucer
from companion.games.outpost_31.things.monsters import Pounce, Rampage
from companion.games.outpost_31.things.prowling import Prowl
from companion.games.outpost_31.things.taint import has_turned
from companion.games.outpost_31.turn import face_down, fire, moving, turns
from companion.games.outpost_31.turn.orders import DoDeed
from tests.games.outpost_31.outpost import take

MODES = [
    {"fixes": "on"},
    {"fixes": "off"},
    {"map": "app"},
    {"map": "app", "fixes": "off", "cards": "real"},
    {"fixes": "on", "cards": "real"},
]
RARE = {
    *("correct-camp", "cancel", "no-card", "burst-out", "show-card", "puddle"),
    *("check-end", "correct-pile", "change-cards", "correct-map"),
}
PROMPTS = {
    *("hand", "counters", "fire", "card", "no-card", "roll", "stay", "pass", "equip"),
    "real-die",
    *("act", "deed", "details", "cancel", "find", "burst-out", "show-card", "correct-camp"),
    *("meltdown", "reveal", "next", "equipment", "idea", "tape", "radio", "wait", "solitude"),
    *("isolated", "nearest", "turn", "pairs", "despair", "cabin-fever", "flee"),
    *("sabotage", "blizzard", "verdict", "claim", "matrix", "fear", "monster", "rampage"),
    *("puddle", "snow", "shoot-back", "explosion", "launch-window", "launch", "aftermath"),
    *("dealt", "played", "discarded", "roll-for-me", "real-equip", "correct-pile", "turned-up"),
    *("change-cards", "no-cards", "card-shows", "pairs-show", "claim-aloud", "real-turn"),
    *("real-launch", "check-end", "declare", "confirm", "score", "pounce", "revive"),
    *("place", "walk", "rest", "unspent", "end-move", "fire-catches", "prowl", "correct-map"),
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
    exposure.convert(play, "windows", Keeper(thing, claimed=False), Form.CHEST_MAW)
    harm.remove(play, "windows")
    exposure.unmask(play, "stray")
    roster.relieve(public, "stray", Condition.MISSING)
    play.instead(
        exposure.Mutate("stray", thing),
        harm.RunsForSnow("palmer", 3),
        Rampage("nauls", 3),
        Rampage("norris", 3),
        Pounce("norris", 3, ("clark",)),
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


def on_the_apps_map(play):
    play.state.public.board = marks.new_board()
    face_down.scatter(play)


def everything_melts_on_the_map(play):
    on_the_apps_map(play)
    everything_melts(play)


def monsters_prowl_the_map(play):
    on_the_apps_map(play)
    public = play.state.public
    marks.ignite(public, ["west-hall"])
    monsters_are_loose(play)
    marks.put(public, "clark", public.board.at["norris"])
    play.then(fire.FireCatches(), Prowl("norris", 3))


def a_lone_man_is_cornered(play):
    """With a face-down counter in his sight, and nowhere to spend the roll."""
    on_the_apps_map(play)
    state, public = play.state, play.state.public
    public.turn, public.die, public.board.pips = 1, 4, 4
    for who in set(CAST) - {"childs", "garry"}:
        roster.vanish(public, who)
    for who in ("childs", "garry"):
        marks.put(public, who, "infirmary")
    public.board.barricades = ["infirmary.east-hall"]
    face_down.hand_to(play, 1, "blair")
    state.public.counters[0].area = "infirmary"
    play.instead(moving.Walk(), moving.EndMove(), turns.Pass())


SCENES = {
    scene.__name__: scene
    for scene in (
        everything_melts,
        monsters_are_loose,
        the_last_monster_is_dead,
        real_cards_are_laid,
        everything_melts_on_the_map,
        monsters_prowl_the_map,
        a_lone_man_is_cornered,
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
    if public.board:
        assert public.fires == len(public.board.fires)
        assert public.board.at.keys() >= {*CAST, *public.monsters}
        assert public.board.pips >= 0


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
            if answer.seat != viewer and "answer" in answer.values and answer.prompt != "confirm":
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
        hand.landed = {who: not was for who, was in hand.landed.items()}
        if hand.draft:
            hand.draft = Declaration(not hand.draft.thing, hand.characters[1:])
    seats = state.public.seats
    state.turned = [who for who in CAST if any(has_turned(state, seat, who) for seat in seats)]


def _redeal(state, others, chance):
    hidden = [hand.cards for hand in others] + ([] if state.public.meltdown else [state.middle])
    # Everybody saw this turn's spent equipment go under the deck.
    fixed = {THING, *CAST, *state.public.spent}
    spots = [
        (pile, n) for pile in (*hidden, state.deck) for n, e in enumerate(pile) if e not in fixed
    ]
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
    *("corrected", "corrected-well", "turned-all-up", "prowls"),
}
# The table enters these itself, so they must be the same whatever the phones have said.
NOT_WITH_REAL_CARDS = {
    *("claimed", "showed", "unmasked", "pair-quiet", "caught", "both-caught", "arrived", "hit"),
}
FEW = 4
CLAIMS = ("ClaimMonsters", "ClaimMadmen")


AFTER_THE_CHECK = ("Aftermath", "LaunchWindow")


def _might_end(state):
    """That play goes on is news when no monster is known, few men are left, or all could be
    tainted: every one is in a hand, and some player, who could be the last human, holds none.
    """
    public = state.public
    men = set(roster.present(public, MEN))
    held = [men.intersection(hand.characters) for hand in state.hands]
    if set().union(*held) == men and not all(held):
        return True
    known = public.monsters or not roster.has(public, public.strays[-1], Condition.DEAD)
    corpses = sum(counter.corpse for counter in public.counters)
    return not known or len(roster.in_camp(public, MEN)) - corpses <= FEW


def _closed(before, after):
    still = {each.number for each in after.decisions}
    return [each.step for each in before.decisions if each.number not in still]


def _is_claimed(public, figures):
    return any(who in public.monsters and public.monsters[who].keeper.claimed for who in figures)


def _tells_nothing(public, news):
    """News of a telling kind that, here, follows from what everybody knew."""
    figures = (*news.who, *news.whom)
    match news.event:
        case "corrected" | "corrected-well" | "found-again":
            missing = any(roster.has(public, who, Condition.MISSING) for who in figures)
            stays = Condition.MISSING in news.what and Condition.DEAD not in news.what
            return stays or not (public.counters and missing)
        case _ if _is_claimed(public, figures):
            return False
        case "mutated":
            return news.what[0] in SMALL
        case "hit" | "brawl-unseen":
            return public.real_cards or not public.fixes or news.whom[0] in public.monsters
    of_an_open_form = ("fear", "bulldozed", "no-attack", "burst", "ducts", "no-ducts", "prowls")
    return news.event in of_an_open_form and not (
        news.event == "fear" and any(each.keeper.claimed for each in public.monsters.values())
    )


def discloses(before, after, viewer):
    was, now = before.state.public, after.state.public
    closed = _closed(before, after)
    if any(each.number <= before.opened for each in after.decisions) and closed:
        # Only Undo goes back to an earlier question, and with it to news that was told before.
        return False
    if viewer is not None:
        drew = now.turn > was.turn or any(
            isinstance(e, fire.FireSpreads | fire.FireCatches) for e in closed
        )
        skipped = any(type(each).__name__ == "PlayCard" for each in closed)
        placed = any(each.placer == viewer for each in now.counters if each not in was.counters)
        turned = any(isinstance(each, Turning) for each in closed)
        picks = any(
            viewer in e.ask.seats
            and isinstance(e.step, exposure.Mutate)
            and e.number > before.opened
            for e in after.decisions
        )
        own_form = any(
            m.keeper.claimed and m.keeper.seat == viewer
            for w, m in now.monsters.items()
            if w not in (*was.monsters, *was.fallen)
        )
        thing = (after if was.real_cards else before).state.hands[viewer].things > 0
        return (
            (viewer == now.seat and (drew or skipped) and not was.real_cards)
            or placed
            or (turned and thing)
            or picks
            or own_form
        )
    ended = now.turn > was.turn or (was.meltdown and not now.meltdown)
    opened = [type(each.step).__name__ for each in after.decisions if each.number > before.opened]
    checked = ended or any(name in AFTER_THE_CHECK for name in opened)
    fresh = (
        now.report if now.report[: len(was.report)] != was.report else now.report[len(was.report) :]
    )
    events = {news.event for news in fresh if not _tells_nothing(was, news)}
    told_all = (
        bool(events & (TELLING - NOT_WITH_REAL_CARDS if was.real_cards else TELLING))
        or any(news.event == "burned" and _is_claimed(was, news.who) for news in fresh)
        or ("froze" in events and bool(was.counters))
    )
    scored = any(isinstance(each, Score) for each in closed) and (
        now.ending or "Aftermath" in opened
    )
    if was.real_cards:
        return told_all or scored or any(isinstance(each, Confirm) for each in closed)
    return (
        told_all
        or now.meltdowns > was.meltdowns
        or (checked and _might_end(after.state))
        or (now.trial is not None and now.trial != was.trial)
        or any(type(each).__name__ in CLAIMS for each in closed)
        or ({"brawl", "died"} <= events and was.fixes)
    )


def settled(state):
    """A monster at the coast has won, whatever the table's verdict."""
    seats = ended_early(state, "thing").seats if has_escaped(state) else ()
    return {seat: each.result for seat, each in enumerate(seats)}


# test_proposals.py has the answers to these that do claim something, and so are proposals.
FOREGONE = {
    # A player shows his own card, or his own monster.
    *("equip", "show-card", "burst-out"),
    # The turn begins, and its player draws.
    *("counters", "fire", "fire-catches"),
    # Any of these may be a turn's last tap. The end is then checked, on what was agreed before.
    *("pass", "monster", "puddle", "pounce", "fear", "blizzard", "launch-window"),
    # The test was agreed to when it was given.
    "verdict",
    # The cards that the players put down take effect, each as soon as the one before is settled.
    *("meltdown", "reveal", "no-cards", "next", "equipment", "idea", "tape", "radio", "wait"),
    *("solitude", "isolated", "nearest", "pairs", "despair", "cabin-fever", "flee", "sabotage"),
    "claim-aloud",
}
CORRECTIONS = {"undo", "fix", "correct-camp", "correct-pile", "cancel", "act"}


def correction(move):
    key, preset = move.question.prompt.key, move.question.prompt.preset
    public = move.before.position.state.public
    if key == "correct-camp" and public.weather is Weather.COMING:
        return None
    if key == "fix" and public.fires > MOST_FIRES:
        return None
    if key in ("fix", "correct-camp", "correct-pile"):
        return [(key, preset)]
    if key == "act" and not (public.board and public.board.picked):
        return [("cancel", {})]
    [step, *_beside] = [each.step for each in move.before.position.decisions]
    if key == "details" and isinstance(step, DoDeed) and move.seat in (None, public.seat):
        return _deed_taken_back(move, step, public)
    return None


def _deed_taken_back(move, step, public):
    """It ends by choosing the deed again, which is where the table was.

    Random play seldom kills a monster, so test_corrections.py beside this brings them back.
    """
    who, now = step.who, move.applied.match.position.state.public
    again = [("act", {"who": [who]}), ("deed", {"deed": [step.deed]})]
    if now.counters != public.counters:
        return None
    if step.deed not in ("correct", "vanish", "lost", "freeze"):
        return None
    was, died = public.characters[who], now.characters[who].has(Condition.DEAD)
    # Conditions that the form can set again, with no timer to get right.
    plain = {Condition.MISSING, Condition.ASLEEP, Condition.TIED}
    if set(was.conditions) - plain or was.lost_at is not None or now.spent != public.spent:
        return None
    details = {"conditions": [] if died else list(was.conditions)}
    return [("act", {"who": [who]}), ("deed", {"deed": ["correct"]}), ("details", details), *again]
