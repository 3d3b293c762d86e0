import pytest

from companion.engine import moves
from companion.engine.refusal import Refusal
from tests.games.norwegian_outpost.thule import CREW, GAME, TABLET, Thule

HELICOPTERS = ("base-helicopter", "rescue-helicopter")
VEHICLES = ("snow-cat", *HELICOPTERS)


def sam_has_escaped(**settings):
    """Of six, Lars and Sander are hidden Aliens."""
    return Thule(*CREW[:6], aliens=["Lars", "Sander"], **settings).leave("snow-cat", "Sam")


@pytest.mark.parametrize("vehicle", VEHICLES)
@pytest.mark.parametrize("aboard", [["Sam"], ["Sam", "Peder"]])
def test_humans_who_leave_others_behind_have_won_and_the_game_goes_on(vehicle, aboard):
    game = Thule().leave(vehicle, *aboard)
    assert not game.over
    assert [name for name in game.names if game.fate(name) == "escaped"] == aboard
    assert game.tap(TABLET, "frozen").winners() == [*aboard, "Jonas"]


def test_when_the_last_humans_escape_the_humans_win_and_the_aliens_lose():
    game = sam_has_escaped().leave("base-helicopter", "Juliette", "Peder", "Jonas")
    assert game.winners() == ["Sam", "Juliette", "Peder", "Jonas"]
    assert "Every surviving Human is away" in game.say(game.view.ending)


@pytest.mark.parametrize("vehicle", HELICOPTERS)
@pytest.mark.parametrize("aboard", [["Lars"], ["Lars", "Sander"], ["Juliette", "Lars"]])
def test_an_alien_in_a_helicopter_wins_for_all_aliens_and_earlier_escapees(vehicle, aboard):
    assert sam_has_escaped().leave(vehicle, *aboard).winners() == ["Sam", "Lars", "Sander"]


@pytest.mark.parametrize("aboard", [["Juliette", "Lars"], ["Lars", "Juliette"]])
def test_an_alien_in_a_snow_cat_with_a_human_wins_whoever_drives(aboard):
    assert sam_has_escaped().leave("snow-cat", *aboard).winners() == ["Sam", "Lars", "Sander"]


@pytest.mark.parametrize("aboard", [["Lars"], ["Lars", "Sander"]])
def test_aliens_alone_in_a_snow_cat_drive_to_the_ufo(aboard):
    game = sam_has_escaped().leave("snow-cat", *aboard)
    assert (game.view.stage, game.over) == ("ufo", False)


def red_and_green(green):
    """Sam is Human, has Keys and a Use card, and shares the Snow Cat's room with Peder."""
    game = Thule(cards="phones", aliens=["Peder"] if green == "alien" else ["Jonas"])
    return game.move(Sam="garage", Peder="garage", Juliette="radio").go_on_to("actions")


@pytest.mark.parametrize("green", ["human", "alien"])
def test_a_driver_may_leave_a_companion_behind_whose_role_stays_hidden(green):
    game = red_and_green(green).leave("snow-cat", "Sam")
    assert (game.fate("Sam"), game.over) == ("escaped", False)
    assert [game.say(card.name) for card in game.view.shown] == ["Sam"]


def test_a_companion_who_is_taken_along_shows_their_role_and_an_alien_beats_the_humans():
    game = red_and_green("alien").leave("snow-cat", "Sam", "Peder")
    assert "Peder shows their role: Alien." in game.lines()
    assert game.winners() == ["Peder"]
    assert red_and_green("human").leave("snow-cat", "Sam", "Peder").fate("Peder") == "escaped"


@pytest.mark.parametrize(
    ("vehicle", "aboard"),
    [("snow-cat", ["Sam", "Juliette"]), ("snow-cat", ["Juliette"]), ("base-helicopter", ["Sam"])],
)
def test_only_those_in_its_room_board_a_base_vehicle(vehicle, aboard):
    with pytest.raises(Refusal):
        red_and_green("human").leave(vehicle, *aboard)


def test_the_rescue_is_boarded_from_any_room():
    game = red_and_green("human").leave("rescue-helicopter", "Sam", "Juliette")
    assert game.fate("Juliette") == "escaped"


def test_base_vehicles_leave_only_once_the_encounters_of_phase_four_are_done():
    game = Thule()
    assert game.options(TABLET, "escape", 0) == ["Rescue Helicopter"]
    assert len(game.meet().options(TABLET, "escape", 0)) == 3
    assert game.to_tests().options(TABLET, "escape", 0) == ["Rescue Helicopter"]


