"""The rules that the worked examples leave out."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.questions import outcome
from companion.engine.refusal import Refusal
from tests.games.nechto.base import GAME, Base


def at(place, *names, **settings):
    game = Base(**settings)
    game.put(place, *names)
    return game


def armed(*names, **settings):
    game = Base(**settings)
    for name in names:
        game.give(name, "gun")
    return game


def fuelled(*crew, **settings):
    game = at("hangar", *crew, **settings)
    game.state.helicopter.tank, game.state.public.clear = 2, True
    return game


@pytest.mark.parametrize("players", range(4, 13))
def test_all_begin_warm_in_the_quarters_in_a_storm_with_one_card_and_one_of_them_the_thing(players):
    state = moves.start(GAME, players, {}, Chance(players)).match.position.state
    assert sorted(each.status for each in state.people) == ["healthy"] * (players - 1) + ["thing"]
    assert {(each.place, len(each.items)) for each in state.people} == {("quarters", 1)}
    assert (state.public.temperature, state.public.clear, state.fuel, state.food) == (
        20,
        False,
        15,
        10,
    )


@pytest.mark.parametrize(
    ("die", "card"),
    [
        *((1, "Attack +1"), (2, "Attack +2"), (3, "Attack +3")),
        *((4, "Defence 1"), (5, "Defence 2"), (6, "Defence 3")),
        *((7, "Repair 1"), (8, "Repair 2"), (9, "Tracking 1"), (10, "Tracking 2")),
    ],
)
def test_every_second_turn_brings_a_card_by_the_die_to_all_but_a_revealed_thing(die, card):
    game = Base(things=["Gleb", "Dima"])
    game.act(Dima=("attack", "Anna"))
    assert game.kit("Anna") == []
    game.act(cards=die)
    assert [game.kit(name) for name in ("Anna", "Gleb", "Dima")] == [[card], [card], []]


def test_a_second_wound_kills_and_a_gun_is_gone_after_three_shots():
    game = armed("Anna")
    for die in (3, 4, 10):
        assert "Boris" in game.living
        game.act(Anna=("shoot", "Boris"), dice={"Anna": die})
    assert ("Boris" in game.living, game.kit("Anna")) == (False, ["Defence 1"])


@pytest.mark.parametrize(
    ("dice", "until"), [([7], 0), ([4, 7], 4), ([8], 2), ([9], 3), ([10], 4), ([10, 8], 4)]
)
def test_two_wounds_or_a_high_roll_paralyse_a_thing_and_the_later_end_stands(dice, until):
    game = armed("Anna")
    for die in dice:
        game.act(Anna=("shoot", "Dima"), dice={"Anna": die})
    assert game["Dima"].paralysed_until == until


def test_a_things_counterattack_can_kill_and_costs_it_its_own_order():
    game = armed("Anna")
    game.act(Anna=("shoot", "Dima"), Dima=("infect", "Boris"), dice={"Anna": 5}, claws={"Dima": 3})
    assert ("Anna" in game.living, game["Boris"].status) == (False, "healthy")


def test_a_hidden_things_defence_counts_against_the_revealing_shot_only():
    game = armed("Anna", "Boris")
    game.give("Dima", "defence", 3)
    shots = dict.fromkeys(("Anna", "Boris"), ("shoot", "Dima"))
    game.act(**shots, Dima={"deed": "wait", "card": 1}, dice={"Anna": 8, "Boris": 8})
    assert (game["Dima"].gashes, game["Dima"].paralysed_until) == (1, 2)


def test_a_revealed_thing_loses_what_it_carried_and_can_take_nothing_but_can_still_sabotage():
    game = at("fuel-store", "Anna", "Dima")
    game.give("Dima", "gun")
    game.act(Dima=("attack", "Anna"))
    deeds = game.secrets("Dima").here.deeds
    assert (game.kit("Dima"), "take-fuel" in deeds, "spoil" in deeds) == ([], False, True)


def test_burning_the_last_thing_wins_for_the_healthy_and_a_second_burner_keeps_his_fuel():
    game = armed("Anna")
    game.give("Boris", "fuel")
    game.give("Vera", "fuel")
    game.act(Anna=("shoot", "Dima"), dice={"Anna": 8})
    game.act(Boris=("burn", "Dima"), Vera=("burn", "Dima"))
    assert (game.winners, game.kit("Boris"), game.kit("Vera")) == (
        list(game.names[:4]),
        [],
        ["Fuel"],
    )


def test_somebody_who_is_killed_first_does_not_get_to_act():
    game = at("armoury", "Anna", "Dima")
    game.act(Anna="take-gun", Dima=("attack", "Anna"), dice={"Dima": 3})
    assert game["Anna"].items == []


def test_blood_needs_consent_which_stands_until_it_is_withdrawn():
    game = Base()
    game.act(Anna=("draw", "Boris"))
    assert game.report("Anna") == ["Boris would not give you blood."]
    game.act(Boris={"deed": "wait", "consent": "Anna"})
    game.act(Anna="repeat")
    game.act(Anna=("draw", "Boris"))
    assert game["Anna"].sample.turn == 4
    game.act(Anna="repeat", Boris={"deed": "wait", "consent": []})
    assert game["Anna"].sample.turn == 4


def test_an_incubator_is_human_for_bullets_and_cold_and_a_thing_is_not():
    game = armed("Anna")
    game.move(Vera="mast", Gleb="ridge", Dima="ridge")
    game.act(Dima=("infect", "Gleb"))
    game.move(Vera="drifts")
    game.wait(2)
    assert game.living == ["Anna", "Boris", "Dima"]


def test_going_indoors_resets_the_count_of_turns_outdoors():
    game = Base()
    for place in ("ridge", "stay", "lab", "ridge", "stay"):
        game.move(Anna=place)
        game.act()
    assert "Anna" in game.living


@pytest.mark.parametrize(
    ("turns", "lit"),
    [
        ([["break"], [], ["break"]], True),
        ([["break"], ["break"]], False),
        ([["break", "break"]], False),
        ([["switch-off", "switch-on"]], False),
        ([["switch-off"], ["switch-off", "switch-on"]], True),
        ([["switch-off"], ["switch-on", "break", "break"]], False),
        ([["break", "break"], ["switch-on"]], False),
        ([["break", "break"], ["repair", "repair"]], False),
        ([["break", "break"], ["repair"], [], ["repair", "repair"]], True),
    ],
)
def test_work_on_the_generator_adds_up_and_clashes_one_way_only(turns, lit):
    game = at("generator", "Anna", "Boris", "Vera")
    for deeds in turns:
        game.act(**dict(zip(game.names, deeds, strict=False)))
    assert game.view.lit is lit


def test_the_last_unit_of_fuel_goes_to_one_player_and_nobody_carries_two():
    game = at("fuel-store", "Anna", "Boris")
    game.state.fuel = 1
    game.act(Anna="take-fuel", Boris="take-fuel")
    assert (game.kit("Anna"), game.kit("Boris"), game.state.fuel) == (["Fuel"], [], 0)
    game.state.fuel = 5
    assert "take-fuel" not in game.secrets("Anna").here.deeds


def test_only_those_who_order_take_off_twice_in_a_row_fly_and_play_goes_on():
    game = fuelled("Anna", "Boris", "Vera")
    game.act(Anna="launch", Boris="launch")
    game.act(Anna="repeat", Vera="launch")
    assert (game.living, game.winners) == (["Boris", "Vera", "Gleb", "Dima"], None)
    assert "launch" not in game.secrets("Vera").here.deeds


def test_a_helicopter_with_half_a_tank_stays_on_the_ground():
    game = fuelled("Anna")
    game.state.helicopter.tank = 1
    for _turn in range(2):
        game.act(Anna="launch")
    assert game.report("Anna") == ["Your order came to nothing: Take off."]


@pytest.mark.parametrize(("wreckers", "flies"), [(["Dima"], True), (["Boris", "Dima"], False)])
def test_three_of_work_wreck_the_helicopter_and_that_beats_a_launch(wreckers, flies):
    game = fuelled("Anna", "Boris", "Dima")
    game.act(Anna="launch", Dima="wreck")
    game.act(Anna="launch", **dict.fromkeys(wreckers, "wreck"))
    assert ("Anna" not in game.living) is flies


def test_a_healthy_flyer_wins_beside_the_thing_that_overruns_the_rest():
    game = fuelled("Anna", players=4)
    game.act(Anna="launch", Gleb=("attack", "Boris"), dice={"Gleb": 3})
    game.act(Anna="launch", Gleb=("infect", "Vera"))
    assert (game.view.ending, game.winners) == ("overrun", ["Anna", "Vera", "Gleb"])


def test_wrecking_adds_up_across_idle_turns():
    game = at("hangar", "Dima")
    for wrecked in (False, False, True):
        game.act(Dima="wreck")
        game.act()
        assert game.state.helicopter.wrecked is wrecked


def anna_has_flown():
    game = fuelled("Anna")
    game.act(Anna="launch")
    game.act(Anna="launch")
    return game


@pytest.mark.parametrize(
    ("result", "winners"),
    [
        ("thing", ["Anna", "Dima"]),
        ("nobody", ["Anna"]),
        ("draw", ["Anna"]),
        ("healthy", ["Anna", "Boris", "Vera", "Gleb"]),
    ],
)
def test_a_healthy_flyer_wins_however_the_table_ends_the_game(result, winners):
    game = anna_has_flown()
    game.tap(None, "end", result=result)
    assert game.winners == winners


def test_when_time_is_called_a_healthy_flyer_wins_and_the_rest_draw():
    game = anna_has_flown()
    game.match = moves.call_time(GAME, game.match, Chance(0)).match
    game.act()
    assert [each.result for each in outcome(GAME, game.match).seats] == ["win", *["draw"] * 4]


def test_an_incubator_who_flies_out_wins_for_the_thing():
    game = fuelled("Anna", "Dima")
    game.act(Anna="launch", Dima=("infect", "Anna"))
    game.act(Anna="launch")
    assert (game.view.ending, game.winners) == ("thing-flew", ["Anna", "Dima"])


def test_a_crash_with_everybody_aboard_leaves_no_winner():
    game = fuelled("Anna", "Boris", "Vera", "Gleb", players=4)
    game.state.public.clear = False
    for _turn in range(2):
        game.act(**dict.fromkeys(game.names, "launch"))
    assert (game.view.ending, game.winners) == ("nobody-lives", [])


def test_the_meal_rate_is_a_setting():
    game = Base(meal=2)
    game.wait(6)
    assert game.state.food == 7


def laden():
    game = at("armoury", "Anna")
    for kit in ("attack", "fuel", "repair"):
        game.give("Anna", kit)
    return game


def test_full_slots_take_a_gun_only_if_something_is_dropped():
    game = laden()
    with pytest.raises(Refusal):
        game.act(Anna="take-gun")
    game.act(Anna={"deed": "take-gun", "drop": 1})
    assert game.kit("Anna") == ["Fuel", "Repair 1", "Gun, shots: 3"]


@pytest.mark.parametrize(("drop", "kept"), [([], ["Fuel"]), ([2, 3], ["Attack +1"])])
def test_the_wounded_keep_one_item_and_lose_cards_first_unless_they_choose(drop, kept):
    game = laden()
    game["Anna"].wounded = True
    game.move(Anna={"place": "stay", "drop": drop})
    assert game.kit("Anna") == kept


def test_tracking_is_spent_only_if_he_leaves_and_is_then_the_turns_one_card():
    game = Base()
    game.give("Anna", "tracking")
    game.give("Anna", "defence")
    game.move(Anna={"place": "stay", "track": "Boris"})
    game.act()
    assert game.kit("Anna") == ["Tracking 1", "Defence 1"]
    game.move(Anna={"place": "stay", "track": "Boris"}, Boris="lab")
    with pytest.raises(Refusal):
        game.tap("Anna", "act", deed="wait", card=1)


def test_a_card_that_does_not_go_with_the_order_is_kept():
    game = Base()
    game.give("Anna", "attack", 2)
    game.act(Anna={"deed": "wait", "card": 1})
    assert game.kit("Anna") == ["Attack +2"]


@pytest.mark.parametrize("fields", [{"card": 2}, {"card": 4}, {"drop": 4}, {"deed": "draw"}])
def test_an_item_that_is_no_card_an_empty_slot_or_a_missing_target_is_refused(fields):
    game = laden()
    game.move()
    with pytest.raises(Refusal):
        game.tap("Anna", "act", **fields)


def test_forcing_the_lock_makes_missing_orders_stay_and_wait_and_names_nobody():
    game = Base()
    game["Boris"].consent = [0]
    game.tap("Anna", "move", place="lab")
    game.tap(None, "skip")
    game.tap(None, "skip", Chance(0))
    assert [game[name].place for name in ("Anna", "Boris")] == ["lab", "quarters"]
    assert (game["Boris"].consent, game.view.turn) == ([0], 2)
    assert not any(name in line for name in game.names for line in game.lines())


def test_changing_an_order_keeps_its_card_and_a_withdrawn_consent_and_shows_what_is_in():
    game = Base()
    game.give("Anna", "defence", 3)
    game["Anna"].consent = [4]
    game.move()
    game.tap("Anna", "act", deed="draw", target="Boris", card=1, consent=[])
    assert [game.say(each) for each in game.questions("Anna")[0].prompt.given] == [
        "Draw blood",
        "Boris",
    ]
    game.act(Dima=("needle", "Anna"))
    assert (game["Anna"].status, game.kit("Anna")) == ("healthy", [])


def test_whoever_misses_the_clock_is_told_and_can_still_repeat():
    game = at("food-store", "Anna")
    game.act(Anna="spoil")
    for _phase in range(2):
        game.tap(None, "skip", Chance(0))
        assert game.report("Anna") == ["Your order did not come in time, so you did nothing."]
    game.act(Anna="repeat")
    assert game.state.food == 8


@pytest.mark.parametrize("deed", ["switch-on", "repair"])
def test_work_that_a_running_generator_does_not_need_is_not_suggested_and_comes_to_nothing(deed):
    game = at("generator", "Anna")
    assert deed not in game.secrets("Anna").here.deeds
    game.act(Anna=deed)
    assert game.report("Anna")[-1].startswith("Your order came to nothing")


@pytest.mark.parametrize(
    ("place", "deed", "told"),
    [
        ("generator", "break", "Keep at it without a pause. Work still to do: 1."),
        ("hangar", "wreck", "The damage stays. Work still to do: 2."),
    ],
)
def test_a_saboteur_is_told_how_much_work_is_left(place, deed, told):
    game = at(place, "Anna", "Dima")
    game.act(Dima=deed)
    assert game.report("Dima")[1:] == [told]
    assert game.report("Anna")[1:] == []


def test_the_first_turn_of_a_take_off_says_that_it_needs_another():
    game = fuelled("Anna", "Boris")
    game.act(Anna="launch")
    assert game.report("Boris") == ["Preparing to take off: Anna."]
    assert [game.say(each) for each in game.secrets("Anna").states] == [
        "ready: take off again to leave"
    ]


def test_an_order_cannot_drop_what_it_needs():
    game = armed("Anna")
    game.move()
    with pytest.raises(Refusal):
        game.tap("Anna", "act", deed="shoot", target="Boris", drop=1)


def test_tracking_uses_the_best_card_even_if_it_was_to_be_dropped():
    game = Base()
    game.give("Anna", "tracking", 1)
    game.give("Anna", "tracking", 2)
    game.move(Anna={"place": "stay", "track": "Boris", "drop": 2}, Boris="lab")
    assert (len(game["Anna"].report[1].places), game.kit("Anna")) == (6, ["Tracking 1"])


def test_claws_do_nothing_to_another_thing():
    game = Base(things=["Gleb", "Dima"])
    game.act(Dima=("attack", "Gleb"), dice={"Dima": 10})
    assert "Gleb" in game.living


def test_a_players_own_log_gives_the_turn_of_each_line():
    game = Base()
    game.act(Dima=("infect", "Anna"))
    mine = [game.say(each.entry.words()) for each in game.log if each.reader == 0]
    assert mine == ["Turn 1: Dima infected Anna."]
