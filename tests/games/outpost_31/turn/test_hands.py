"""The deck, the deal, and what may leave a hand."""

from collections import Counter

import pytest

from companion.engine import bots, moves
from companion.engine.chance import Chance
from companion.engine.questions import questions
from companion.games.outpost_31.components.cards import CARDS, Suit, copies_of
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.turn.hands import deal
from tests.games.outpost_31.outpost import GAME, Outpost, take
from tests.games.outpost_31.scenes import (
    SEVEN_DOGS,
    TWELVE,
    bury,
    mark,
    proves_a_monster,
    refusal,
)

FOR_THINGS_ONLY = ["contamination", "norwegian-dog", "underwear", "saucer"]
EQUIPMENT = {
    "gasoline": (6, "fuel-dump", "workshop", "tool-shed"),
    "bulldozer": (1, "bulldozer"),
    "helicopter": (1, "helipad"),
    "wine": (1, "store-room", "kitchen"),
    "whiskey": (1, "dining-room", "kitchen", "shack"),
    "love-doll": (1, "bedroom", "shack"),
    "dynamite": (5, "store-room"),
    "keys": (1, "office"),
    "flamethrower": (4, "workshop", "store-room"),
    "knife": (4, "kitchen", "clarks-room", "store-room", "tool-shed"),
    "extinguisher": (10, "indoors"),
    "rifle": (3, "rifle-cabinet"),
    "revolver": (2, "blairs-room", "office"),
    "shotgun": (1, "shack", "rifle-cabinet", "store-room"),
    "axe": (2, "hallway"),
    "ice-pick": (1, "store-room", "sample-room"),
    "rope": (4, "store-room", "tool-shed"),
    "tools": (2, "workshop", "tool-shed"),
    "radio": (1, "radio-room"),
    "morphine": (1, "infirmary"),
    "dogsled": (1, "kennels"),
    "snowmobile": (2, "vehicle-shed"),
}


def allowed(game, name):
    """Each card of the five that may go, and where."""
    held = zip(game.hand(name).cards, game.secrets(name).cards, strict=True)
    return {key: set(card.ways) for key, card in held if card.ways}


def with_a_turned_man(*cards):
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.state.turned.append("blair")
    game.deal("Ann", *cards)
    return game


# The deck.


def test_the_deck_is_the_130_cards_that_the_book_names():
    counts = {suit.value: len(copies_of(suit)) for suit in Suit}
    assert counts == {
        **{"equipment": 55, "character": 19, "event": 29},
        **{"idea": 3, "thing": 12, "normal": 12},
    }


def test_there_is_one_of_each_event_but_two_saucers_and_a_wheres_for_each_man_and_the_dogs():
    singles = [
        *("routine", "waste-of-time", "humanity", "shape", "contamination", "bestiality"),
        *("solitude", "eternity", "wait", "sterilization", "despair", "norwegian-dog"),
        *("underwear", "special-entrance"),
    ]
    wheres = [f"wheres-{who}" for who in (*TWELVE, "dogs")]
    assert Counter(copies_of(Suit.EVENT)) == Counter([*singles, *wheres, "saucer", "saucer"])


@pytest.mark.parametrize("gear", EQUIPMENT)
def test_equipment_has_the_books_number_of_copies_and_its_places_in_order(gear):
    assert (CARDS[gear].copies, *CARDS[gear].places) == EQUIPMENT[gear]


@pytest.mark.parametrize(
    ("who", "strength", "station"),
    [
        ("bennings", 2, "weather-station"),
        ("blair", 2, "laboratory"),
        ("childs", 3, "vehicle-shed"),
        ("clark", 2, "kennels"),
        ("copper", 2, "infirmary"),
        ("fuchs", 1, "greenhouse"),
        ("garry", 2, "office"),
        ("macready", 3, "shack"),
        ("nauls", 1, "kitchen"),
        ("norris", 2, "sample-room"),
        ("palmer", 2, "workshop"),
        ("windows", 1, "radio-room"),
        *((dog, 3, "kennels") for dog in (*SEVEN_DOGS, "stray")),
    ],
)
def test_a_character_has_the_books_strength_and_station(who, strength, station):
    assert (CAST[who].strength, CAST[who].station) == (strength, station)


# The deal.


@pytest.mark.parametrize(
    ("players", "identities", "spares", "left"),
    [(3, 4, 1, 81), (4, 3, 2, 77), (5, 2, 3, 75), (6, 2, 4, 69)],
)
def test_every_deal_has_one_thing_equal_hands_and_a_man_for_everybody(
    players, identities, spares, left
):
    for seed in range(50):
        hands, deck = deal(players, Chance(seed))
        assert sorted(hand.things for hand in hands) == [0] * (players - 1) + [1]
        assert {len(e.cards) + len(e.characters) + e.things for e in hands} == {identities + 5}
        assert all(set(hand.characters) & set(TWELVE) for hand in hands)
        assert (len(deck), deck.count("thing")) == (left, spares)
        characters = [card for card in deck if card in CAST]
        characters += [who for hand in hands for who in hand.characters]
        assert sorted(characters) == sorted([*TWELVE, *SEVEN_DOGS])


