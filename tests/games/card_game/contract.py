"""What the contract suite needs to know about the card game."""

from collections import Counter

from companion.engine.steps import Play
from companion.games.card_game.cards import JOKER, Suit, full_pack, suit
from companion.games.card_game.duel import Defend, PressOn
from companion.games.card_game.fire import Burned
from companion.games.card_game.real import sightings
from companion.games.card_game.real.checks import OpenSeals
from companion.games.card_game.real.marks import PlayOn
from companion.games.card_game.showdown import Join, OpenFire, Strike
from companion.games.card_game.state import Holding, Nature, Sighting, State
from companion.games.card_game.turns import Turn
from tests.games.card_game.circle import lay_out
from tests.games.card_game.real_table import dealt

# The suite plants its leaks in the first, and a cure can end the other within a turn or two.
ON_PHONES = [{"fixes": "on"}, {"fixes": "off"}]
MODES = [*ON_PHONES, {"cards": "real", "fixes": "off"}, {"cards": "real", "fixes": "on"}]
# A slow first look gives skip its chance before any card is shown.
RARE = {"any-card", "hand", "no-seal", "call-off"}
PROMPTS = {
    *("hand", "turn", "any-card", "burned"),
    *("reveal", "open-fire", "strike", "defend", "press-on"),
    *("seal", "no-seal", "open-seals", "call-off", "check", "showdown", "mark"),
    *("skip", "end"),
}
# Every move is followed by a draw or shows a card. A wrong mark is put right by another.
UNDO = False
REDEALS = 30
# The suite plays a pair of twins this many moves on.
MOVES_FORWARD = 6


def a_monster_at_large(stage: Play):
    """Nobody holds a diamond, so a showdown gets as far as the attack."""
    hands = ["2s 3s 4s 5s 6s", "2h 3h 4h 7s 8s", "5h 6h 9s 10s Js", "7h 8h 9h Qs Ks"]
    lay_out(stage, hands, draws="10h Jh As Qh")
    stage.state.public.places[0].revealed = stage.state.public.showdown = True
    stage.then(Strike(0))


def a_real_table_overrun(stage: Play):
    """Random marks seldom leave only one player hidden."""
    table = dealt("human human infected monster", fixes=True)
    table.mark("Bob", "died-human").mark("Cy", "revealed").mark("Dee", "revealed")
    for field in State.__struct_fields__:
        setattr(stage.state, field, getattr(table.state, field))
    stage.instead(PlayOn())


SCENES = {"monster-at-large": a_monster_at_large, "real-overrun": a_real_table_overrun}


def check_cards(position):
    state, public = position.state, position.state.public
    if state.real:
        _check_sides(state)
        return
    piles = [
        *(state.pack.deck, state.pack.discards, public.duel.cards if public.duel else []),
        *(hand.cards for hand in state.hands),
        *(place.clubs for place in public.places),
    ]
    assert Counter(card for pile in piles for card in pile) == Counter(full_pack(len(state.hands)))
    for seat in public.living:
        hand = state.hands[seat]
        assert len(hand.cards) <= 5 + bool(hand.drawn)
        hearts = [card for card in hand.of(Suit.HEART) if not hand.monster or card != hand.drawn]
        assert bool(hearts) != hand.monster or (public.duel and seat == public.duel.defender)


def _check_sides(state):
    """The app holds no card, only one seal a check and the sides that the table saw."""
    assert not any([state.pack.deck, state.pack.discards, *(hand.cards for hand in state.hands)])
    seals = [(seal.seat, seal.check) for seal in state.real.seals]
    assert len(seals) == len(set(seals))
    for seat, place in enumerate(state.public.places):
        fates = [each.fate for each in state.real.of(seat) if each.fate]
        assert place.revealed == ("revealed" in fates)
        assert place.dead == ("died-human" in fates or "died-monster" in fates)
        if fates:
            assert state.hands[seat].monster == (fates[-1] != "died-human")


def twin(position, viewer, chance):
    """Redeal every card that the viewer cannot see, and with them everybody else's side.

    That play goes on shows that both sides are alive, so a twin must not be about to end by
    itself. Where no such deal turns up, the hidden cards keep their suits and change their ranks.
    """
    state = position.state
    if state.real:
        _reseal(position, viewer, chance)
        return
    others = [seat for seat in state.public.living if seat != viewer]
    piles = [*(state.hands[seat].cards for seat in others), state.pack.deck, state.pack.discards]
    before = [list(pile) for pile in piles], [hand.monster for hand in state.hands]
    drawn = {s: h.cards.index(h.drawn) for s, h in enumerate(state.hands) if h.drawn}
    if not any(_redeal(state, others, piles, chance) for _ in range(REDEALS)):
        _change_ranks(piles, before[0])
        for hand, monster in zip(state.hands, before[1], strict=True):
            hand.monster = monster
    for seat in others:
        hand = state.hands[seat]
        hand.dealt_monster = bool(chance.below(2))
        hand.drawn = hand.cards[drawn[seat]] if seat in drawn else None
    for decision in position.decisions:
        for answer in decision.answers:
            if answer.seat != viewer and "answer" in answer.values:
                answer.values["answer"] = ("no" if answer.choice("answer") == "yes" else "yes",)


