"""A correction takes back the whole mistake."""

import json

import pytest

from companion.debrief.infections import infections_in
from companion.debrief.story import steps_in
from companion.engine import saves
from tests.games.who_goes_there.camp import FOUR, GAME, MISS, SUCCESS, TABLET, Camp
from tests.saves.record import SAVES


def real_draw(camp, name, card):
    camp.tap(name, "draw", cause="card")
    camp.tap(name, "real-card", card=card)
    return camp


def debrief(camp):
    """Each infection that the debrief tells of: who, by whom and how."""
    steps = steps_in((each.entry, each.reader) for each in camp.log)
    standings = GAME.ended_early(camp.state, "draw").seats
    return [
        (camp.names[each.who], None if each.by is None else camp.names[each.by], each.cause)
        for each in infections_in(GAME, steps, standings)
    ]


def hosts_from_the_start(camp):
    sides = GAME.starting_sides(camp.state)
    return [name for name in camp.names if sides[camp.seat(name)] == "infected"]


def attack(camp, host, target, *, passed_on=True):
    camp.tap(host, "attack", targets=[target])
    camp.tap(target, "real-card", card="contaminated" if passed_on else "clean")
    camp.tap(host, "real-card", card="clean" if passed_on else "contaminated")


def real_host(name):
    return real_draw(real_draw(Camp(cards="real"), name, "contaminated"), name, "clean")


@pytest.mark.parametrize(
    ("deaths", "alive", "leader"),
    [
        (["Garry"], ["Garry"], "Garry"),
        (["Garry", "McReady"], ["McReady"], "McReady"),
        (["Garry", "McReady"], ["Garry", "McReady"], "Garry"),
        (["McReady", "Garry"], ["McReady"], "McReady"),
        (["Kinner", "Garry"], ["Kinner"], "McReady"),
    ],
)
def test_taking_back_a_death_gives_the_lead_to_whoever_would_have_had_it(deaths, alive, leader):
    camp = Camp()
    for name in deaths:
        camp.tap(TABLET, "death", who=name)
    for name in alive:
        camp.tap(TABLET, "not-dead", who=name)
    assert camp.leader() == leader


def test_a_leader_whom_the_table_has_named_since_keeps_the_lead():
    camp = Camp()
    camp.tap(TABLET, "death", who="Garry")
    camp.tap(TABLET, "fix", leader="Copper")
    camp.tap(TABLET, "not-dead", who="Garry")
    assert camp.leader() == "Copper"


@pytest.mark.parametrize("second_vote", [False, True])
def test_leaving_the_helicopter_round_gives_the_lead_back_to_a_leader_voted_down(second_vote):
    camp = Camp().to_helicopter()
    camp.vote(against=FOUR)
    if second_vote:
        camp.vote()
    assert camp.leader() == "McReady"
    camp.tap(TABLET, "fix", round=13)
    assert (camp.leader(), camp.lines()[-1]) == ("Garry", "Garry leads the team.")


def test_a_sleep_round_begun_early_is_asked_again_if_nobody_drew():
    camp = Camp().to_round(5)
    camp.tap(TABLET, "sleep")
    for name in FOUR:
        camp.tap(name, "decline-card")
    camp.tap(TABLET, "fix", round=3)
    assert camp.to_round(5).keys(TABLET)[0] == "sleep"


def test_a_sleep_round_begun_early_does_not_deal_its_cards_twice():
    camp = Camp().to_round(5)
    camp.tap(TABLET, "sleep", excused=list(FOUR[1:]))
    camp.tap("Garry", "take-card")
    camp.tap(TABLET, "fix", round=3)
    assert (camp.to_round(5).keys(TABLET)[0], camp.cards()["Garry"]) == ("next-round", 1)


@pytest.mark.parametrize(
    "taps",
    [
        [("Garry", "test", {"partner": "Kinner", "test": "blood"}), ("Garry", "take-test", {})],
        [("Garry", "test", {"partner": "Kinner", "test": "blood"}), ("Kinner", "call-off", {})],
        [("Garry", "trade-give", {"partner": "Kinner"}), ("Garry", "clicker", {})],
        [("Garry", "trade-give", {"partner": "Kinner"}), ("Kinner", "dodge", {})],
        [("Garry", "revive", {"partner": "Kinner"}), ("Kinner", "accept", {})],
        [("Kinner", "draw", {"cause": "card"}), ("Kinner", "decline-card", {})],
    ],
    ids=lambda taps: taps[1][1],
)
def test_an_answer_that_shows_nothing_leaves_undo_open(taps):
    camp = Camp().draws("Garry", "clean")
    before = camp.view
    for who, key, fields in taps:
        camp.tap(who, key, **fields)
    camp.tap(TABLET, "undo")
    assert (camp.view, camp.waiting()) == (before, [])


