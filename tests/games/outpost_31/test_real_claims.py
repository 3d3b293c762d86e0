"""With real cards the table ticks who claims, and can put a wrong tick right."""

import pytest

from companion.engine import moves
from companion.engine.chance import Chance
from companion.games.outpost_31.matrices import PILE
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
