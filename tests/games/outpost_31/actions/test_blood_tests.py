"""Earning and giving the three tests, and what follows when a monster comes into the open."""

import pytest

from companion.engine.refusal import Refusal
from tests.games.outpost_31.outpost import Outpost, take

TESTS = ("fridge-test", "dog-test", "same-room-test")


def knowing(*tests, **setup):
    """Bob is a Thing-Player with Norris, Palmer and a dog, unless the set-up says otherwise."""
    usual = {"Ann": ["garry"], "Bob": ["norris", "palmer", "dog-1"], "things": ["Bob"]}
    game = Outpost(**usual | setup)
    game.public.tests += [take(game.state, each) for each in tests]
    return game


def verdict_on(game, who):
    game.do("copper", "same-room-test", subjects=[who])
    game.table("verdict")
    return game.lines()[-1]


def caught(**setup):
    game = knowing("same-room-test", **setup)
    game.next_matrix("peeler", "puddle", "eyeball")
    verdict_on(game, "norris")
    return game


def burned_monster(witnesses=("childs",)):
    """It was shot into the open, so that no test is known yet."""
    game = knowing(fixes=True)
    game.arm("clark", "rifle")
    game.arm("garry", "flamethrower")
    game.next_matrix("chest-maw")
    game.do("clark", "shoot", [6], target="norris")
    game.everyone("claim")
    game.table("fear", [1] * len(witnesses), witnesses=witnesses)
    game.do("garry", "flame", victims=["norris"], areas=0)
    return game


def with_the_helicopter(*milestones):
    game = knowing()
    game.arm("macready", "helicopter")
    game.to_the_move()
    game.table("correct-camp", milestones=milestones)
    return game


def think_of(game, idea):
    game.end_turn()
    game.melt(idea)
    if game.asked() == "idea":
        game.table("idea", answer="yes")
    return idea in game.public.tests


# Milestones.


def test_only_blair_or_copper_can_do_the_autopsy_and_only_on_a_burned_monster():
    assert "autopsy" not in knowing().deeds("copper")
    game = burned_monster()
    able = [who for who in ("blair", "copper", "fuchs", "garry") if "autopsy" in game.deeds(who)]
    assert able == ["blair", "copper"]
    game.do("blair", "autopsy")
    assert game.public.milestones == ["autopsy"]
    assert "autopsy" not in game.deeds("copper")


def test_a_monster_that_was_shot_dead_must_be_burned_before_the_autopsy():
    game = knowing()
    game.arm("clark", "rifle")
    game.arm("nauls", "gasoline")
    game.expose("norris", "chest-maw")
    game.do("clark", "shoot", [6], target="norris")
    assert "autopsy" not in game.deeds("copper")
    game.do("nauls", "burn-body", target="norris")
    assert "autopsy" in game.deeds("copper")


@pytest.mark.parametrize("pilot", ["macready", "palmer"])
@pytest.mark.parametrize("doctor", ["blair", "copper"])
def test_a_pilot_and_a_doctor_are_back_from_the_norwegian_camp_in_two_rounds(pilot, doctor):
    game = with_the_helicopter()
    game.do(pilot, "visit-camp", passengers=[doctor])
    game.pass_turns(6)
    assert (game.conditions(doctor), game.public.milestones) == ({"away"}, [])
    game.end_turn()
    assert (game.conditions(doctor), game.public.milestones) == (set(), ["norwegian-camp"])
    assert "visit-dig" in game.deeds(pilot)


@pytest.mark.parametrize("passengers", [[], ["fuchs"], ["blair", "copper", "fuchs", "nauls"]])
def test_the_flight_to_the_camp_needs_a_doctor_and_seats_four(passengers):
    with pytest.raises(Refusal):
        with_the_helicopter().do("macready", "visit-camp", passengers=passengers)


def test_the_other_pilot_has_nothing_to_fly_while_the_helicopter_is_away():
    game = with_the_helicopter()
    game.do("palmer", "visit-camp", passengers=["blair"])
    assert not {"hop", "visit-camp", "escape-by-helicopter"} & set(game.deeds("macready"))


def test_the_dig_site_comes_only_after_the_norwegian_camp():
    assert "visit-dig" not in with_the_helicopter("autopsy").deeds("macready")


@pytest.mark.parametrize("escort", ["palmer", "bennings"])
def test_norris_and_two_escorts_reach_the_dig_site(escort):
    game = with_the_helicopter("norwegian-camp")
    game.do("macready", "visit-dig", passengers=["norris", escort])
    game.pass_turns(7)
    assert game.public.milestones == ["norwegian-camp", "dig-site"]
    assert game.results is None


