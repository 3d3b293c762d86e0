from companion.engine.chance import Chance
from tests.chance import Scripted
from tests.games.norwegian_outpost.thule import GAME, Thule

say = Thule().say
FIVE_ROOMS = {"locations": "armory kitchen radio boiler garage"}


def test_the_pack_leader_moves_in_phases_four_and_eight():
    phases = [option.value for option in GAME.aid.field.options]
    assert [GAME.aid.draw(phase, {}, Chance(0)).phase for phase in phases] == [4, 8]


def test_it_moves_to_the_top_card_of_the_groups_own_location_deck():
    drawn = GAME.aid.draw("4", FIVE_ROOMS, Scripted(2, 0, 0, 0, 0, 0))
    assert (say(drawn.room), drawn.kennel_opened) == ("Radio", False)


def test_the_kennel_card_frees_the_dogs_and_another_card_is_drawn():
    drawn = GAME.aid.draw("4", FIVE_ROOMS, Scripted(5, 1, 0, 0, 0, 0))
    assert (say(drawn.room), drawn.kennel_opened) == ("Kitchen", True)


def test_it_can_reach_all_ten_rooms_but_never_the_shack():
    rooms = {say(GAME.aid.draw("8", {}, Chance(seed)).room) for seed in range(100)}
    assert len(rooms) == 10
    assert "Shack" not in rooms
