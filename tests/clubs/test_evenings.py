"""Checking in, sitting down, and going on to another game."""

from datetime import timedelta
from itertools import combinations

import pytest

from companion.games import LISTED
from companion.tables.models import Table
from tests.clubs.regulars import NAMES, Thursdays, said
from tests.tables.people import GAME
from tests.tournaments.organizers import Visitor

pytestmark = pytest.mark.django_db
FOUR, EIGHT = NAMES[:4], NAMES[:8]


def game_of(person):
    return person.get().html.main["data-game"]


def follow(person):
    person.path = person.get(person.get().link("[data-follow]")).path
    return person


def test_four_scan_and_one_form_seats_them_with_their_phones():
    club = Thursdays(NAMES[:6])
    phones = [club.scan(each) for each in FOUR]
    assert "You are checked in" in phones[0].get().text
    assert club.free() == list(FOUR)
    assert sorted(club.seat()[1]) == list(FOUR)
    assert [follow(each).get().me for each in phones] == list(FOUR)
    assert club.free() == []


def test_one_organizer_runs_eight_evenings_of_five_games_and_types_no_result(later):
    club, games = Thursdays(NAMES[:7]), list(LISTED.values())
    for week in range(8):
        present, game = [NAMES[(week + n) % 7] for n in range(4 + week % 2)], games[week % 5]
        for name in present:
            club.scan(name)
        club.seat(game=game.slug)
        club.play(present, "draw")
        club.finish()
        later(timedelta(days=7))
        club.organizer.client.force_login(club.club.owner)
    club.does(club.season, "finish", do="finish")
    page = Visitor().get(club.link)
    assert said(page.html.select_one("[data-champion]")) == next(iter(club.standings()))
    assert (len(club.standings()), club.club.evenings.count()) == (7, 8)
    assert set(Table.objects.values_list("game", flat=True)) == set(LISTED)


def test_a_member_who_was_ticked_gets_their_seat_when_they_scan():
    club = Thursdays()
    club.seat(*FOUR)
    assert len(club.get().html.select("#phoneless a")) == 4
    assert club.scan("Cy").get().me == "Cy"
    assert len(club.get().html.select("#phoneless a")) == 3


def test_staff_tick_members_in_and_send_them_home():
    club = Thursdays()
    club.does("", "seat", do="check-in", **club.ticks(["Ann", "Cy"]))
    club.does("", "seat", home=club.member("Ann").number)
    assert club.free() == ["Cy"]


def test_opening_ones_own_link_checks_nobody_in_and_takes_no_phone():
    club = Thursdays()
    page = Visitor().get(f"/m/{club.member('Ann').badge}/")
    assert not page.html.select("[data-at-once]")
    assert (club.free(), club.member("Ann").device) == ([], None)


def test_a_check_in_ends_with_its_evening_or_overnight(later):
    club = Thursdays(NAMES[:5])
    club.scan("Ed")
    club.evening(FOUR, ["Ann"])
    assert club.free() == []
    club.scan("Ed")
    later(timedelta(hours=13))
    assert club.free() == []


def test_the_poster_checks_in_a_phone_that_it_knows_and_tells_another_nothing():
    club = Thursdays()
    ann = club.scan("Ann")
    assert ann.get(club.desk + "door/").html.select("#claim[data-at-once]")
    stranger = Visitor().get(club.desk + "door/")
    assert "type its code" in stranger.text
    assert not any(each in stranger.body for each in ("Thursday", "Ann", club.club.link))


def test_a_badges_code_can_be_typed_on_the_home_page():
    club = Thursdays()
    page = Visitor().get(f"/join/?code={club.member('Bob').badge.lower()}")
    assert (said(page.html.h1), len(page.html.select("[data-at-once]"))) == ("Bob", 1)


def test_a_guest_plays_is_not_ranked_and_is_not_given_the_clubs_link():
    club = Thursdays(NAMES[:3])
    club.does("", "guest", do="guest", name="Windows")
    assert club.club.link not in club.scan("Windows").get().body
    club.evening([*NAMES[:3], "Windows"], ["Windows", "Ann"])
    assert "Windows" not in club.standings()
    assert club.record_of("Windows").status == 404
    assert "already on the roster" in club.cannot("", "guest", do="guest", name="windows")
    club.does(club.page_of("Windows"), "membership", do="join")
    assert club.standings()["Windows"] == "6"


def test_two_tables_play_different_games_and_one_goes_on_while_the_other_plays():
    club = Thursdays(EIGHT)
    club.seat(*EIGHT[:4], game="nechto")
    club.seat(*EIGHT[4:], game="card-game")
    slow = club.start(EIGHT[4:])
    tablet = tablet_at(club, 1)
    for game in (GAME, "outpost-31"):
        quick = club.play(EIGHT[:4], "draw")
        club.does("", "seat", game=game, **club.button(1, "again"))
        assert [game_of(follow(each)) for each in (*quick, tablet)] == [game] * 5
        assert tablet.get().html.main["data-role"] == "screen"
    assert (game_of(slow[0]), slow[0].get().stage) == ("card-game", "playing")
    assert not slow[0].get().link("[data-follow]")
    assert "still playing" in club.cannot("", "finish", do="finish")


