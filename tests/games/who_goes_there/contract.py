"""What the contract suite needs to know about Who Goes There?."""

from collections import Counter

from companion.engine.questions import Kind
from companion.games.who_goes_there.data import VULNERABLE_DECK, Card, Setting, Status
from companion.games.who_goes_there.looks import Blood, Clicker, Look, OwnCard
from companion.games.who_goes_there.rounds import BeginRound
from companion.games.who_goes_there.state import Row, Tracker
from companion.games.who_goes_there.vulnerable import Draw

MODES = [
    {"cards": "phones", "rounds": "15", "helicopter_die": "on"},
    {"cards": "phones", "rounds": "15", "helicopter_die": "on", "tracker": "on"},
    {"cards": "real", "rounds": "18", "helicopter_die": "off"},
]
RARE = {"death", "reorder", "decline-card", "change-character", "correct-turn"}
PROMPTS = {
    *("character", "leader", "next-in-order", "reorder", "next-round", "food", "sleep"),
    *("draw", "take-card", "real-card", "reenter-cards", "look", "call-off"),
    *("decline-card", "change-character"),
    *("trade-get", "trade-give", "trade-swap", "dodge", "clicker", "revive", "accept"),
    *("pass-clicker", "test", "take-test", "attack", "death", "not-dead"),
    *("vote", "board", "reveal", "after-reveal", "bonuses", "take-off"),
    *("recount", "skip", "undo", "fix", "end"),
    *("row", "camp", "limits", "last-death", "still-alive", "end-turn", "correct-turn"),
}
OPPOSITE = {"clean": "infected", "infected": "clean"}


def camp_about_to_break(play):
    """The tracker beside the real deck, which is nearly out, with one tap to each disaster."""
    state = play.state
    state.public.real_cards, state.public.cards_left, state.deck = True, 2, []
    rows = [Row(strikes=2), Row(stamina=0, critical=1), Row(strikes=3, unconscious=True), Row()]
    state.public.tracker = Tracker(rows, boiler=2, door=2, bonfire=5)


def last_one_freezing(play):
    public = play.state.public
    public.tracker = Tracker([Row(strikes=1, frostbite=2, unconscious=True) for _ in public.order])
    play.instead(BeginRound())


SCENES = {scene.__name__: scene for scene in (camp_about_to_break, last_one_freezing)}


def check_cards(position):
    state = position.state
    if state.public.tracker:
        _check_rows(state.public)
    held = [card for hand in state.hands for card in hand.cards]
    if state.public.real_cards:
        assert state.deck == []
        return
    assert Counter(held + state.deck) == Counter(VULNERABLE_DECK)
    set_aside = sum(len(d.step.drawers) for d in position.decisions if isinstance(d.step, Draw))
    assert state.public.cards_left + set_aside == len(state.deck) or state.public.revealed


def _check_rows(public):
    for seat, row in enumerate(public.tracker.rows):
        assert 0 <= row.stamina <= row.most_stamina
        assert 0 <= row.actions <= row.most_actions
        assert min(row.strikes, row.critical, row.frostbite) >= 0
        if seat not in public.dead:
            assert row.wounds <= 3
            assert row.frostbite < 3
            assert row.unconscious or row.wounds < 3


def twin(position, viewer, chance):
    """Redeal every card that the viewer does not hold, and change who else is infected."""
    state = position.state
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    before = [(hand.status, hand.host) for hand in others]
    pile = chance.shuffled(state.deck + [card for hand in others for card in hand.cards])
    for hand in others:
        hand.cards = [pile.pop() for _card in hand.cards]
        hand.turned = bool(chance.below(2))
    state.deck = pile
    if before == [(hand.status, hand.host) for hand in others]:
        hand = min(others, key=lambda hand: hand.host)
        # Only real cards can make a Host of everyone, and they need not add up.
        hand.cards = [Card.CLEAN] * len(hand.cards) if hand.host else hand.cards
        hand.turned = not hand.turned
    for decision in position.decisions:
        if isinstance(decision.step, Look) and decision.step.seat != viewer:
            _reseal(decision.step.secret, chance)
        for answer in decision.answers:
            if answer.seat != viewer and "setting" in answer.values:
                answer.values["setting"] = (OPPOSITE[answer.choice("setting")],)