def _reseal(position, viewer, chance):
    """Change every seal but the viewer's, those still waiting for the others included."""

    def another(side):
        return chance.one_of([Holding(each) for each in Nature if each != side])

    real = position.state.real
    for seal in real.seals:
        if seal.seat != viewer:
            seal.side = another(seal.side)
    # Until somebody seals there is no secret, so the twin is given one that no check will open.
    if all(seal.seat == viewer for seal in real.seals):
        real.sightings.insert(0, Sighting(1 if viewer == 0 else 0, another(None), check=-1))
    sightings.revise(Play(position, chance), [], [])
    for decision in position.decisions:
        for answer in decision.answers:
            if answer.seat != viewer and "side" in answer.values:
                answer.values["side"] = (another(answer.choice("side")).value,)


def _redeal(state, others, piles, chance):
    public, deck = state.public, state.pack.deck
    if len(deck) < MOVES_FORWARD:
        return False
    cards = chance.shuffled(card for pile in piles for card in pile)
    parrying = public.duel.defender if public.duel and len(public.duel.cards) > 1 else None
    monsters = {chance.one_of(others), *public.revealed} - {parrying}
    harmless = [card for card in cards if suit(card) not in (Suit.HEART, Suit.JOKER)]
    coming = harmless[:MOVES_FORWARD]
    cards = [card for card in cards if card not in coming]
    for seat in sorted(others, key=lambda seat: seat not in monsters):
        hand = state.hands[seat]
        fit = [card for card in cards if seat not in monsters or suit(card) is not Suit.HEART]
        hand.cards[:] = fit[: len(hand.cards)]
        hand.monster = seat != parrying and not hand.of(Suit.HEART)
        for card in hand.cards:
            cards.remove(card)
    cards += coming
    deck[:], state.pack.discards[:] = cards[-len(deck) :], cards[: -len(deck)]
    return {state.hands[seat].nature for seat in public.living} >= {Nature.HUMAN, Nature.MONSTER}


def _change_ranks(piles, originals):
    following = {JOKER: JOKER}
    for kind in set(Suit) - {Suit.JOKER}:
        cards = [card for pile in originals for card in pile if suit(card) is kind]
        following |= dict(zip(cards, cards[1:] + cards[:1], strict=True))
    for pile, original in zip(piles, originals, strict=True):
        pile[:] = [following[card] for card in original]


def discloses(before, after, viewer):
    """Everyone learns from a card played face up, and from who lives or is revealed. A seat also
    learns from its own draw. A discard, a draw, a pass and an unsettled answer tell nothing.

    With a real pack only opened seals tell anything, and after the deal only a full set of them."""
    was, now = before.state, after.state
    if viewer is not None:
        return now.public.turn > was.public.turn and now.public.on_turn == viewer
    [decision] = before.decisions
    if any(each.number == decision.number for each in after.decisions):
        return False
    match decision.step:
        case Burned() | Join() | OpenFire() | Defend():
            return True
        case Strike() | PressOn():
            laid = now.public.duel is not None
            return laid or now.public.living != was.public.living
        case OpenSeals():
            opened = (now.real.deal, now.real.check) != (was.real.deal, was.real.check)
            complete = len(was.real.unopened) == len(was.public.hidden)
            return opened and (was.real.dealing or complete)
        case Turn(seat):
            return _face_up(was, now, seat)
    return False


def _face_up(was, now, seat):
    """A club, a diamond, a hiss, or a last card that may or may not be a spade to keep."""
    if len(was.hands[seat].cards) == 1:
        return True
    return now.public.places != was.public.places or now.public.flame is not None


FOREGONE = {
    # It reads the players' own seals, against marks and a showdown that were agreed.
    "open-seals",
}
CORRECTIONS = {"mark"}


def correction(move):
    """Clear the player's marks, and give again those that they had."""
    if move.question.prompt.key != "mark":
        return None
    who = move.reply["who"]
    had = [each.fate for each in move.before.position.state.real.of(int(who[0])) if each.fate]
    fates = had if move.reply["fate"][0] == "hidden" else ["hidden", *had]
    return [("mark", {"who": who, "fate": [fate]}) for fate in fates]