@pytest.mark.parametrize("passengers", [["norris"], ["norris", "blair"], ["bennings", "palmer"]])
def test_the_dig_site_is_refused_to_any_other_crew(passengers):
    with pytest.raises(Refusal):
        with_the_helicopter("norwegian-camp").do("macready", "visit-dig", passengers=passengers)


def test_a_blizzard_kills_an_expedition_and_earns_nothing():
    game = with_the_helicopter()
    game.end_turn()
    game.melt("eternity")
    game.do("macready", "visit-camp", passengers=["copper"])
    game.end_turn()
    game.melt("underwear")
    game.table("blizzard")
    game.pass_turns(6)
    assert game.conditions("macready") == game.conditions("copper") == {"dead"}
    assert game.public.milestones == []
    assert "helicopter" not in game.state.deck


def test_each_test_takes_a_milestone_of_its_own():
    game = burned_monster()
    assert not think_of(game, "dog-test")
    game.do("copper", "autopsy")
    assert think_of(game, "dog-test")
    assert not think_of(game, "fridge-test")
    game.arm("macready", "helicopter")
    game.do("macready", "visit-camp", passengers=["copper"])
    game.pass_turns(6)
    assert think_of(game, "fridge-test")


def test_a_milestone_is_no_use_without_a_witness_in_the_camp():
    game = burned_monster()
    game.do("copper", "autopsy")
    for who in ("childs", "garry"):
        game.do(who, "vanish")
    assert not think_of(game, "dog-test")


def test_the_same_room_test_cannot_be_thought_up_before_a_monster_has_bred():
    game = burned_monster()
    game.do("copper", "autopsy")
    assert not think_of(game, "same-room-test")


# Giving a test.


@pytest.mark.parametrize("known", [(), *((each,) for each in TESTS)])
def test_only_a_test_that_has_been_thought_up_can_be_given(known):
    game = knowing(*known)
    game.arm("nauls", "keys")
    assert set(game.deeds("nauls")) & set(TESTS) == set(known)


def test_the_fridge_test_takes_the_testers_own_keys_and_unspoiled_blood():
    game = knowing("fridge-test")
    game.arm("garry", "keys")
    assert "fridge-test" not in game.deeds("copper")
    assert "fridge-test" in game.deeds("garry")
    game.table("correct-camp", flags=["blood_ruined"])
    assert "fridge-test" not in game.deeds("garry")


@pytest.mark.parametrize(("fixes", "left"), [(False, []), (True, ["keys"])])
def test_the_fridge_test_spends_the_keys_except_with_the_fixes(fixes, left):
    game = knowing("fridge-test", fixes=fixes)
    game.arm("copper", "keys")
    game.do("copper", "fridge-test", subjects=["norris"])
    game.table("verdict")
    assert (game.conditions("norris"), game.gear("copper")) == ({"exposed"}, left)


@pytest.mark.parametrize("holders", [["clark"], ["childs"], ["nauls", "garry"]])
def test_clark_or_strength_three_in_all_can_hold_the_dog(holders):
    game = knowing("dog-test")
    game.do("copper", "dog-test", subjects=["norris"], holders=holders)
    game.table("verdict")
    assert game.conditions("norris") == {"exposed"}


@pytest.mark.parametrize(
    ("tester", "subject", "holders"),
    [
        ("copper", "norris", []),
        ("copper", "norris", ["garry"]),
        ("copper", "norris", ["nauls", "fuchs"]),
        ("copper", "childs", ["childs"]),
        ("childs", "norris", ["childs"]),
    ],
)
def test_the_dog_cannot_be_held_by_the_weak_the_tested_or_the_tester(tester, subject, holders):
    with pytest.raises(Refusal):
        knowing("dog-test").do(tester, "dog-test", subjects=[subject], holders=holders)


def test_the_dog_test_needs_a_dog():
    game = knowing("dog-test")
    game.melt("wheres-dogs")
    game.table("next")
    assert "dog-test" not in game.deeds("copper")


@pytest.mark.parametrize("subject", ["copper", "stray"])
def test_nobody_tests_himself_or_the_missing(subject):
    with pytest.raises(Refusal):
        knowing("same-room-test").do("copper", "same-room-test", subjects=[subject])


def test_a_tied_man_can_be_tested_but_gives_no_test():
    game = knowing("same-room-test")
    game.arm("childs", "rope")
    game.do("childs", "tie", victims=["norris"])
    assert "same-room-test" not in game.deeds("norris")
    verdict_on(game, "norris")
    assert game.conditions("norris") == {"exposed"}


