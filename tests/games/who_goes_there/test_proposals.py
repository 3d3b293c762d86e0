"""What one device may not decide alone."""

import pytest

from companion.games.who_goes_there.data import Card
from tests.games.who_goes_there.camp import FOUR, TABLET, Camp
from tests.games.who_goes_there.tracked_camp import TrackedCamp

REVEAL = "Everyone’s status will be shown, and there is no way back."
whoever_is_infected = pytest.mark.parametrize("infected", [(), ("Copper",), FOUR])


def kill(camp, *names):
    for name in names:
        assert camp.proposes(TABLET, "death", who=name) is None
        camp.tap(TABLET, "death", who=name)
    return camp


@whoever_is_infected
def test_shutting_the_door_is_a_proposal(infected):
    camp = Camp().infect(*infected).to_helicopter()
    camp.vote()
    camp.tap("Garry", "board", passengers=["Copper"])
    claim = "The last round is over, with Garry and Copper aboard the helicopter."
    assert camp.proposes("Garry", "reveal") == f"{claim} {REVEAL}"


@whoever_is_infected
def test_a_phone_that_marks_the_others_dead_and_boards_alone_must_own_up_to_it(infected):
    camp = kill(Camp().infect(*infected), *FOUR[:3]).to_helicopter()
    camp.tap("Copper", "board")
    assert camp.proposes("Copper", "reveal") == (
        "The last round is over, with Copper aboard the helicopter and Garry, McReady and Kinner "
        f"dead. {REVEAL}"
    )


@whoever_is_infected
def test_only_the_last_death_is_a_proposal(infected):
    camp = kill(Camp().infect(*infected), *FOUR[:3])
    words = camp.proposes("Garry", "death", who="Copper")
    assert words == f"Copper has died, and nobody is left alive. {REVEAL}"


@whoever_is_infected
def test_the_trackers_last_death_is_a_proposal_and_denying_it_is_not(infected):
    camp = kill(TrackedCamp().infect(*infected), *FOUR[:3])
    camp.marks("Copper", "frostbite-1", "frostbite-2", "frostbite-3")
    words = camp.proposes("Copper", "last-death")
    assert words == f"Copper has died, and nobody is left alive. {REVEAL}"
    assert camp.proposes("Copper", "still-alive") is None
    camp.tap("Copper", "still-alive")
    assert (camp.wounds("Copper"), camp.keys(TABLET)[0]) == ({"frostbite": 2}, "end-turn")


def test_a_death_that_is_no_longer_the_last_needs_nobody_and_can_be_undone():
    camp = kill(TrackedCamp(), *FOUR[:3])
    camp.marks("Copper", "frostbite-1", "frostbite-2", "frostbite-3").marks("Garry", "alive")
    assert camp.proposes(TABLET, "last-death") is None
    camp.tap(TABLET, "last-death")
    assert (camp.view.stage, "undo" in camp.keys(TABLET)) == ("rounds", True)


def test_taking_off_is_a_proposal_that_gives_the_numbers_and_the_winner():
    camp = Camp().infect("Copper").fly_with("Copper")
    camp.tap("Garry", "bonuses", cards=20)
    camp.tap("Copper", "bonuses", cards=2)
    assert camp.proposes("Copper", "take-off") == (
        "The Helicopter Bonuses are right (Garry: 20, Copper: 2). "
        "The helicopter will take off, and the humans will win."
    )
    camp.tap("Copper", "recount-0", cards=3)
    assert camp.proposes("Copper", "take-off") == (
        "The Helicopter Bonuses are right (Garry: 3, Copper: 2). "
        "The helicopter will take off, and the infected will win."
    )


def test_the_log_marks_a_corrected_bonus():
    camp = Camp().fly_with()
    camp.tap("Garry", "bonuses", cards=20)
    camp.tap("Copper", "recount-0", cards=3)
    camp.tap(TABLET, "recount-0", cards=21)
    assert camp.lines()[-3:] == [
        "Garry brings 20 Helicopter Bonuses.",
        "Correction by Copper: the Bonuses of Garry go from 20 to 3.",
        "Correction: the Bonuses of Garry go from 3 to 21.",
    ]


@pytest.mark.parametrize("verdict", ["human", "infected", "draw"])
def test_a_game_ended_early_with_no_human_alive_is_lost_by_all(verdict):
    camp = kill(Camp().infect(*FOUR[1:]), "Garry")
    camp.tap(TABLET, "end", result=verdict)
    assert camp.results() == ["loss"] * 4


@pytest.mark.parametrize("card", list(Card))
def test_bunks_are_a_proposal_only_if_a_clicker_follows_whichever_card_is_held(card):
    camp = Camp()
    camp.draws("Garry", card)
    camp.to_round(5)
    assert camp.proposes("Garry", "sleep", bunks=[FOUR[2:]]) is None
    assert camp.proposes("Garry", "sleep", bunks=[FOUR[:2], FOUR[2:]]) == (
        "Garry and McReady share a bunk. Whoever holds a Vulnerable card passes a Clicker."
    )
