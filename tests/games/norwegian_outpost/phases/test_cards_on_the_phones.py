import pytest

from companion.engine.refusal import Refusal
from companion.games.norwegian_outpost.data import Action, Room
from tests.games.norwegian_outpost.thule import CREW, TABLET, Thule

APART = ("armory", "kitchen", "warehouse", "laboratory", "radio", "boiler", "generator", "helipad")


def phones(*names, npcs=(), **settings):
    game = Thule(*names, cards="phones", **settings)
    game.state.public.npc_rooms = [Room(room) for room in npcs]
    return game


def spread_out(game):
    return game.move(**dict(zip(game.names, APART, strict=False))).tap(TABLET, "arrivals")


def places(game, holding):
    return [game.say(place.name) for place in game.view.places if getattr(place, holding)]


@pytest.mark.parametrize(("base", "hand"), [([], 3), (["hungry"], 2)])
def test_hands_fill_to_three_or_to_two_when_hungry(base, hand):
    game = phones().hold("Sam").tap(TABLET, "upkeep", base=base)
    assert len(game.secrets("Sam").cards) == hand


def test_a_player_hands_in_the_card_they_choose():
    game = phones().hold("Sam", "use", "sabotage", "repair").tap(TABLET, "upkeep")
    game.tap("Sam", "move", room="radio", card=2)
    assert game.secrets("Sam").cards == ("use", "repair")
    assert game.state.pile == ["sabotage"]


def test_in_the_dark_the_card_is_taken_at_random():
    game = phones().hold("Sam", "use", "sabotage", "repair").tap(TABLET, "upkeep", base=["dark"])
    assert [field.name for field in game.question("Sam", "move").prompt.fields] == ["room"]
    game.tap("Sam", "move", room="radio", chance=[2])
    assert game.lines("Sam") == ["You handed in: Repair."]


def test_only_kate_may_swap_a_card_and_only_once_a_round():
    game = phones("Kate", "Sam", "Lars", "Derek").hold("Kate", "sabotage", "use", "use")
    game.tap(TABLET, "upkeep").state.deck[0] = Action.REPAIR
    assert "swap" not in game.keys("Sam")
    assert game.tap("Kate", "swap", card=1).secrets("Kate").cards == ("use", "use", "repair")
    assert "swap" not in game.keys("Kate")
    assert "swap" in game.next_round().tap(TABLET, "upkeep").keys("Kate")


def test_those_who_rest_give_no_card_meet_nobody_and_do_not_act():
    game = phones().move(Sam="radio").tap(TABLET, "arrivals")
    assert game.waiting() == []
    assert len(game.secrets("Peder").cards) == 3
    assert game.tap(TABLET, "turn").options(TABLET, "assign") == ["Sam"]


def test_when_everyone_rests_there_is_no_pile():
    assert "actions" in phones().move().tap(TABLET, "arrivals").keys(TABLET)


def test_the_app_finds_who_shares_a_room():
    game = phones().move(Sam="radio", Peder="radio", Jonas="boiler").tap(TABLET, "arrivals")
    assert game.waiting() == ["Sam", "Peder"]


def test_a_wrong_room_can_be_corrected_before_the_check():
    game = phones().move(Sam="radio", Peder="radio", Jonas="boiler")
    game.tap(TABLET, "correct-room", who="Peder", room="boiler").tap(TABLET, "arrivals")
    assert game.waiting() == ["Peder", "Jonas"]


def test_a_room_with_no_location_card_can_still_be_entered():
    game = phones(locations="armory kitchen warehouse laboratory radio").move(Sam="garage")
    assert game.leave("snow-cat", "Sam").fate("Sam") == "escaped"


def test_five_players_make_a_pile_of_six_and_stopping_at_two_discards_four_unseen():
    game = spread_out(phones(*CREW[:5]))
    assert game.say(game.question(TABLET, "turn").prompt.title) == "6 cards in the pile"
    assert "stop" not in game.keys(TABLET)
    for _card in range(2):
        game.tap(TABLET, "turn").tap(TABLET, "assign")
    assert game.tap(TABLET, "stop").lines()[-1] == "Cards discarded unseen: 4."
    assert sum("turns a card" in line for line in game.lines()) == 2