def test_as_printed_a_whole_room_can_be_tested_and_then_another():
    game = knowing("same-room-test")
    game.do("copper", "same-room-test", subjects=["garry", "nauls"])
    game.table("verdict")
    game.table("verdict")
    assert [line.split(": ")[1] for line in game.lines()[-3::2]] == [
        "Garry is human.",
        "Nauls is human.",
    ]
    assert verdict_on(game, "clark").endswith("Clark is human.")


def test_with_the_fixes_a_turn_has_one_test_whoever_gives_it_and_however():
    game = knowing("same-room-test", "dog-test", fixes=True)
    verdict_on(game, "garry")
    assert not set(TESTS) & {*game.deeds("copper"), *game.deeds("blair")}
    game.end_turn()
    assert "dog-test" in game.deeds("blair")
    with pytest.raises(Refusal):
        game.do("copper", "same-room-test", subjects=["garry", "nauls"])


# The result.


@pytest.mark.parametrize(
    ("who", "monster"),
    [("norris", True), ("dog-1", True), ("garry", False), ("nauls", False), ("dog-2", False)],
)
def test_a_test_is_positive_only_when_a_thing_player_holds_the_card(who, monster):
    game = knowing("same-room-test")
    assert verdict_on(game, who).endswith("is a monster!" if monster else "is human.")
    assert game.asked("Cy") == ("claim" if monster else "pass")


def test_the_norwegian_dog_always_tests_positive():
    game = knowing("same-room-test")
    game.melt("routine")
    game.table("next")
    assert verdict_on(game, "stray").endswith("is a monster!")


def test_a_man_who_tested_human_tests_positive_once_his_player_has_drawn_a_thing_card():
    game = knowing("same-room-test", Cy=["nauls"])
    assert verdict_on(game, "nauls").endswith("is human.")
    game.end_turn()
    game.stack("thing")
    game.end_turn()
    assert verdict_on(game, "nauls").endswith("is a monster!")


def test_a_man_whose_card_a_thing_player_has_discarded_tests_human():
    game = knowing("same-room-test")
    game.end_turn()
    game.tap("Bob", "card", slot=6, to="discard")
    assert verdict_on(game, "norris").endswith("is human.")


# Claims and matrices.


def test_an_unclaimed_monster_shows_the_top_matrix_and_its_card_is_set_aside():
    game = caught()
    game.everyone("claim")
    assert game.lines()[-1] == "Norris becomes: Peeler."
    assert game.state.matrices[-1] == "puddle"
    assert "norris" not in (*game.hand("Bob").characters, *game.state.deck)
    assert not any("Bob" in line for line in game.lines())


def test_a_humans_claim_does_nothing():
    declined, asked = caught(), caught()
    declined.everyone("claim")
    asked.everyone("claim", yes=["Ann", "Cy"])
    assert (asked.lines(), asked.view) == (declined.lines(), declined.view)


def test_nothing_is_said_until_every_player_has_answered():
    game = caught()
    before = game.lines()
    game.tap("Bob", "claim", answer="yes")
    game.tap("Ann", "claim", answer="no")
    assert game.lines() == before


@pytest.mark.parametrize(("turns", "first", "second"), [(0, "Bob", "Dee"), (2, "Dee", "Bob")])
def test_of_two_claimers_only_the_first_in_turn_order_is_shown(turns, first, second):
    game = knowing("same-room-test", players=4, things=["Bob", "Dee"])
    game.pass_turns(turns)
    verdict_on(game, "norris")
    seen = len(game.lines())
    game.everyone("claim", yes=["Bob", "Dee"])
    assert game.lines()[seen:] == [f"{first} is a Thing-Player, and claims Norris."]
    assert "norris" in game.hand(first).characters
    assert "norris" not in game.hand(second).characters


@pytest.mark.parametrize(
    ("pick", "kept", "on_top"), [(1, "peeler", "puddle"), (2, "puddle", "peeler")]
)
def test_a_claimer_keeps_one_of_two_matrices_and_the_other_goes_back_on_top(pick, kept, on_top):
    game = caught()
    game.everyone("claim", yes=["Bob"])
    offered = game.prompt("matrix", "Bob").secret
    assert [game.say(each.name) for each in offered] == ["Peeler", "Puddle"]
    assert "matrix" not in (*game.keys(), *game.keys("Ann"), *game.keys("Cy"))
    game.tap("Bob", "matrix", matrix=pick)
    assert game.state.bodies["norris"].form == kept
    assert game.state.matrices[-2:] == ["eyeball", on_top]


def test_only_the_claimer_can_read_the_matrix_that_he_kept():
    game = caught()
    game.everyone("claim", yes=["Bob"])
    game.tap("Bob", "matrix", matrix=1)
    assert [game.say(sheet.name) for _who, sheet in game.secrets("Bob").forms] == ["Peeler"]
    assert game.secrets("Ann").forms == []
    assert "peeler" not in f"{game.lines()} {game.view}".lower()


