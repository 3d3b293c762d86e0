from tests.games.who_goes_there.camp import FOUR, TABLET, Camp


def test_no_actions_are_taken_in_the_helicopter_round():
    camp = Camp().draws("Garry", "contaminated", "clean").to_helicopter()
    assert set(camp.keys("Garry")) == {"skip", "undo", "fix", "end"}


def test_the_leader_and_the_dead_do_not_vote():
    camp = Camp()
    camp.tap(TABLET, "death", who="Kinner")
    assert camp.to_helicopter().waiting() == ["McReady", "Copper"]


def test_a_vote_can_be_changed_until_the_last_is_in():
    camp = Camp().to_helicopter()
    camp.tap("McReady", "vote", ballot="trust")
    camp.tap("McReady", "vote", ballot="distrust")
    assert camp.view.vote is None
    camp.tap("Kinner", "vote", ballot="distrust")
    camp.tap("Copper", "vote", ballot="trust")
    assert [trusts for _voter, trusts in camp.view.vote.ballots] == [False, False, True]


def test_when_everyone_is_voted_down_the_first_leader_leads():
    camp = Camp().to_helicopter()
    for _candidate in FOUR:
        camp.vote(against=FOUR)
    assert "board" in camp.keys("Garry")


def test_a_sole_survivor_needs_no_vote():
    camp = Camp()
    for name in FOUR[:3]:
        camp.tap(TABLET, "death", who=name)
    assert "board" in camp.to_helicopter().keys("Copper")


def test_when_the_last_player_dies_all_are_revealed_and_nobody_wins():
    camp = Camp().infect("Kinner")
    for name in FOUR:
        camp.tap(TABLET, "death", who=name)
    assert camp.state.public.revealed == ["human", "human", "infected", "human"]
    camp.tap(TABLET, "after-reveal")
    assert camp.winners() == []


def test_the_leader_may_change_the_passengers_until_the_door_shuts():
    camp = Camp().to_helicopter()
    camp.vote()
    camp.tap("Garry", "board")
    camp.tap("Garry", "undo")
    camp.tap("Garry", "board", passengers=["Copper"])
    assert camp.lines()[-1] == "Aboard the helicopter: Garry and Copper."


def test_the_dead_infected_do_not_count_towards_the_threshold():
    camp = Camp().infect("Copper")
    camp.tap(TABLET, "death", who="Copper")
    assert camp.fly_with().view.tally.threshold == 18


def test_only_those_aboard_score_and_the_whole_side_wins():
    camp = Camp().infect("Copper").fly_with()
    assert camp.waiting() == ["Garry"]
    camp.tap("Garry", "bonuses", cards=18)
    camp.tap(TABLET, "take-off")
    assert camp.winners() == ["Garry", "McReady", "Kinner"]


def test_falling_short_with_the_infected_left_behind_is_nobodys_win():
    camp = Camp().infect("Copper").fly_with()
    camp.tap("Garry", "bonuses", cards=17)
    camp.tap(TABLET, "take-off")
    assert camp.winners() == []


def test_the_total_can_be_negative_and_the_infected_left_behind_share_the_win():
    camp = Camp().infect("Kinner", "Copper").fly_with("Kinner")
    camp.tap("Garry", "bonuses", cards=1)
    camp.tap("Kinner", "bonuses", cards=5)
    assert camp.view.tally.total == -4
    camp.tap(TABLET, "take-off")
    assert camp.winners() == ["Kinner", "Copper"]


def test_the_helicopter_die_can_be_left_out():
    camp = Camp(helicopter_die="off").fly_with()
    fields = camp.question("Garry", "bonuses").prompt.fields
    assert [field.name for field in fields] == ["cards", "xp"]


def test_the_table_can_enter_the_bonuses_of_a_skipped_passenger():
    camp = Camp().fly_with()
    camp.tap(TABLET, "skip")
    camp.tap(TABLET, "recount-0", cards=20, roll=4)
    camp.tap(TABLET, "take-off")
    assert camp.winners() == list(FOUR)


def test_a_game_ended_early_goes_to_the_side_that_the_table_names():
    camp = Camp().infect("Kinner")
    camp.tap("Garry", "end", result="infected")
    assert camp.winners() == ["Kinner"]
    assert camp.lines()[-1] == "Garry ended the game early: The infected win"