def test_a_character_acts_once_so_the_last_card_is_never_seen():
    game = spread_out(phones())
    for acted, name in enumerate(game.names):
        assert game.tap(TABLET, "turn").options(TABLET, "assign") == list(game.names[acted:])
        game.tap(TABLET, "assign", who=name)
    assert game.lines()[-1] == "Cards discarded unseen: 1."


def test_a_new_leader_goes_on_with_the_same_pile():
    game = spread_out(phones(aliens=["Sam"]))
    pile = list(game.state.pile)
    game.expose("Sam")
    assert game.question(TABLET, "turn").prompt.meant_for == game.seat("Juliette")
    assert game.state.pile == pile


@pytest.mark.parametrize(
    ("name", "room", "card", "reminder"),
    [
        ("Sam", "armory", "use", "take 3 cards, keep 1"),
        ("Juliette", "kitchen", "use", "1 Food"),
        ("Peder", "warehouse", "use", "take 3 cards, keep 1"),
        ("Jonas", "boiler", "repair", "2 Damage"),
        ("Lars", "weather-station", "use", "two rolls"),
        ("Sander", "laboratory", "use", "1 extra Lab Token"),
        ("Sam", "warehouse", "use", None),
        ("Sam", "armory", "repair", None),
        ("Jonas", "boiler", "use", None),
        ("Kate", "radio", "use", None),
    ],
)
def test_an_ability_is_recalled_for_its_own_card_and_room(name, room, card, reminder):
    game = phones(*CREW).move(**{name: room}).tap(TABLET, "arrivals")
    game.state.pile[0] = Action(card)
    game.tap(TABLET, "turn").tap(TABLET, "assign", who=name)
    told = [line for line in game.lines() if "has an ability" in line]
    assert [reminder in line for line in told] == ([True] if reminder else [])


def test_any_player_may_draw_or_discard_for_a_card_effect_and_it_is_logged():
    game = phones().tap("Sam", "draw").tap("Peder", "discard")
    assert (len(game.secrets("Sam").cards), len(game.secrets("Peder").cards)) == (4, 2)
    assert game.lines() == ["Sam drew an Action Card.", "Peder discarded an Action Card."]


def test_the_smallest_deck_lasts_even_if_everyone_draws_all_they_may():
    game = phones(use="7", repair="7", sabotage="7")
    for _round in range(3):
        game.move(**dict(zip(game.names, APART, strict=False)))
        for name in game.names:
            while "draw" in game.keys(name):
                game.tap(name, "draw")
        game.go_on_to("turn")
        assert len(game.state.pile) == 5
        game.next_round()


def test_npcs_first_appear_when_round_one_ends_each_in_a_room_of_its_own():
    game = phones()
    assert places(game.go_on_to("round-end"), "npc") == []
    game.next_round()
    assert len(places(game, "npc")) == 4
    assert len(game.view.places) == 5


def test_two_characters_lock_an_npc_in_the_shack_and_nobody_draws_from_the_bag():
    game = phones(npcs=["radio", "boiler"]).move(Sam="radio", Peder="radio")
    assert game.options(TABLET, "arrivals") == ["Radio"]
    game.tap(TABLET, "arrivals").tap("Sam", "offer").tap("Peder", "offer")
    assert (game.view.shack, places(game, "npc")) == (1, ["Boiler"])
    assert len(game.look("Sam").tokens) == 1


def test_an_npc_is_not_caught_by_a_meeting_that_is_called_off():
    game = phones(npcs=["radio"]).move(Sam="radio", Peder="radio").tap(TABLET, "arrivals")
    game.tap("Peder", "call-off").tap(TABLET, "correct-room", who="Peder", room="boiler")
    assert "bag" in game.tap(TABLET, "arrivals").keys("Sam")
    assert game.view.shack == 0


