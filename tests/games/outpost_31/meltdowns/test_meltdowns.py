"""When a meltdown comes, and the cards that move counters and equipment."""

import pytest

from companion.games.outpost_31.components.cards import Suit, combinations, copies_of
from tests.games.outpost_31.outpost import Outpost
from tests.games.outpost_31.scenes import (
    SEVEN_DOGS,
    TWELVE,
    banner,
    bury,
    having,
    mark,
    melt_through,
    play_out,
)


def with_a_pile(players, cards, fixes=False):
    """Ann has discarded, and is to roll."""
    game = Outpost(players, fixes=fixes)
    game.play_unseen(*copies_of(Suit.CHARACTER)[:cards])
    game.tap("Ann", "card", slot=1, to="discard")
    return game


# When it comes.


@pytest.mark.parametrize("fixes", [False, True])
@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("die", [1, 3, 6])
def test_it_comes_when_the_die_and_the_players_are_fewer_than_the_cards(die, players, fixes):
    level, over = (with_a_pile(players, players + die + more, fixes) for more in (0, 1))
    for game in (level, over):
        game.table("roll", [die])
    assert (level.asked(), level.view.due) == ("pass", False)
    assert (over.asked(), over.view.due) == ("meltdown", True)


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("cards", [0, 4, 5, 7, 9, 10, 13, 15])
def test_the_tablet_shows_which_faces_would_set_it_off_now_and_after_one_more_card(players, cards):
    view = with_a_pile(players, cards).view
    assert view.faces == [die + players < cards for die in range(1, 7)]
    assert view.risk == sum(view.faces)
    assert view.next_risk == sum(die + players < cards + 1 for die in range(1, 7))


@pytest.mark.parametrize(
    ("fixes", "players", "cards", "then"),
    [
        (False, 3, 19, "pass"),
        (True, 3, 9, "pass"),
        (True, 3, 10, "meltdown"),
        (True, 6, 12, "pass"),
        (True, 6, 13, "meltdown"),
    ],
)
def test_not_rolling_avoids_it_except_under_the_fixes_at_seven_cards_over(
    fixes, players, cards, then
):
    game = with_a_pile(players, cards, fixes)
    game.table("stay")
    assert game.asked() == then


def test_characters_move_and_act_before_the_meltdown_that_the_roll_set_off():
    game = with_a_pile(3, 5)
    game.table("roll", [1])
    assert game.say(game.prompt("meltdown").title) == "Ann: move 1 area"
    game.do("windows", "vanish")
    assert game.asked() == "meltdown"


def test_afterwards_the_events_are_under_the_deck_and_the_same_turn_goes_on():
    game = Outpost()
    melt_through(game, "routine", "underwear", "blair")
    assert set(game.state.deck[:3]) == {"routine", "underwear", "blair"}
    assert (game.view.middle, game.state.middle) == (0, [])
    assert (game.on_turn, game.asked()) == ("Ann", "pass")


def test_seven_pairs_of_cards_combine_and_no_others():
    events = sorted(set(copies_of(Suit.EVENT)))
    pairs = [(a, b) for a in events for b in events if a < b]
    assert {pair: combinations(pair) for pair in pairs if combinations(pair)} == {
        ("humanity", "solitude"): ["tape"],
        ("despair", "shape"): ["death"],
        ("shape", "sterilization"): ["blood-sabotage"],
        ("despair", "sterilization"): ["equipment-sabotage"],
        ("despair", "humanity"): ["cabin-fever"],
        ("norwegian-dog", "shape"): ["dog-pack"],
        ("eternity", "wait"): ["storm-warning"],
    }


@pytest.mark.parametrize(
    ("left_out", "homecoming"),
    [
        ("wait", ["Normal Routine", "Back to their stations"]),
        ("routine", ["Back to their stations", "wait"]),
    ],
)
def test_with_the_events_all_at_once_the_effects_come_in_the_house_order(left_out, homecoming):
    game = Outpost()
    game.arm("windows", "radio")
    game.public.characters["garry"].saw_monster = True
    game.to_the_move()
    game.table("correct-camp", weather="clear", milestones=["autopsy"])
    game.end_turn()
    events = set(copies_of(Suit.EVENT)) - {"waste-of-time", left_out}
    cards = [e for e in events if not e.startswith("wheres")]
    game.melt(*cards, "wheres-blair", "wheres-nauls", "axe", "dog-test", "garry")
    titles = []
    while game.public.meltdown:
        key = game.asked("Ann")
        titles.append(game.say(game.prompt(key, "Ann").title) if key == "next" else key)
        if key == "turn":
            game.everyone(key)
        else:
            game.table(key, [1] * {"despair": 1, "cabin-fever": 12}.get(key, 0))
    assert titles == [
        *("equipment", "idea", "tape", "radio", *homecoming),
        *("solitude", "Where have they gone?", "Humanity", "isolated", "turn", "Death"),
        *("Shape", "pairs", "despair", "cabin-fever", "sabotage", "Dog Pack"),
    ]