def test_a_slow_table_still_reports_calls_a_judge_and_goes_on():
    club = Thursdays(EIGHT)
    club.seat(*EIGHT[:4])
    club.seat(*EIGHT[4:])
    club.enter(club.sitting("Ann"), "Ann")
    club.seat(*EIGHT[:4])
    club.scan("Ed").tap("call-judge")
    club.does("", "judge-2", do="answered")
    assert not club.get().html.select(".judge-call")
    club.play(EIGHT[4:])
    assert club.standings()["Ed"] == "6"
    assert sorted(club.seat(*EIGHT[4:], game="nechto")[2]) == list(EIGHT[4:])


def test_a_result_by_hand_has_the_sides_of_its_own_tables_game():
    club = Thursdays(EIGHT)
    club.seat(*EIGHT[:4])
    club.seat(*EIGHT[4:], game="nechto")
    slip = {"verdict": "thing", "side_1": "thing:thing"}
    club.organizer.does(club.result_page(club.sitting("Ed")), "result", do="enter", **slip)
    assert sorted(club.standings().values()) == ["0", "0", "0", "6"]
    assert "Healthy" in club.scan("Ed").get(f"/e/{club.event.code}/me/round/1/").text


def test_a_table_is_taken_back_for_a_latecomer_and_its_devices_follow():
    club = Thursdays(NAMES[:5])
    club.seat(*FOUR)
    ann, tablet = club.scan("Ann"), tablet_at(club, 1)
    club.scan("Ed")
    club.does("", "seat", **club.button(1, "take-back"))
    assert "start" not in ann.get().prompts
    assert sorted(club.seat(game="nechto")[1]) == list(NAMES[:5])
    assert [game_of(follow(each)) for each in (ann, tablet)] == ["nechto"] * 2
    assert tablet.get().html.main["data-role"] == "screen"


def test_a_table_that_has_started_cannot_be_taken_back():
    club = Thursdays()
    club.seat(*FOUR)
    button = club.button(1, "take-back")
    club.start(FOUR)
    assert "has started" in club.cannot("", "seat", **button)


def test_an_evening_at_which_nothing_was_played_leaves_nothing():
    club = Thursdays()
    club.seat(*FOUR)
    club.does("", "seat", **club.button(1, "take-back"))
    club.finish()
    assert (club.club.evenings.count(), Table.objects.count()) == (0, 0)


def test_nobody_is_seated_twice_as_by_a_double_tap():
    club = Thursdays(EIGHT)
    before = club.seat(*FOUR)
    again = club.ticks(NAMES[3:7])
    assert "Di is still at a table" in club.cannot("", "seat", do="seat", game=GAME, **again)
    assert (club.tables(), club.event.players.count()) == (before, 4)


@pytest.mark.parametrize(
    ("players", "sent", "why"),
    [
        (3, {"game": "nechto"}, "takes 4 to 12 players"),
        (7, {"game": GAME, "tables": "1"}, "takes 3 to 6 players"),
        (5, {"game": GAME, "tables": "2"}, "Players ticked: 5. Tables: 2."),
        (0, {"game": GAME}, "Players ticked: 0."),
        (4, {}, "Pick a game"),
        (4, {"game": GAME, "member": ["1", "2", "3", "99"]}, "roster has changed"),
    ],
)
def test_a_seating_that_cannot_be_is_refused_and_begins_no_evening(players, sent, why):
    club = Thursdays(EIGHT)
    assert why in club.cannot("", "seat", do="seat", **club.ticks(NAMES[:players]) | sent)
    assert not club.club.evenings.exists()


@pytest.mark.parametrize(("tables", "sizes"), [("", [6, 6]), ("3", [4, 4, 4]), ("4", [3] * 4)])
def test_they_sit_at_the_fewest_tables_or_at_as_many_as_are_asked_for(tables, sizes):
    assert [*map(len, Thursdays(NAMES).seat(*NAMES, tables=tables).values())] == sizes


def test_nine_who_meet_twice_this_season_never_share_a_table_twice():
    club, pairs = Thursdays(NAMES[:9]), []
    for _evening in range(2):
        for names in club.seat(*NAMES[:9], tables="3").values():
            pairs += combinations(sorted(names), 2)
            club.enter(club.sitting(names[0]))
        club.finish()
    assert len(set(pairs)) == len(pairs) == 18


def test_tables_play_with_the_clubs_settings_and_an_evening_has_the_last_ones_points():
    club = Thursdays()
    club.does("set-up/", "set-up", do="save", **{f"{GAME}-cards": "real"})
    first = club.evening(FOUR, ["Ann"])
    assert Table.objects.get().settings["cards"] == "real"
    club.reopen(first)
    club.organizer.does(f"/e/{first.code}/desk/set-up/", "set-up", do="save", points_win=10)
    club.finish()
    club.evening(FOUR, ["Bob"])
    assert (club.standings()["Ann"], club.standings()["Bob"]) == ("10", "10")