@pytest.mark.parametrize("roll", [SUCCESS, MISS])
def test_a_dodge_roll_closes_undo_whatever_it_shows(roll):
    camp = Camp().draws("Garry", "clean")
    camp.tap("Garry", "trade-give", partner="Kinner")
    camp.tap("Garry", "clicker")
    camp.tap("Kinner", "dodge", chance=[roll])
    assert "undo" not in camp.keys(TABLET)


def test_a_real_card_closes_undo_as_soon_as_one_is_drawn():
    camp = Camp(cards="real")
    camp.tap(TABLET, "draw", who=list(FOUR), cause="door")
    camp.tap("Garry", "real-card")
    assert "undo" not in camp.keys(TABLET)


def test_entering_a_mistyped_card_again_retracts_its_infection_in_secret():
    camp = real_draw(Camp(cards="real"), "Garry", "contaminated")
    camp.tap("Garry", "reenter-cards", card="clean")
    assert "The infection of Garry was entered by mistake." in camp.hidden_lines()
    assert camp.lines()[-1] == "Garry entered their Vulnerable cards again."
    assert (debrief(camp), hosts_from_the_start(camp)) == ([], [])
    camp.tap("Garry", "reenter-cards", card="contaminated")
    assert debrief(camp) == [("Garry", None, "vulnerable-card")]
    assert hosts_from_the_start(camp) == ["Garry"]


@pytest.mark.parametrize("card_first", [True, False])
def test_a_clicker_still_infects_somebody_whose_card_was_mistyped(card_first):
    camp = real_host("Kinner")
    if card_first:
        real_draw(camp, "Garry", "contaminated")
    camp.tap("Kinner", "pass-clicker", partner="Garry")
    camp.tap("Kinner", "clicker", setting="infected")
    camp.tap("Garry", "accept")
    if not card_first:
        real_draw(camp, "Garry", "contaminated")
    camp.tap("Garry", "reenter-cards", card="clean")
    assert debrief(camp) == [("Kinner", None, "vulnerable-card"), ("Garry", "Kinner", "card")]


def test_a_card_mistyped_in_an_attack_is_put_down_to_the_attacker():
    camp = real_host("Kinner")
    attack(camp, "Kinner", "Garry", passed_on=False)
    camp.tap("Kinner", "reenter-cards", card="clean")
    camp.tap("Garry", "reenter-cards", card="contaminated")
    assert debrief(camp) == [
        ("Kinner", None, "vulnerable-card"),
        ("Garry", "Kinner", "infection-attack"),
    ]


def test_an_event_counts_whoever_drew_the_card_as_the_host_however_far_it_is_passed_on():
    camp = real_host("Kinner")
    assert hosts_from_the_start(camp) == ["Kinner"]
    attack(camp, "Kinner", "Garry")
    assert (camp.status("Garry"), hosts_from_the_start(camp)) == ("host", ["Kinner"])
    attack(real_draw(camp.to_round(2), "Garry", "clean"), "Garry", "Copper")
    assert (camp.status("Copper"), hosts_from_the_start(camp)) == ("host", ["Kinner"])


def saved_in_format_3(step):
    lines = (SAVES / "format-3" / "who-goes-there.jsonl").read_text("utf-8").splitlines()
    return next(
        match
        for match in (json.loads(line).get("match") for line in lines)
        if match and any(each["step"]["step"] == step for each in match["position"]["decisions"])
    )


def test_a_game_saved_in_the_round_of_an_attack_knows_who_drew_the_card():
    match = saved_in_format_3("turns")
    state = match["position"]["state"]
    state["public"]["attack"] = {"host": 1, "targets": [0]}
    state["hands"][:2] = [{"cards": ["contaminated"]}, {"cards": ["clean"], "turned": True}]
    loaded = saves.load(GAME, json.dumps(match), 3).position.state
    assert GAME.starting_sides(loaded)[:2] == ["human", "infected"]
    assert GAME.public_view(loaded).attack.host.seats == (1,)