# Equipment and characters.


@pytest.mark.parametrize(
    ("gear", "place"),
    [
        ("gasoline", "fuel-dump"),
        ("whiskey", "dining-room"),
        ("knife", "kitchen"),
        ("shotgun", "shack"),
        ("flamethrower", "workshop"),
    ],
)
def test_equipment_lands_at_its_first_place_and_stays_out_of_the_deck(gear, place):
    game = Outpost()
    game.melt(gear)
    in_the_deck = game.state.deck.count(gear)
    play_out(game)
    assert [(each.gear, each.place) for each in game.public.lying] == [(gear, place)]
    assert game.state.deck.count(gear) == in_the_deck


def test_a_man_who_stands_there_may_take_it_at_once_and_the_rest_waits_for_a_passer_by():
    game = Outpost()
    game.melt("knife", "rope")
    assert set(game.options("equipment", "taker-0")) == set(TWELVE)
    game.table("equipment", **{"taker-0": "nauls"})
    assert (game.gear("nauls"), len(game.public.lying)) == (["knife"], 1)
    game.do("clark", "pick-up")
    assert (game.gear("clark"), game.public.lying) == (["rope"], [])


def test_a_characters_card_sends_him_to_his_station_even_from_the_missing_box():
    game = Outpost()
    mark(game, "missing", "norris", "dog-2", "palmer")
    melt_through(game, "norris", "dog-2")
    assert having(game, "missing") == {"palmer", "stray"}
    assert "Norris goes back to: Sample Room." in game.lines()
    assert "Dog 2 goes back to: Kennels." in game.lines()


@pytest.mark.parametrize("card", ["norris", "routine"])
@pytest.mark.parametrize("condition", ["tied", "drugged", "out"])
def test_a_man_who_cannot_move_is_not_called_back(card, condition):
    game = Outpost()
    mark(game, condition, "norris")
    melt_through(game, card)
    assert "Not coming back: Norris." in game.lines()
    assert game.conditions("norris") == {condition}


def test_a_dead_mans_card_moves_nobody_and_leaves_play():
    game = Outpost()
    bury(game, "norris")
    assert melt_through(game, "norris") == []
    assert "norris" not in game.state.deck


def test_normal_routine_brings_back_all_the_missing_but_not_the_dead():
    game = Outpost()
    mark(game, "missing", "blair", "dog-1")
    bury(game, "nauls")
    melt_through(game, "routine")
    assert (having(game, "missing"), having(game, "dead")) == (set(), {"nauls"})


# Going Missing, and to bed.


@pytest.mark.parametrize("who", TWELVE)
def test_a_wheres_card_sends_its_man_missing(who):
    game = Outpost()
    melt_through(game, f"wheres-{who}")
    assert having(game, "missing") == {who, "stray"}


def test_the_dogs_wheres_card_takes_every_living_dog():
    game = Outpost()
    bury(game, "dog-7")
    melt_through(game, "routine", "wheres-dogs")
    assert having(game, "missing") == {*SEVEN_DOGS[:6], "stray"}


def test_wheres_outlasts_a_call_back_in_the_same_meltdown():
    game = Outpost()
    melt_through(game, "wheres-blair", "blair", "routine")
    assert having(game, "missing") == {"blair"}


def test_solitude_sends_missing_whoever_has_nobody_in_sight():
    game = Outpost()
    game.melt("solitude")
    game.table("solitude", isolated=["fuchs", "dog-3"])
    assert having(game, "missing") == {"fuchs", "dog-3", "stray"}


def test_wait_puts_to_sleep_everybody_on_the_map_who_is_away_from_his_station():
    game = Outpost()
    mark(game, "missing", "fuchs")
    game.melt("wait")
    game.table("wait", awake=["blair", *SEVEN_DOGS])
    assert having(game, "asleep") == set(TWELVE) - {"blair", "fuchs"}


def test_wait_does_not_ask_about_a_man_whom_his_card_has_just_sent_home():
    game = Outpost()
    game.melt("wait", "garry")
    game.table("next")
    assert "garry" not in game.options("wait", "awake")
    game.table("wait")
    assert (game.conditions("garry"), game.conditions("blair")) == (set(), {"asleep"})