def test_an_evening_that_nobody_finished_counts_and_does_not_swallow_next_weeks(later):
    club = Thursdays()
    club.seat(*FOUR)
    club.enter(club.sitting("Ann"), "Ann")
    later(timedelta(days=7))
    club.evening(FOUR, ["Ann"])
    assert club.standings()["Ann"] == "12"
    assert len(club.get().html.select("#forgotten a")) == 1
    assert "Finish this evening first" in club.cannot(club.season, "finish", do="finish")


def test_an_evenings_own_desk_has_no_drafts_roster_or_clock():
    club = Thursdays()
    club.seat(*FOUR)
    desk = f"/e/{club.event.code}/desk/"
    for path in ("players/", "players/1/", "import/", "round/1/", "staff/"):
        assert club.organizer.get(desk + path).path == desk
    token = club.organizer.fields(club.organizer.get(desk), "next")
    for do in ("draft", "start", "time"):
        assert club.organizer.post(token | {"do": do, "round": 1}, desk).status == 422


def test_the_projector_goes_from_the_door_to_table_cards_standings_and_the_podiums():
    club, wall = Thursdays(), Visitor()
    wall.path = club.link + "projector/"
    assert wall.get().html.select(".door .qr")
    club.seat(*FOUR, game="card-game")
    [card] = wall.get().html.select(".place-cards li")
    assert said(card).startswith("Table 1 The Thing card game")
    club.play(FOUR, "draw")
    assert [said(each.b) for each in wall.get().html.select(".ranked li")] == ["2"] * 4
    club.finish()
    assert said(wall.get().html.h1) == club.event.name
    club.does(club.season, "finish", do="finish")
    assert said(wall.get().html.h1) == "Thursday Things · Season 1"
    assert len(wall.get().html.select(".podium li")) == 3


def test_a_live_page_is_sent_again_only_when_it_would_differ(django_capture_on_commit_callbacks):
    club = Thursdays()
    ann = club.scan("Ann")
    pages = [(club.organizer, club.desk), (Visitor(), club.link + "projector/"), (ann, ann.path)]

    def polls_after(change):
        stamps = [who.get(path).html.select_one("#seen")["value"] for who, path in pages]
        with django_capture_on_commit_callbacks(execute=True):
            change()
        return {
            who.client.get(path, {"seen": seen}, headers={"HX-Request": "true"}).status_code
            for (who, path), seen in zip(pages, stamps, strict=True)
        }

    assert polls_after(lambda: None) == {204}
    assert polls_after(lambda: club.scan("Bob")) == {200}
    assert polls_after(lambda: club.seat(*FOUR)) == {200}
    assert polls_after(lambda: club.enter(club.sitting("Ann"))) == {200}


def test_one_more_game_after_the_finish_is_part_of_the_same_evening():
    club = Thursdays()
    club.seat(*FOUR)
    ann = club.play(FOUR)[0]
    club.finish()
    assert follow(ann).path.endswith("/me/")
    club.seat(*FOUR, do="seat")
    assert follow(ann).get().stage == "lobby"
    club.play(FOUR, "draw")
    assert (club.club.evenings.count(), club.standings()["Ann"]) == (1, "4")


def test_the_same_players_go_on_in_an_evening_that_was_reopened():
    club = Thursdays()
    club.reopen(club.evening(FOUR, ["Ann"]))
    club.does("", "seat", game="nechto", **club.button(1, "again"))
    assert club.sitting("Ann").game == "nechto"


def tablet_at(club, table):
    tablet = Visitor()
    tablet.path = tablet.get(club.get().link(f'[id$="-{table}"] .buttons a')).path
    return tablet


def test_a_tablet_waits_while_its_table_is_empty_and_then_shows_its_next_game():
    club = Thursdays(EIGHT)
    club.seat(*EIGHT[:4])
    club.seat(*EIGHT[4:])
    tablet = tablet_at(club, 2)
    for name in ("Ann", "Ed"):
        club.enter(club.sitting(name))
    club.seat("Ann", "Bob", "Cy", "Ed")
    assert follow(tablet).get().html.select("[data-empty-table]")
    club.seat("Di", "Flo", "Gus", "Hal", game="nechto")
    tablet.path = tablet.client.get(tablet.path, headers={"HX-Request": "true"})["HX-Redirect"]
    assert (game_of(tablet), tablet.get().html.main["data-role"]) == ("nechto", "screen")


def test_a_table_that_was_taken_back_is_free_for_other_players():
    club = Thursdays(EIGHT)
    club.seat(*FOUR)
    club.enter(club.sitting("Ann"))
    club.seat(*FOUR)
    tablet = tablet_at(club, 1)
    club.does("", "seat", **club.button(1, "take-back"))
    assert list(club.seat(*EIGHT[4:], game="nechto")) == [1]
    assert game_of(follow(tablet)) == "nechto"