def test_there_are_two_snow_cats_and_each_vehicle_leaves_once():
    game = sam_has_escaped().leave("base-helicopter", "Peder")
    assert game.options(TABLET, "escape", 0) == ["Snow Cat", "Rescue Helicopter"]
    assert game.leave("snow-cat", "Jonas").options(TABLET, "escape", 0) == ["Rescue Helicopter"]


def invited():
    return Thule().meet().tap(TABLET, "escape", vehicle="snow-cat", driver="Sam", invited=["Jonas"])


@pytest.mark.parametrize(("who", "key"), [("Jonas", "board"), (TABLET, "skip")])
def test_a_passenger_who_declines_or_is_skipped_stays_and_shows_nothing(who, key):
    game = invited().tap("Sam", "drive").tap(who, key)
    assert (game.fate("Sam"), game.fate("Jonas"), len(game.view.shown)) == ("escaped", "", 1)


@pytest.mark.parametrize(("who", "key"), [("Sam", "call-off"), (TABLET, "skip")])
def test_nothing_leaves_without_its_drivers_word(who, key):
    game = invited().tap("Jonas", "board", go="board").tap(who, key)
    assert game.view.shown == ()
    assert all(left for _vehicle, _name, left in game.view.exits)


def test_an_exposed_alien_cannot_board():
    with pytest.raises(Refusal):
        Thule().expose("Jonas").leave("base-helicopter", "Jonas")


def one_human_left(**settings):
    """Peder is the last Human, beside the exposed Jonas and the hidden Juliette."""
    return Thule(aliens=["Jonas", "Juliette"], **settings).expose("Jonas")


@pytest.mark.parametrize("fixes", ["off", "on"])
def test_aliens_with_no_human_left_in_the_base_lose_to_an_earlier_escapee(fixes):
    game = one_human_left(fixes=fixes).leave("snow-cat", "Sam").out("Peder", "assimilated")
    assert game.winners() == ["Sam"]


@pytest.mark.parametrize("assimilated", ["out", "join"])
def test_as_printed_nobody_wins_when_every_human_is_assimilated(assimilated):
    game = one_human_left(fixes="off", assimilated=assimilated).out("Sam", "assimilated")
    assert game.out("Peder", "assimilated").winners() == []


@pytest.mark.parametrize(
    ("assimilated", "winners"), [("out", ["Juliette", "Jonas"]), ("join", list(CREW[:4]))]
)
def test_with_the_fixes_aliens_who_assimilate_every_human_win(assimilated, winners):
    game = one_human_left(fixes="on", assimilated=assimilated).out("Sam", "assimilated")
    assert game.out("Peder", "assimilated").winners() == winners


def test_even_with_the_fixes_nobody_wins_if_everyone_is_dead():
    game = Thule(fixes="on").out("Jonas").out("Sam").out("Juliette").out("Peder")
    assert game.winners() == []


def test_play_goes_on_when_the_last_human_is_infected():
    game = one_human_left(fixes="off").out("Sam").meet(npc=["Peder"])
    game.tap("Peder", "bag", chance=[8])
    assert game.secrets("Peder").role == "alien"
    assert not game.next_round().expose("Juliette").over
    assert game.expose("Peder").winners() == []


def test_killing_a_player_who_had_joined_the_alien_does_not_count_the_humans():
    game = one_human_left(assimilated="join").out("Sam", "assimilated")
    game.meet(npc=["Peder"]).tap("Peder", "bag", chance=[8])
    assert not game.out("Sam").over


def three_vehicles_gone():
    game = Thule(*CREW[:6]).leave("snow-cat", "Sam").leave("snow-cat", "Juliette")
    return game.leave("base-helicopter", "Peder")


def test_when_every_vehicle_is_gone_all_in_the_base_lose():
    game = three_vehicles_gone()
    assert not game.over
    assert game.tap(TABLET, "rescue-left").winners() == ["Sam", "Juliette", "Peder"]
    game = three_vehicles_gone().leave("rescue-helicopter", "Jonas")
    assert game.winners() == ["Sam", "Juliette", "Peder", "Jonas"]


def test_the_last_vehicles_own_ending_comes_before_the_cold():
    assert "Sander" in three_vehicles_gone().leave("rescue-helicopter", "Sander").winners()
    game = three_vehicles_gone().leave("rescue-helicopter", "Jonas", "Lars")
    assert "Every surviving Human is away" in game.say(game.view.ending)
    game = sam_has_escaped().leave("base-helicopter", "Peder").tap(TABLET, "rescue-left")
    assert (game.leave("snow-cat", "Lars").view.stage, game.over) == ("ufo", False)