def test_after_normal_routine_wait_asks_nothing():
    assert melt_through(Outpost(), "wait", "routine") == ["next"]


def test_eternity_with_wait_announces_one_blizzard():
    game = Outpost()
    melt_through(game, "eternity", "wait")
    assert [line for line in game.lines() if "blizzard" in line] == [
        "Storm Warning: the blizzard is put off until a round after the next meltdown."
    ]


def test_after_normal_routine_wait_finds_everybody_at_his_station():
    game = Outpost()
    melt_through(game, "wait", "routine")
    assert having(game, "asleep") == set()


@pytest.mark.parametrize(("bottle", "sleeps"), [([], False), (["wine"], True), (["whiskey"], True)])
def test_the_love_doll_keeps_a_man_awake_unless_he_has_a_bottle(bottle, sleeps):
    game = Outpost()
    game.arm("palmer", "love-doll", *bottle)
    melt_through(game, "wait")
    assert ("palmer" in having(game, "asleep")) is sleeps


# Cards that last.


def test_waste_of_time_stops_the_tools_until_everybody_has_had_another_turn():
    game = Outpost()
    game.arm("childs", "tools")
    melt_through(game, "waste-of-time")
    usable = []
    for _turn in range(5):
        usable.append("barricade" in game.deeds("childs"))
        game.end_turn()
    assert usable == [False, False, False, False, True]


def test_sterilization_allows_dynamite_up_to_the_next_meltdown():
    game = Outpost()
    game.arm("childs", "dynamite")
    assert "dynamite" not in game.deeds("childs")
    melt_through(game, "sterilization")
    game.pass_turns(4)
    assert "dynamite" in game.deeds("childs")
    melt_through(game, "underwear")
    assert "dynamite" not in game.deeds("childs")


def test_special_entrance_opens_the_vents_for_one_round():
    game = Outpost()
    melt_through(game, "special-entrance")
    game.pass_turns(3)
    assert banner(game) == ["Vents open: 1 turn"]
    game.end_turn()
    assert banner(game) == []


def test_shredded_underwear_is_only_evidence():
    game = Outpost()
    assert melt_through(game, "underwear") == []
    assert game.lines()[-1] == "Shredded Underwear: somebody has been turned."


def test_saucer_parts_stay_out_and_two_need_a_wrecked_vehicle_to_make_a_saucer():
    game = Outpost()
    melt_through(game, "saucer")
    melt_through(game, "saucer")
    assert "saucer" not in game.state.deck
    for wrecked, ready in ([], False), (["radio", "generator"], False), (["tractor"], True):
        game.table("correct-camp", wrecked=wrecked)
        assert ("The saucer is ready" in banner(game)) is ready


# Sabotage.


@pytest.mark.parametrize(("taker", "ruined"), [([], True), (["garry"], False)])
def test_the_blood_is_spoiled_unless_the_keys_are_in_a_mans_hand_by_then(taker, ruined):
    game = Outpost()
    game.melt("sterilization", "shape", "keys")
    game.table("equipment", **{"taker-0": taker})
    play_out(game)
    assert game.public.blood_ruined is ruined


def test_the_next_player_wrecks_one_of_the_five_machines_that_is_still_whole():
    game = Outpost()
    machines = {"tractor", "bulldozer", "helicopter", "radio", "generator"}
    for picker, machine in ("Bob", "radio"), ("Cy", "generator"):
        game.melt("sterilization", "despair")
        game.table("despair", [1])
        assert picker in game.say(game.prompt("sabotage").fields[0].label)
        assert set(game.options("sabotage", "machine")) == machines
        game.table("sabotage", machine=machine)
        machines.remove(machine)
        game.end_turn()
    assert game.public.wrecked == ["radio", "generator"]


def test_a_face_down_counter_that_is_called_back_is_named_by_its_number():
    game = Outpost()
    melt_through(game, "wheres-fuchs", "shape")
    before = len(game.lines())
    melt_through(game, "fuchs")
    assert "Face-down counter 1 is Fuchs." in game.lines()[before:]


def test_spoiled_blood_is_not_reported_as_saved():
    game = Outpost()
    melt_through(game, "sterilization", "shape")
    game.arm("garry", "keys")
    melt_through(game, "sterilization", "shape")
    assert not any("Sabotage fails" in line for line in game.lines())


def test_deaths_victim_is_found_dead_when_his_own_card_calls_him_back():
    game = Outpost()
    mark(game, "missing", "fuchs", "nauls")
    melt_through(game, "shape", "despair")
    melt_through(game, "fuchs")
    assert game.lines()[-2:] == ["Face-down counter 1 is Fuchs.", "Fuchs is dead."]