@pytest.mark.parametrize("players", [3, 6])
def test_any_seat_may_be_the_thing_and_any_may_start_whichever_is_the_thing(players):
    states = [moves.start(GAME, players, {}, Chance(n)).match.position.state for n in range(300)]
    pairs = {([e.things for e in state.hands].index(1), state.public.first) for state in states}
    assert len(pairs) == players * players


def test_only_the_norwegian_dog_begins_missing():
    game = Outpost()
    assert {who: game.conditions(who) for who in CAST if game.conditions(who)} == {
        "stray": {"missing"}
    }


# The draw.


def test_play_goes_round_the_table_and_each_player_draws_back_up_to_five():
    game = Outpost(4)
    game.to_the_move()
    game.tap("Ann", "equip", slots=[1, 2], who="blair")
    assert len(game.hand("Ann").cards) == 2
    turns = []
    for _turn in range(4):
        game.end_turn()
        turns.append((game.on_turn, len(game.hand(game.on_turn).cards)))
    assert turns == [("Bob", 5), ("Cy", 5), ("Dee", 5), ("Ann", 5)]


def test_a_drawn_character_is_kept_beside_the_five():
    game = Outpost()
    game.stack("garry", "dog-5")
    game.end_turn()
    assert (game.hand("Bob").characters, len(game.hand("Bob").cards)) == (["garry", "dog-5"], 5)


def test_a_dead_mans_card_leaves_play_when_it_is_drawn():
    game = Outpost()
    bury(game, "garry")
    game.stack("garry")
    game.end_turn()
    assert (game.hand("Bob").characters, len(game.hand("Bob").cards)) == ([], 5)
    assert "garry" not in game.state.deck


def test_a_drawn_thing_card_changes_that_players_side_and_tells_him_alone():
    game = Outpost(things=["Ann"])
    game.stack("thing")
    game.end_turn()
    sides = [(each.dealt, each.final) for each in GAME.allegiances(game.state)]
    assert sides == [("thing", "thing"), ("human", "thing"), ("human", "human")]
    assert "You are a Thing-Player from now on." in game.lines("Bob")
    assert not any("Thing" in line for line in game.lines() + game.lines("Ann"))


def test_a_short_deck_gives_what_it_has():
    game = Outpost()
    game.to_the_move()
    game.state.deck[:] = ["axe", "rope"]
    game.end_turn()
    assert (game.hand("Bob").cards, game.state.deck) == (["rope", "axe"], [])


def test_a_player_may_pass_with_no_cards_but_not_with_some():
    game = Outpost()
    refusal(game, "Ann", "no-card")
    game.to_the_move()
    game.state.deck.clear()
    game.end_turn()
    game.tap("Bob", "no-card")
    assert (game.lines()[-1], game.asked()) == ("Bob has no card to play.", "roll")


# The turn's card.


def test_a_played_card_goes_to_the_middle_and_a_discard_under_the_deck():
    game = Outpost()
    game.deal("Ann", "wait")
    game.deal("Bob", "axe", "despair")
    game.tap("Ann", "card", slot=1, to="middle")
    assert "card" not in game.keys("Ann")
    game.end_turn()
    game.tap("Bob", "card", slot=2, to="discard")
    assert (game.state.middle, game.state.deck[0]) == (["wait"], "despair")


@pytest.mark.parametrize(
    ("things", "card"), [*(([], card) for card in FOR_THINGS_ONLY), (["Ann"], "radio")]
)
def test_a_card_of_the_other_side_must_be_discarded_before_anything_else(things, card):
    game = Outpost(things=things, Ann=["blair"])
    game.deal("Ann", card)
    refusal(game, "Ann", "card", slot=1, to="middle")
    refusal(game, "Ann", "card", slot=2, to="discard")
    refusal(game, "Ann", "card", slot=6, to="discard")
    game.tap("Ann", "card", slot=1, to="discard")
    assert game.state.deck[0] == card


@pytest.mark.parametrize(
    ("things", "card"),
    [(["Ann"], "contamination"), (["Ann"], "norwegian-dog"), (["Ann"], "saucer"), ([], "radio")],
)
def test_a_card_of_ones_own_side_may_be_played_discarded_or_kept(things, card):
    game = Outpost(things=things)
    game.deal("Ann", card)
    either = {"middle", "discard"}
    assert allowed(game, "Ann") == {card: either, "extinguisher": either}