# Showing a turned character, and showing a card.


def turned_norris():
    game = knowing()
    game.melt("norwegian-dog")
    game.table("isolated", isolated=["norris"])
    game.everyone("turn", yes=["Bob"])
    return game


def test_a_turned_character_may_show_itself_on_its_players_turn():
    game = turned_norris()
    assert "burst-out" not in game.keys("Bob")
    game.end_turn()
    game.to_the_move()
    game.tap("Bob", "burst-out", who="norris")
    game.tap("Bob", "matrix", matrix=1)
    game.table("fear", witnesses=[])
    assert "Bob is a Thing-Player, and claims Norris." in game.lines()
    assert (game.conditions("norris"), game.asked()) == ({"exposed"}, "pass")


@pytest.mark.parametrize(("turns", "who"), [(0, "norris"), (0, "garry"), (1, "palmer")])
def test_nobody_can_show_another_players_monster_or_one_that_is_not_turned(turns, who):
    game = turned_norris()
    game.pass_turns(turns)
    game.to_the_move()
    assert "burst-out" in game.keys(game.on_turn)
    with pytest.raises(Refusal):
        game.tap(game.on_turn, "burst-out", who=who)


def running_a_monster():
    game = knowing()
    game.expose("norris", "chest-maw", claimed_by="Bob")
    game.end_turn()
    game.to_the_move()
    return game


def test_a_player_who_runs_a_monster_may_show_a_card_that_he_holds_and_no_other():
    game = running_a_monster()
    with pytest.raises(Refusal):
        game.tap("Bob", "show-card", who="garry")
    game.tap("Bob", "show-card", who="palmer")
    assert game.lines()[-1] == "Bob shows the card of Palmer, and may move him."
    assert "palmer" not in game.options("show-card", "who", "Bob")


def test_a_player_has_no_cards_to_show_once_his_monster_is_dead():
    game = running_a_monster()
    game.do("norris", "correct-monster", fate="dead")
    assert "show-card" not in game.keys("Bob")


def test_the_only_dog_cannot_be_its_own_dog_test():
    game = Outpost(things=["Ann"], Ann=["norris"])
    game.know("dog-test")
    for number in range(2, 8):
        game.afflict(f"dog-{number}", "dead")
    with pytest.raises(Refusal, match="not being tested"):
        game.do("copper", "dog-test", subjects=["dog-1"], holders=["clark"])


def test_a_player_who_runs_a_monster_cannot_attack_with_a_character_that_he_has_not_shown():
    game = Outpost(things=["Ann"], Ann=["norris"])
    game.expose("norris", "chest-maw", claimed_by="Ann")
    assert "brawl" not in game.deeds("garry")


def test_the_tester_is_already_ticked_as_a_witness():
    game = Outpost(things=["Ann"], Ann=["norris"])
    game.know("same-room-test")
    game.do("copper", "same-room-test", subjects=["norris"])
    game.table("verdict")
    game.everyone("claim")
    assert game.prompt("fear").preset == {"witnesses": ("copper",)}


def test_burning_a_monster_that_appeared_unseen_counts_as_seeing_one():
    game = Outpost(things=["Ann"], Ann=["norris"])
    game.expose("norris", "chest-maw", witnesses=[])
    game.arm("childs", "flamethrower")
    game.do("childs", "flame", victims=["norris"], areas=0)
    assert [who for who, each in game.public.characters.items() if each.saw_monster] == ["childs"]


@pytest.mark.parametrize(("die", "second"), [(1, "verdict"), (6, "pass")])
def test_a_tester_whom_fear_has_frozen_tests_nobody_else(die, second):
    game = knowing("same-room-test")
    game.next_matrix("puddle")
    game.do("copper", "same-room-test", subjects=["norris", "palmer"])
    game.table("verdict")
    game.everyone("claim")
    game.table("fear", [die], witnesses=["copper"])
    assert game.asked() == second
    assert ("Copper cannot go on, so Palmer is not tested." in game.lines()) == (second == "pass")


def test_the_dog_test_stops_when_fear_has_frozen_the_man_who_holds_the_dog():
    game = knowing("dog-test")
    game.next_matrix("puddle")
    game.do("copper", "dog-test", subjects=["norris", "palmer"], holders=["clark"])
    game.table("verdict")
    game.everyone("claim")
    game.table("fear", [6], witnesses=["clark"])
    assert game.lines()[-1] == "Clark cannot go on, so Palmer is not tested."
