"""With real cards the table ticks who claims, and can put a wrong tick right."""

import pytest

from companion.debrief.infections import infections_in
from companion.debrief.story import steps_in
from companion.engine import moves
from companion.engine.chance import Chance
from companion.games.outpost_31.components.matrices import PILE
from tests.games.outpost_31.outpost import GAME, Outpost
from tests.games.outpost_31.real_table import RealTable
from tests.games.outpost_31.scenes import refusal


def things(game):
    return [name for name in game.names if game.secrets(name).thing]


def claim_again(game, *names):
    game.do("blair", "correct-monster", fate="claim")
    game.claim(*names)


@pytest.mark.parametrize("wrong", [["Ann"], []])
def test_a_monster_goes_to_its_right_claimer_and_the_wrong_one_is_human_again(wrong):
    game = RealTable()
    game.claim_blair(*wrong)
    claim_again(game, "Bob")
    assert [len(game.secrets(name).forms) for name in game.names] == [0, 1, 0]
    assert things(game) == ["Bob"]
    assert sorted([*game.state.matrices, game.state.bodies["blair"].form]) == sorted(PILE)
    game.declare(Bob=["nauls"])
    assert game.state.contradictions == []


def test_a_thing_by_his_own_word_stays_one_and_the_table_cannot_tell():
    human, thing = RealTable(things=["Bob"]), RealTable(things=["Ann"])
    for game in (human, thing):
        game.claim_blair("Ann")
        claim_again(game)
    assert (things(human), things(thing)) == (["Bob"], ["Ann"])
    assert (human.lines(), human.view) == (thing.lines(), thing.view)


def test_a_thing_who_declared_after_the_wrong_claim_stays_one():
    game = RealTable()
    game.claim_blair("Ann")
    game.declare(things=["Ann", "Bob"], Cy=["garry"])
    claim_again(game, "Bob")
    assert things(game) == ["Ann", "Bob"]


def test_the_matrices_that_the_wrong_claimer_saw_tell_him_nothing_of_the_next_two():
    game = RealTable()
    game.claim_blair("Ann")
    game.table("act", who="blair")
    game.table("deed", deed="correct-monster")
    [details] = [each for each in game.questions() if each.prompt.key == "details"]
    applied = (
        moves.apply(GAME, game.match, None, details, {"fate": ["claim"]}, Chance(seed))
        for seed in range(60)
    )
    assert {each.match.position.state.matrices[-1] for each in applied} == set(PILE)


def test_a_madman_goes_to_his_right_claimer_and_one_claim_left_still_makes_a_thing():
    game = RealTable()
    game.melt("humanity", "despair")
    game.table("next")
    game.table("despair", [1], who="blair")
    game.table("cabin-fever", [3] * 12)
    game.table("claim-aloud", **{"claimer-0": [2], "claimer-1": [2], "claimer-2": [1]})
    game.do("fuchs", "correct", claimer=[1])
    assert (game.public.characters["fuchs"].master, things(game)) == (1, ["Bob", "Cy"])
    game.do("nauls", "correct", claimer=[])
    assert (game.public.characters["nauls"].master, things(game)) == (None, ["Bob"])


def test_a_claim_that_was_sealed_on_the_phones_stands():
    game = Outpost(things=["Ann"], Ann=["blair"])
    game.expose("blair", "peeler", claimed_by="Ann")
    game.table("act", who="blair")
    game.table("deed", deed="correct-monster")
    assert "not available" in refusal(game, None, "details", fate="claim")


def infected_in_the_debrief(game):
    game.table("end", result="draw")
    steps = steps_in((each.entry, each.reader) for each in game.log)
    standings = GAME.ended_early(game.state, "draw").seats
    return [game.names[each.who] for each in infections_in(GAME, steps, standings)]


@pytest.mark.parametrize(("corrected", "infected"), [(False, ["Bob", "Ann"]), (True, ["Bob"])])
def test_correcting_a_monsters_claim_retracts_the_infection(corrected, infected):
    game = RealTable()
    game.claim_blair("Ann")
    if corrected:
        claim_again(game, "Bob")
    assert ("Corrected by the table: Ann did not claim Blair." in game.lines()) == corrected
    assert ("The infection of Ann was entered by mistake." in game.record()) == corrected
    assert infected_in_the_debrief(game) == infected


def test_correcting_a_wrong_claim_by_a_real_thing_leaves_his_infection():
    game = RealTable()
    game.claim_blair("Bob")
    claim_again(game)
    assert not any("by mistake" in line for line in game.record())


def test_correcting_a_madmans_claim_retracts_the_infection():
    game = RealTable()
    game.melt("despair")
    game.table("despair", [6], who="nauls")
    game.table("claim-aloud", **{"claimer-0": [2]})
    game.do("nauls", "correct", claimer=[])
    assert infected_in_the_debrief(game) == ["Bob"]


def test_declaring_as_a_thing_by_mistake_is_retracted_by_the_next_declaration():
    game = RealTable()
    game.declare(things=["Ann", "Bob"])
    game.declare()
    assert infected_in_the_debrief(game) == ["Bob"]


def test_a_monsters_young_go_to_its_right_claimer_too():
    game = RealTable()
    game.next_matrix("peeler")
    game.claim_blair("Ann")
    game.end_turn([1])
    game.rampage("Ann", [])
    game.table("fear", witnesses=[])
    claim_again(game, "Bob")
    assert [len(game.secrets(name).forms) for name in game.names] == [0, 2, 0]