def test_a_rescue_written_off_by_mistake_can_be_brought_back_but_not_one_with_passengers():
    game = Thule().tap(TABLET, "rescue-left").blood_test("Sam", "Sam").tap(TABLET, "rescue-back")
    assert game.next_round().leave("rescue-helicopter", "Sam").fate("Sam") == "escaped"
    assert "rescue-back" not in game.keys(TABLET)


def test_killing_every_alien_ends_nothing_in_the_base():
    game = Thule().expose("Jonas").out("Jonas")
    assert not game.over
    assert game.leave("snow-cat", "Sam", "Juliette", "Peder").winners() == list(CREW[:3])


def test_a_dead_human_loses_and_a_dead_alien_shares_its_teams_win():
    assert Thule().out("Sam").leave("snow-cat", "Juliette", "Peder").winners() == list(CREW[1:3])
    game = Thule(aliens=["Jonas", "Peder"]).out("Jonas")
    assert game.tap(TABLET, "frozen").winners() == ["Peder", "Jonas"]


@pytest.mark.parametrize(
    ("key", "fields"),
    [("dog-runs", {}), ("frozen", {}), ("end", {"result": "draw"}), ("end", {"result": "alien"})],
)
def test_the_living_humans_win_any_ending_once_the_only_alien_is_dead(key, fields):
    game = Thule(track="1").out("Jonas").out("Sam").go_on_to("dog-runs")
    assert game.tap(TABLET, key, **fields).results() == ["loss", "win", "win", "loss"]


def test_humans_who_have_killed_the_alien_win_when_the_last_vehicle_goes():
    game = three_vehicles_gone().out("Sander").tap(TABLET, "rescue-left")
    assert game.winners() == list(CREW[:5])


def test_an_npc_can_still_win_the_game_for_a_dead_alien():
    game = Thule(track="1").out("Jonas").meet(npc=["Sam"]).tap("Sam", "bag", chance=[8])
    assert game.go_on_to("dog-runs").tap(TABLET, "dog-runs").winners() == ["Sam", "Jonas"]


def test_a_player_who_has_joined_the_alien_counts_as_a_living_one():
    game = Thule(assimilated="join").expose("Jonas").out("Sam", "assimilated").out("Jonas")
    assert game.tap(TABLET, "frozen").winners() == ["Sam", "Jonas"]


def test_a_game_given_up_before_the_deal_is_a_draw():
    assert Thule(dealt=False).tap(TABLET, "end", result="draw").results() == ["draw"] * 4


def test_at_a_table_that_says_so_the_assimilated_play_on_as_the_exposed_alien():
    game = Thule(cards="phones", assimilated="join", fillings=["Sam"]).expose("Jonas")
    game.out("Sam", "assimilated").tap(TABLET, "strength").tap(TABLET, "upkeep")
    assert game.identity("Sam") == ("alien", "healthy")
    assert game.waiting() == ["Sam", "Jonas"]


def test_only_an_exposed_alien_assimilates_and_it_cannot_be_assimilated():
    with pytest.raises(Refusal):
        Thule().out("Sam", "assimilated")
    with pytest.raises(Refusal):
        Thule().expose("Jonas").out("Jonas", "assimilated")


@pytest.mark.parametrize("assimilated", ["out", "join"])
def test_a_death_entered_by_mistake_is_taken_back_with_role_and_teeth_as_they_were(assimilated):
    game = Thule(assimilated=assimilated, fillings=["Peder"]).expose("Jonas")
    game.out("Peder", "assimilated").tap(TABLET, "not-dead", who="Peder")
    assert (game.fate("Peder"), game.identity("Peder")) == ("", ("human", "fillings"))


@pytest.mark.parametrize(
    ("result", "winners"), [("nobody", ["Sam"]), ("alien", ["Sam", "Lars", "Sander"])]
)
def test_an_escapee_keeps_their_win_when_the_table_ends_the_game(result, winners):
    assert sam_has_escaped().tap(TABLET, "end", result=result).winners() == winners


def test_in_a_draw_an_escapee_has_still_won_and_a_dead_human_has_still_lost():
    ended, timed = (sam_has_escaped().out("Peder") for _game in range(2))
    ended.tap(TABLET, "end", result="draw")
    timed.match = moves.call_time(GAME, timed.match, timed.chance).match
    for game in (ended, timed.next_round()):
        assert game.results() == ["win", "draw", "loss", "draw", "draw", "draw"]