def test_of_two_forced_discards_the_player_picks_one_and_the_other_waits_a_turn():
    game = Outpost()
    game.deal("Ann", "saucer", "contamination")
    assert allowed(game, "Ann") == {"saucer": {"discard"}, "contamination": {"discard"}}
    game.tap("Ann", "card", slot=2, to="discard")
    game.pass_turns(3)
    assert allowed(game, "Ann") == {"saucer": {"discard"}}


def test_shredded_underwear_goes_before_any_other_duty():
    human = Outpost()
    human.deal("Ann", "saucer", "underwear")
    assert allowed(human, "Ann") == {"underwear": {"discard"}}
    assert allowed(with_a_turned_man("radio", "underwear"), "Ann") == {"underwear": {"middle"}}


def test_a_thing_with_nobody_turned_may_keep_or_discard_the_underwear_but_not_play_it():
    game = Outpost(things=["Ann", "Bob"], Ann=["blair"], Bob=["nauls"])
    game.state.turned.append("nauls")
    game.deal("Ann", "underwear")
    assert allowed(game, "Ann") == {"underwear": {"discard"}, "extinguisher": {"middle", "discard"}}


def test_duties_change_with_the_side_in_the_very_draw_that_changes_it():
    game = Outpost()
    game.deal("Bob", "contamination", "radio")
    game.stack("thing")
    game.end_turn()
    assert allowed(game, "Bob") == {"radio": {"discard"}}


@pytest.mark.parametrize("way", ["middle", "discard"])
def test_a_character_can_be_the_turns_card_and_is_clean_once_he_leaves_a_things_hand(way):
    game = Outpost(things=["Ann"], Ann=["nauls", "blair"])
    game.tap("Ann", "card", slot=7, to=way)
    assert (game.state.middle if way == "middle" else game.state.deck)[0] == "blair"
    assert not proves_a_monster(game, "blair")
    assert proves_a_monster(game, "nauls")


@pytest.mark.parametrize("way", ["middle", "discard"])
def test_a_turned_character_cannot_be_given_up(way):
    refusal(with_a_turned_man(), "Ann", "card", slot=6, to=way)


def test_a_spare_thing_card_may_be_discarded_but_not_played_and_the_first_never_goes():
    game = Outpost(things=["Ann"])
    take(game.state, "thing")
    game.hand("Ann").things += 1
    refusal(game, "Ann", "card", slot=6, to="middle")
    game.tap("Ann", "card", slot=6, to="discard")
    assert (game.state.deck[0], game.secrets("Ann").thing) == ("thing", True)
    game.pass_turns(3)
    refusal(game, "Ann", "card", slot=6, to="discard")


# Equipment.


def test_equipment_is_claimed_in_the_open_for_anybodys_man_and_is_his_when_the_turn_ends():
    game = Outpost(Bob=["childs"])
    game.to_the_move()
    game.deal("Ann", "rope", "knife")
    game.tap("Ann", "equip", slots=[1, 2], who="childs")
    assert game.lines()[-1] == "Ann plays Rope, Knife for Childs."
    assert game.gear("childs") == []
    game.end_turn()
    assert game.gear("childs") == ["rope", "knife"]


def test_equipment_is_claimed_only_in_ones_own_turn_after_the_card_the_roll_and_any_meltdown():
    game = Outpost()
    assert "equip" not in game.keys("Ann")
    game.melt("solitude")
    assert "equip" not in game.keys("Ann")
    game.table("solitude")
    assert [name for name in game.names if "equip" in game.keys(name)] == ["Ann"]


def test_dogs_the_dead_and_the_missing_claim_nothing():
    game = Outpost()
    bury(game, "blair")
    mark(game, "missing", "nauls")
    game.to_the_move()
    assert set(game.options("equip", "who", "Ann")) == set(TWELVE) - {"blair", "nauls"}


@pytest.mark.parametrize(
    ("things", "slots"), [([], [1]), ([], [1, 2]), (["Ann"], [2]), (["Ann"], [2, 3])]
)
def test_an_event_cannot_be_claimed_nor_the_radio_from_a_things_hand(things, slots):
    game = Outpost(things=things)
    game.to_the_move()
    game.deal("Ann", "wait", "radio", "axe")
    refusal(game, "Ann", "equip", slots=slots, who="windows")


# Empty seats.


def test_a_skipped_player_plays_a_card_and_keeps_his_characters():
    game = Outpost(Ann=["blair"])
    game.table("skip")
    assert (game.state.middle, game.hand("Ann").characters) == (["extinguisher"], ["blair"])
    assert game.asked() == "roll"


def test_a_skipped_human_never_plays_a_card_that_he_had_to_discard():
    game = Outpost()
    game.deal("Ann", *FOR_THINGS_ONLY, "saucer")
    game.table("skip")
    assert len(game.state.middle) == 1
    assert not set(game.state.middle) & set(FOR_THINGS_ONLY)


