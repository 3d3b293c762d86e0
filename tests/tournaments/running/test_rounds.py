"""Drafting and publishing rounds, people who come and go, and the clock."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from companion.tables.models import Table
from tests.tables.people import agree, end_game
from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db


def sizes(tables):
    return sorted(map(len, tables.values()))


def test_48_players_play_four_rounds_and_the_organizer_types_no_result():
    cup = Cup(48, round_count=4)
    phones = {number: cup.phone(number) for number in range(1, 49)}
    wins = dict.fromkeys(phones, 0)
    for _round in range(4):
        for table, players in cup.publish().items():
            most = [phones[each] for each in players[: len(players) // 2 + 1]]
            for phone in most:
                phone.path = phone.get(cup.address + "seat/").path
            phone.tap("start")
            end_game(most, "human" if table % 2 else "nobody")
            wins |= {each: wins[each] + table % 2 for each in players}
        assert cup.standings() == {each: str(6 * won) for each, won in wins.items()}
    assert "this round: 0." in cup.get("round/4/").text
    assert "The event is finished" in cup.does("", "next", do="finish").text


def test_players_see_nothing_of_a_draft():
    cup = Cup()
    cup.draft()
    assert "Table" not in cup.phone(1).get().html.select_one("#now").get_text()
    assert not Visitor().get(cup.address + "projector/?show=seats").html.select("#turning bdi")
    assert not Table.objects.exists()


def test_only_those_checked_in_can_be_seated_and_the_rest_miss_the_round():
    cup = Cup()
    for number in (1, 2, 3):
        cup.phone(number)
    cup.does("players/", "check-in", here="4")
    cup.draft("draft-checked-in")
    cup.does("round/1/", "seats", do="again")
    assert sorted(cup.publish()[1]) == [1, 2, 3, 4]
    cup.enter(1, 1)
    assert cup.standings()[8] == "0"
    assert sizes(cup.publish()) == [4, 4]


def test_a_draft_can_be_swapped_locked_and_kept_apart():
    cup = Cup(18)
    before = cup.tables(cup.draft())
    one, other = before[1][0], before[2][0]
    cup.does("round/1/", "seats", do="swap", player=[one, other])
    assert cup.tables(1) == {1: [other, *before[1][1:]], 2: [one, *before[2][1:]], 3: before[3]}
    cup.does("round/1/", "seats", do="lock", player=[one])
    rival = before[2][1]
    assert "share a table" in cup.does("round/1/", "seats", do="apart", player=[one, rival]).text
    cup.does("round/1/", "seats", do="again")
    assert one in cup.tables(1)[2]
    for _round in range(3):
        assert not any({one, rival} <= {*table} for table in cup.publish().values())


def test_nobody_publishes_a_draft_that_has_changed_since_they_looked():
    cup = Cup()
    path = f"{cup.desk}round/{cup.draft()}/"
    stale = cup.organizer.fields(cup.organizer.get(path), "seats") | {"do": "publish"}
    cup.does("players/", "add-player", do="add", name="Nauls")
    assert "has changed" in cup.organizer.post(stale, path).error
    assert not Table.objects.exists()


def test_publishing_twice_opens_the_tables_once():
    cup = Cup()
    path = f"{cup.desk}round/{cup.draft()}/"
    fields = cup.organizer.fields(cup.organizer.get(path), "seats") | {"do": "publish"}
    assert [cup.organizer.post(fields, path).status for _time in range(2)] == [200, 422]
    assert Table.objects.count() == 2


def test_repeats_are_shown_beside_the_least_that_there_can_be():
    cup = Cup(12)
    for _round in range(3):
        cup.publish()
    assert "this round: 36. No seating has fewer than 36." in cup.get("round/3/").text


def test_too_few_players_for_a_table_get_a_reason():
    assert "at least 3 players" in Cup(2).cannot("", "next", do="draft")


def test_the_next_round_waits_for_a_running_game_and_then_leads_every_phone_on():
    cup = Cup()
    tables = cup.publish()
    phones = cup.start(tables[1])
    playing, idle = phones[0], cup.phone(tables[2][0])
    assert "still playing: 1" in cup.cannot(f"round/{cup.draft()}/", "seats", do="publish")
    end_game(phones, "draw")
    cup.publish()
    for phone in (playing, idle):
        assert "start" not in phone.get().prompts
        assert "Round 2" in phone.get(phone.get().link("[data-follow]")).text
    assert "Round 1, table 2" in cup.get().html.select_one("#overdue").get_text()


def test_after_a_late_entry_and_a_drop_round_two_seats_and_the_dropped_keep_their_results():
    cup = Cup()
    tables = cup.publish()
    cup.play(tables[1])
    cup.play(tables[2])
    cup.does("players/", "add-player", do="add", name="Nauls")
    cup.does("players/1/", "player", do="drop")
    assert sorted(each for table in cup.publish().values() for each in table) == list(range(2, 10))
    assert cup.tables(1) == tables
    assert (cup.standings()[1], cup.standings()[9]) == ("6", "0")


def test_a_late_entry_joins_a_table_that_has_not_started_and_disturbs_no_other():
    cup = Cup(15)
    before = cup.publish()
    cup.start(before[1])
    cup.does("round/1/table/2/", "judge", do="cardboard")
    untouched = list(Table.objects.exclude(hosting__number=3).values())
    assert "To table 3: Nauls" in cup.does("players/", "add-player", do="add", name="Nauls").text
    assert list(Table.objects.exclude(hosting__number=3).values()) == untouched
    assert cup.phone(16).get().me == "Nauls"
    assert "Seating version 2" in cup.get("round/1/").text


def test_whoever_comes_too_late_for_a_seat_gets_no_bye():
    cup = Cup(12)
    cup.start(cup.publish()[1])
    cup.set_up(copies=2)
    assert "joins the next round" in cup.does("players/", "add-player", do="add", name="Nauls").text
    assert not cup.player(13).places.exists()


def test_a_player_who_is_moved_is_led_to_their_new_table():
    cup = Cup()
    tables = cup.publish()
    phone = cup.phone(tables[1][0])
    cup.does("round/1/", "seats", do="swap", player=[tables[1][0], tables[2][0]])
    assert "Round 1, table 2" in phone.get(phone.get().link("[data-follow]")).text


def test_nobody_is_moved_out_of_a_game_that_has_started():
    cup = Cup()
    tables = cup.publish()
    phone = cup.start(tables[1])[0]
    both = [tables[1][0], tables[2][0]]
    assert "has started" in cup.cannot("round/1/", "seats", do="swap", player=both)
    phone.does(cup.address + "me/", "drop", do="drop")
    assert cup.tables(1) == tables
    assert phone.get().me == f"P{tables[1][0]}"


def test_only_somebody_who_has_never_been_seated_can_be_removed():
    cup = Cup(9)
    cup.draft()
    cup.does("players/9/", "player", do="remove")
    assert sizes(cup.publish()) == [4, 4]
    fields = cup.organizer.fields(cup.get("players/1/"), "player") | {"do": "remove"}
    assert "only be dropped" in cup.organizer.post(fields, cup.desk + "players/1/").error


def test_the_desk_shows_each_table_as_it_is_and_a_call_for_a_judge_until_it_is_answered():
    cup = Cup(18)
    tables = cup.publish()
    cup.play(tables[1])
    phone = cup.start(tables[2])[0]
    assert cup.stages() == ["finished", "playing", "waiting"]
    phone.tap("call-judge")
    assert "Table 2 is calling a judge" in cup.get().text
    cup.does("", "judge-2", do="answered")
    assert "calling a judge" not in cup.get().text
    assert "has been called" not in phone.get().text


def test_a_live_page_is_sent_again_only_when_it_has_changed():
    cup = Cup()
    players = cup.publish()[1]

    def poll(seen):
        return cup.organizer.client.get(cup.desk, {"seen": seen}, headers={"HX-Request": "true"})

    for change in (lambda: cup.phone(players[0]), lambda: cup.start(players)):
        seen = cup.get().html.select_one("#seen")["value"]
        assert poll(seen).status_code == 204
        change()
        assert poll(seen).status_code == 200


def later(monkeypatch, **amount):
    moment = timezone.now() + timedelta(**amount)
    monkeypatch.setattr(timezone, "now", lambda: moment)


def test_when_the_clock_runs_out_the_round_is_finished_and_the_helicopter_comes(monkeypatch):
    cup = Cup(minutes=30)
    phones = cup.start(cup.publish()[1])
    for phone, character in zip(phones, ("garry", "kinner", "clark", "norris"), strict=True):
        phone.tap("character", character=character)
    phone.tap("leader")
    cup.does("", "round-clock", do="start")
    later(monkeypatch, minutes=29)
    assert "Begin round 2" in phone.get().text
    later(monkeypatch, minutes=2)
    assert "The helicopter comes at its end" in phone.get().text
    assert "To the helicopter" in phone.get().text
    phone.tap("next-round")
    assert sum("vote" in each.get().prompts for each in phones) == 3


def test_a_game_with_no_ending_of_its_own_is_a_draw_after_the_call():
    cup = Cup(game="nechto")
    players = cup.publish()[1]
    phone, neighbour, *_others = cup.start(players)
    cup.does("", "round-clock", do="time")
    for _wait in range(10):
        if phone.get().stage == "playing":
            phone.tap("skip")
            agree(neighbour)
    assert "The last round is over, so the game is a draw." in phone.get().log
    assert {cup.standings()[each] for each in players} <= {"2", "1"}
    assert "ended this game early" not in cup.get().text


def test_a_paused_clock_calls_nothing_and_a_table_can_be_given_more_time(monkeypatch):
    cup = Cup(minutes=10)
    usual, favoured = (cup.start(players)[0] for players in cup.publish().values())
    for button in ("start", "extend", "pause"):
        cup.does("", "round-clock", do=button)
    cup.does("round/1/table/2/", "judge", do="extend")
    later(monkeypatch, hours=1)
    assert "Time is called" not in usual.get().text
    cup.does("", "round-clock", do="start")
    called = []
    for minutes in (14, 2, 5):
        later(monkeypatch, minutes=minutes)
        called.append(["Time is called" in each.get().text for each in (usual, favoured)])
    assert called == [[False, False], [True, False], [True, True]]


def test_no_page_asks_the_database_more_for_a_larger_field():
    def counts(field):
        cup = Cup(field, round_count=2, finalists=4)
        for table in cup.publish():
            cup.enter(1, table)
        cup.publish()
        phone, found = cup.phone(1), []
        desk = ("", "players/", "players/1/", "round/2/", "round/1/table/1/", "standings/", "log/")
        paths = [(cup.organizer, cup.desk + each) for each in (*desk, "set-up/")]
        own = ("", "me/", "me/round/1/", "projector/", "projector/?show=standings")
        for visitor, path in paths + [(phone, cup.address + each) for each in own]:
            with CaptureQueriesContext(connection) as queries:
                assert visitor.get(path).status == 200
            found.append((path.removeprefix(cup.address), len(queries)))
        return found

    assert counts(12) == counts(66)