def _reseal(secret, chance):
    if isinstance(secret, OwnCard):
        secret.card = chance.one_of(list(Card))
    elif isinstance(secret, Clicker):
        secret.setting = chance.one_of(list(Setting))
    elif isinstance(secret, Blood):
        secret.status = chance.one_of(list(Status))
    else:
        secret.cards = tuple(chance.one_of(list(Card)) for _card in secret.cards)


def discloses(before, after, viewer):
    """Everyone learns from the Reveal. A seat also learns from a card, a Clicker or a test."""
    if viewer is None:
        return bool(after.state.public.revealed) and not before.state.public.revealed
    return any(
        isinstance(each.step, Look) and each.step.seat == viewer and each.number > before.opened
        for each in after.decisions
    )


def settled(state):
    """With no human alive, everybody loses."""
    if all(state.hands[seat].status is Status.INFECTED for seat in state.public.living):
        return dict.fromkeys(range(len(state.hands)), "loss")
    return {}


FOREGONE = {
    # It reads out a Reveal that was agreed to, which ends the game if no human can fly.
    "after-reveal",
    # The Host's own move, which shows him only his own card. As a proposal that was agreed to and
    # then refused, it would prove to the table that somebody is not the Host.
    "attack",
}
CORRECTIONS = {"undo", "fix", "row", "camp", "limits", "not-dead", "recount", "change-character"}
SWITCHES = [("inside", "outside"), ("cardio", "no-cardio"), ("lockdown", "unlock")]
SWITCHES += [("agility", "no-agility")]
OPPOSITE_SWITCH = {one: other for pair in SWITCHES for one, other in (pair, pair[::-1])}


def correction(move):
    key, seat = move.question.prompt.key, move.seat
    was, now = move.before.position.state.public, move.applied.match.position.state.public
    reply = {name: list(values) for name, values in move.reply.items()}
    if move.question.kind is Kind.FIX:
        return _fixed_back(move, was, now)
    if key in ("next-round", "end-turn") and now.round != was.round and _is_plain(was, now):
        return [("fix", {"round": [str(was.round)]})]
    if key == "death":
        return [("not-dead", reply)]
    if key == "change-character":
        return [(key, {"character": [was.characters[seat]]})]
    if key == "limits":
        return [(key, {"limits": ["waive" if was.tracker.waived else "apply"]})]
    if key.startswith("recount-"):
        return [(key, move.question.prompt.preset)]
    if key == "camp":
        return _camp_tapped_back(reply["change"][0], was.tracker)
    if key.startswith("row-"):
        return _row_tapped_back(key, reply["change"][0], was, now)
    return None


def _is_plain(was, now):
    """A lowered round resumes at its last player's turn, which is where this one ended."""
    return not was.tracker or (was.still_to_play == was.living[-1:] and was.living == now.living)


def _fixed_back(move, was, now):
    # Raising the round plays its rounds afresh, and swapping Food and Sleep changes what is due.
    if now.round < was.round or now.sleep_first != was.sleep_first:
        return None
    if was.tracker and now.round != was.round and was.still_to_play != was.living[-1:]:
        return None
    # Behind a draw or a Clicker, the round's question waits on the agenda instead of being open.
    if any(each.ask.blocks and not each.on_agenda for each in move.before.position.decisions):
        return None
    return [("fix", move.question.prompt.preset)]


def _camp_tapped_back(change, tracker):
    """At the third Strike the opposite button is a repair, or a new disaster. That is for Undo."""
    if change in OPPOSITE_SWITCH:
        return [("camp", {"change": [OPPOSITE_SWITCH[change]]})]
    if change == "light":
        return None
    track, count = change.split("-")
    before = getattr(tracker, track)
    if track != "bonfire" and {before, int(count)} == {2, 3}:
        return None
    return [("camp", {"change": [f"{track}-{before}"]})]


def _row_tapped_back(key, change, was, now):
    seat = int(key.removeprefix("row-"))
    if change in OPPOSITE_SWITCH:
        return [(key, {"change": [OPPOSITE_SWITCH[change]]})]
    if change == "alive":
        return None
    if seat in now.dead:
        return [(key, {"change": ["alive"]})]
    if now.tracker.rows[seat] == was.tracker.rows[seat]:
        # The last death is only asked about so far.
        return None
    track = change.split("-")[0]
    return [(key, {"change": [f"{track}-{getattr(was.tracker.rows[seat], track)}"]})]