def test_a_skipped_thing_plays_the_underwear_that_he_owes():
    game = with_a_turned_man("axe", "radio", "underwear")
    game.table("skip")
    assert game.state.middle == ["underwear"]


def test_a_skipped_thing_turns_nobody():
    game = Outpost(things=["Ann"], Ann=["blair"])
    mark(game, "missing", "blair")
    game.melt("contamination")
    game.table("isolated")
    game.table("skip")
    assert (game.state.turned, game.asked()) == ([], "pass")


def after_the_bot(game, name, seed):
    return bots.move(GAME, game.match, game.seat(name), Chance(seed))[2].match.position.state


def test_a_bot_mostly_plays_sometimes_discards_and_keeps_its_characters():
    game = Outpost(Ann=["blair", "nauls"])
    states = [after_the_bot(game, "Ann", seed) for seed in range(60)]
    assert 30 < sum(len(state.middle) for state in states) < 60
    assert all(len(state.hands[0].cards) == 4 for state in states)
    assert all(state.hands[0].characters == ["blair", "nauls"] for state in states)


def test_a_bot_does_its_duty():
    human, thing = Outpost(), with_a_turned_man("underwear")
    human.deal("Ann", "axe", "contamination")
    for seed in range(10):
        assert after_the_bot(human, "Ann", seed).deck[0] == "contamination"
        assert after_the_bot(thing, "Ann", seed).middle == ["underwear"]


def test_a_thing_bot_turns_whom_it_can_and_never_shows_itself_by_a_claim():
    game = Outpost(things=["Cy"], Cy=["blair", "nauls"])
    mark(game, "missing", "blair", "nauls")
    game.melt("contamination", "despair")
    game.table("isolated")
    for name in ("Ann", "Bob"):
        game.tap(name, "turn", answer="no")
    assert all(after_the_bot(game, "Cy", n).turned == ["blair", "nauls"] for n in range(10))

    game.tap("Cy", "turn", answer="no")
    game.table("despair", [6], who="fuchs")
    for name in ("Ann", "Bob"):
        game.tap(name, "claim", answer="no")
    fuchs = [after_the_bot(game, "Cy", n).public.characters["fuchs"] for n in range(10)]
    assert {each.master for each in fuchs} == {None}


def test_a_bot_with_an_empty_hand_keeps_its_characters():
    game = Outpost(Bob=["blair", "nauls", "garry"])
    game.to_the_move()
    game.state.deck.clear()
    game.end_turn()
    after = [bots.move(GAME, game.match, 1, Chance(n))[2].match.position.state for n in range(200)]
    assert sum(len(state.hands[1].characters) < 3 for state in after) == 0


def test_a_man_who_is_exposed_but_was_never_turned_does_not_force_the_underwear():
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.expose("blair", "chest-maw", claimed_by="Ann")
    game.deal("Ann", "underwear")
    assert game.secrets("Ann").cards[0].ways == ("discard",)


def test_a_real_die_moves_and_melts_down_as_the_apps_would_and_a_slip_can_be_undone():
    game = Outpost()
    game.play_unseen(*["gasoline"] * 5)
    game.tap("Ann", "card", slot=1, to="discard")
    game.table("real-die", die=2)
    assert (game.view.die, game.asked()) == (2, "pass")
    game.table("undo")
    game.table("real-die", die=1)
    assert game.asked() == "meltdown"


def test_the_hand_says_what_was_drawn_and_says_once_that_it_changed_your_side():
    game = Outpost()
    game.deal("Bob", "rifle", "tools", "axe", "knife")
    game.stack("thing", "keys")
    game.end_turn()
    assert (game.say(game.secrets("Bob").drew), game.secrets("Bob").changed) == (
        "Thing, Keys",
        True,
    )
    game.pass_turns(3)
    assert (game.secrets("Bob").thing, game.secrets("Bob").changed) == (True, False)


def test_a_spare_thing_card_or_a_character_goes_by_the_same_form_as_any_other_card():
    game = Outpost(things=["Ann"], Ann=["blair", "garry", "nauls"])
    game.hand("Ann").things += 1
    game.state.turned.append("blair")
    spare = questions(GAME, game.match, 0)[0].prompt.menu[-1].buttons
    assert [game.say(each.words) for each in spare] == [
        "Discard: Thing",
        *("Play: Garry", "Discard: Garry", "Play: Nauls", "Discard: Nauls"),
    ]
    game.tap("Ann", "card", slot=6, to="discard")
    assert (game.state.deck[0], game.hand("Ann").things) == ("thing", 1)
    game.pass_turns(3)
    game.tap("Ann", "card", slot=7, to="middle")
    assert (game.state.middle, game.hand("Ann").characters) == (["nauls"], ["blair", "garry"])