def draw_rooms(shack, *cards):
    game = phones().go_on_to("round-end").tap(TABLET, "fix", shack=shack)
    deck, draws = [*game.state.public.locations, "shack"], []
    for card in cards:
        draws.append(deck.index(card))
        deck.remove(card)
    return game.tap(TABLET, "round-end", chance=draws)


def test_the_shack_card_drawn_for_the_leader_token_frees_the_npcs_and_the_token_comes_last():
    game = draw_rooms(2, "kitchen", "armory", "shack", "laboratory", "warehouse", "radio")
    assert places(game, "npc") == ["Armory", "Kitchen", "Warehouse", "Laboratory"]
    assert places(game, "token") == ["Radio"]
    assert (game.view.shack, game.view.dog_to_go) == (0, 7)
    # Nobody is in the Shack now, so its card is out and ten are drawn from.
    sizes = []
    game.go_on_to("round-end").chance.below = lambda limit: sizes.append(limit) or 0
    game.tap(TABLET, "round-end")
    assert sizes == [10, 9, 8, 7, 6]


def test_the_shack_card_drawn_for_an_npc_frees_the_others():
    game = draw_rooms(3, "shack", "kitchen", "armory", "boiler", "garage", "radio")
    assert (len(places(game, "npc")), places(game, "token")) == (4, ["Radio"])


def test_npcs_stay_in_the_shack_until_its_card_is_drawn():
    game = draw_rooms(3, "kitchen", "radio")
    assert (game.view.shack, places(game, "npc")) == (3, ["Kitchen"])


def exposed(strength=3, **settings):
    return phones(**settings).expose("Jonas", strength).tap(TABLET, "upkeep")


def test_the_exposed_alien_places_before_anyone_moves_and_within_its_strength():
    game = exposed()
    assert game.waiting() == ["Jonas"]
    with pytest.raises(Refusal):
        game.place("Jonas", {"radio": 2, "boiler": 2})
    assert "move" in game.place("Jonas", {"radio": 2, "boiler": 1}).keys("Sam")


def test_the_exposed_alien_has_no_hand_and_cannot_place_on_the_shack_or_the_dormitory():
    game = exposed()
    rooms = {field.name for field in game.question("Jonas", "ambush").prompt.fields}
    assert len(rooms) == 10
    assert not rooms & {"shack", "dormitory"}
    assert game.secrets("Jonas").cards == ()


def test_moves_and_contagion_come_first_then_the_attack_then_the_pile():
    game = exposed().place("Jonas", {"radio": 2}).move(Sam="boiler", Peder="boiler")
    assert places(game.tap(TABLET, "arrivals"), "strength") == []
    assert places(game.tap(TABLET, "skip"), "strength") == ["Radio"]
    assert "turn" not in game.keys(TABLET)
    assert "turn" in game.tap(TABLET, "fight").keys(TABLET)


def test_the_table_enters_who_was_lost_to_the_attack_and_the_new_strength():
    game = exposed(npcs=["boiler", "armory"]).place("Jonas", {"radio": 2, "boiler": 1})
    game.move(Sam="radio", Peder="kitchen").tap(TABLET, "arrivals")
    assert game.options(TABLET, "fight", 0) == ["Sam"]
    game.tap(TABLET, "fight", assimilated=["Sam"], npcs=["boiler"], strength=5)
    assert (game.fate("Sam"), game.view.strength) == ("dead", 5)
    assert len(places(game.next_round(), "npc")) == 3


def test_an_alien_left_with_no_strength_is_dead_and_play_goes_on():
    game = exposed().place("Jonas", {"radio": 3}).move(Sam="radio").tap(TABLET, "arrivals")
    game.tap(TABLET, "fight", strength=0)
    assert (game.fate("Jonas"), game.over) == ("dead", False)
    assert "move" in game.next_round().tap(TABLET, "upkeep").keys("Sam")
