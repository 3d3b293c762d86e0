"""A season's standings, its dates, its finish, and events that are added to it."""

import csv
import io
from datetime import timedelta
from fractions import Fraction

import openpyxl
import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.clubs.evenings import seating, tonight
from companion.clubs.files import reading, restoring, saving
from companion.clubs.locking import changing
from companion.clubs.members import roster
from companion.clubs.seasons import calendar, standings
from companion.engine.outcome import Result, Standing
from companion.engine.refusal import Refusal
from companion.games import LISTED
from companion.tournaments.models import Sitting
from companion.tournaments.scores import results
from tests.clubs.regulars import NAMES, Thursdays, end, infect, said
from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db
FOUR = NAMES[:4]
# Whether a player switched sides, and their result: the usual points.
POINTS = {(False, "win"): 6, (False, "draw"): 2, (True, "win"): 2, (True, "draw"): 1}

anybody = st.integers(0, 7)
seats = st.lists(st.tuples(st.booleans(), st.sampled_from(Result)), min_size=8, max_size=8)
steps = st.one_of(
    *[st.tuples(st.just("play"), st.sets(anybody, min_size=4), st.sampled_from([*LISTED]), seats)]
    * 3,
    st.tuples(st.just("finish")),
    st.tuples(st.just("correct"), st.integers(0, 20), seats),
    st.tuples(st.just("withdraw"), st.integers(0, 20)),
    st.tuples(st.just("merge"), anybody, anybody),
    st.tuples(st.just("remove"), anybody),
)


class Ledger:
    """Does each step to a club, and writes it down as somebody with a notebook would."""

    def __init__(self, club):
        self.club, self.evening = club, 0
        self.games, self.now_called = [], dict(enumerate(NAMES[:8]))

    def members(self, people):
        return list(self.club.members.filter(name__in=[self.now_called[n] for n in people]))

    def play(self, people, slug, seats):
        if len(members := self.members(people)) < 4:
            return
        seating.seat(self.club, LISTED[slug], members, 0, "garry", anew=True)
        for sitting in Sitting.objects.exclude(pk__in=[each["key"] for each in self.games]):
            names = [each.player.attendance.member.name for each in sitting.places.all()]
            people = [NAMES.index(name) for name in names]
            self.games.append({"key": sitting.pk, "on": self.evening, "who": people, "slips": []})
            self.correct(-1, seats)

    def finish(self):
        if evening := tonight.evening_of(self.club):
            evening.event.finished = True
            evening.event.save()
            self.evening += 1

    def correct(self, which, seats):
        for game in self.games[which % (len(self.games) or 1) :][:1]:
            sitting, slip = Sitting.objects.get(pk=game["key"]), seats[: len(game["who"])]
            first, other = (each.key for each in sitting.rules.sides[:2])
            entered = [Standing(first, other if switched else first, it) for switched, it in slip]
            results.enter(sitting, entered, "garry", "A slip")
            game["slips"] += [] if game["slips"][-1:] == [slip] else [slip]

    def withdraw(self, which):
        for game in self.games[which % (len(self.games) or 1) :][:1]:
            if game["slips"][1:]:
                results.withdraw(Sitting.objects.get(pk=game["key"]), "garry", "The wrong table")
                game["slips"].pop()

    def merge(self, one, other):
        gone, kept = self.now_called[one], self.now_called[other]
        tables = [{self.now_called[each] for each in game["who"]} for game in self.games]
        if gone and kept and gone != kept:
            try:
                with changing(self.club):
                    roster.merge(*self.members([one]), *self.members([other]), "garry")
            except Refusal:
                assert any({gone, kept} <= each for each in tables)
            else:
                self.call(gone, kept)

    def remove(self, one):
        for member in self.members([one]):
            with changing(self.club):
                roster.remove(member)
            self.call(member.name, None)

    def call(self, old, new):
        self.now_called = {n: new if name == old else name for n, name in self.now_called.items()}

    def recount(self, best):
        earned = {}
        for game in self.games:
            for person, seat in zip(game["who"], game["slips"][-1], strict=True):
                if name := self.now_called[person]:
                    earned.setdefault(name, {}).setdefault(game["on"], []).append(
                        POINTS.get(seat, 0)
                    )
        means = {
            name: sorted(Fraction(sum(each), len(each)) for each in evenings.values())
            for name, evenings in earned.items()
        }
        return {name: sum(theirs[-best:]) for name, theirs in means.items()}


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.lists(steps, min_size=6, max_size=14), st.integers(1, 3))
def test_the_standings_equal_a_plain_recount_after_any_absences_merges_and_corrections(run, best):
    with transaction.atomic():
        ledger = Ledger(club := Thursdays(NAMES[:8]).club)
        club.seasons.update(best=best)
        for name, *details in run:
            getattr(ledger, name)(*details)
            found, totals = standings.of(club.seasons.get()), ledger.recount(best)
            assert {found.members[it.member].name: it.total for it in found.ranks} == totals
            for each in found.ranks:
                assert each.place == 1 + sum(other > each.total for other in totals.values())
        transaction.set_rollback(True)


def test_an_evening_with_more_games_is_not_worth_more():
    club = Thursdays(NAMES[:8])
    club.evening(NAMES[:4], ["Ann", "Bob"], ["Ann"], ["Ann"])
    club.evening(NAMES[4:8], ["Ed"])
    assert [club.standings()[each] for each in ("Ann", "Ed", "Bob")] == ["6", "6", "2"]


def test_the_best_evenings_count_and_the_page_shows_which_and_why():
    club = Thursdays()
    club.does(club.season, "season", do="save", best=2)
    for games in ([["Ann"], ["Bob"]], [["Bob"]], [["Ann"]]):
        club.evening(FOUR, *games)
    rows = Visitor().get(club.link).html.select("#rank-1 tbody tr")
    assert [[said(cell) for cell in row.select("td")] for row in rows] == [
        ["6 ÷ 2", "3"],
        ["0 ÷ 1", "0"],
        ["6 ÷ 1", "6"],
    ]
    assert ["does not count" in said(row) for row in rows] == [False, True, False]
    assert club.standings()["Ann"] == "9"


def test_a_correction_to_an_old_evening_changes_even_a_finished_seasons_champion():
    club = Thursdays()
    first = club.evening(FOUR, ["Ann"])
    club.evening(FOUR, [])
    club.does(club.season, "finish", do="finish")
    club.reopen(first)
    club.enter(Sitting.objects.get(round__event=first), "Cy")
    assert said(Visitor().get(club.link).html.select_one("[data-champion]")) == "Cy"


def test_a_disputed_result_counts_for_nobody_until_it_is_settled():
    club = Thursdays()
    club.seat(*FOUR)
    ann = club.play(FOUR)[0]
    ann.does(f"/e/{club.event.code}/me/round/1/", "dispute", do="dispute", reason="We lost")
    assert club.standings() == {}


@pytest.mark.parametrize(
    ("evenings", "champion", "decided"),
    [
        ([[["Ann", "Bob"]], [["Bob"]]], "Bob", "evenings that did not count”: 6 against 0"),
        ([[["Ann", "Bob"]]], None, "the lot decided"),
    ],
)
def test_the_finish_names_the_tie_break_that_decided(evenings, champion, decided):
    club = Thursdays()
    club.does(club.season, "season", do="save", best=1)
    for games in evenings:
        club.evening(FOUR, *games)
    places = Visitor().get(club.link).html.select(".season .number")
    assert [said(each) for each in places] == ["1", "1", "3", "3"]
    assert club.get(club.season + "certificate/").status == 404
    club.does(club.season, "finish", do="finish")
    for page in (Visitor().get(club.link), club.get(club.season + "certificate/")):
        assert decided in said(page.html.select_one("[data-tie]"))
        assert said(page.html.select_one("[data-champion]")) in (
            [champion] if champion else FOUR[:2]
        )


def test_the_best_thing_is_whoever_infected_most_over_the_season():
    club = Thursdays()
    for pairs in ([("Bob", "Ann"), ("Di", "Cy")], [("Ann", "Cy")]):
        club.seat(*FOUR)
        infect(sitting := club.sitting("Ann"), *pairs)
        end(sitting)
        club.finish()
    club.does(club.season, "finish", do="finish")
    award = said(Visitor().get(club.link).html.select_one(".awards li"))
    assert award.startswith("The best Thing Cy Players infected: 2.")


def test_an_evening_counts_for_the_season_that_has_its_date(later):
    club = Thursdays()
    club.evening(FOUR, ["Ann"])
    club.does(first := club.season, "finish", do="finish")
    later(timedelta(days=7))
    assert club.get().html.select("#no-season")
    event = club.evening(FOUR, ["Bob"])
    assert club.standings()["Bob"] == "0"
    club.does("seasons/new/", "season", do="save")
    assert (club.standings()["Ann"], club.standings()["Bob"]) == ("0", "6")
    club.does(f"evenings/{event.code}/", "evening", do="save", date=club.club.seasons.first().ends)
    assert club.standings() == {}
    club.does(club.season, "finish", do="delete")
    club.does(first, "finish", do="reopen")
    assert (club.season, club.standings()["Bob"]) == (first, "6")


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({"ends": "2001-01-01"}, "end before it starts"),
        ({"starts": "2001-01-01"}, "overlap another season"),
        ({"starts": "01/02/2031"}, "marked below"),
        ({"ends": "9999-12-31"}, "marked below"),
        ({"best": "0"}, "marked below"),
        ({"name": "\u200b"}, "marked below"),
    ],
)
def test_a_season_that_cannot_be_is_refused(sent, why):
    club = Thursdays()
    assert why in club.cannot("seasons/new/", "season", do="save", **sent)
    assert club.club.seasons.count() == 1


def test_a_season_with_no_evening_has_no_champion():
    club = Thursdays()
    assert "no champion" in club.cannot(club.season, "finish", do="finish")


def test_standings_export_with_names_as_text():
    names = ["=1+1", *FOUR[1:]]
    club = Thursdays(FOUR[1:])
    club.does("members/", "add-member", name=names[0])
    club.evening(names, ["=1+1"], ["=1+1"], ["Bob"])
    text, book = (
        club.organizer.client.get(f"{club.desk}{club.season}standings.{kind}").content
        for kind in ("csv", "xlsx")
    )
    rows = list(csv.DictReader(io.StringIO(text.decode("utf-8-sig"))))
    assert [(row["name"], row["total"], row[str(calendar.today())]) for row in rows[:2]] == [
        ("'=1+1", "4", "4"),
        ("Bob", "2", "2"),
    ]
    cell = openpyxl.load_workbook(io.BytesIO(book))["standings"]["C2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def a_finished_cup(organizer):
    cup = Cup(7, organizer=organizer, copies=1, round_count=2)
    for round, verdict in ((1, "human"), (2, "draw")):
        cup.publish()
        cup.enter(round, 1, verdict)
    cup.does("", "next", do="finish")
    return cup


def test_an_earlier_event_joins_a_season_unchanged_and_can_be_taken_out_again():
    club = Thursdays(["p1", "P2", "Ann"])
    cup = a_finished_cup(club.organizer)
    before = cup.standings()
    page = club.get("evenings/").link("[data-candidates] a")
    club.organizer.does(page, "add-event", who_2="new", who_3="guest")
    assert club.standings() == dict.fromkeys(["p1", "P2 (2)", "P4", "P5", "P6", "P7"], "4")
    assert (cup.standings(), club.organizer.get(page).status) == (before, 404)
    club.does(f"evenings/{cup.code}/", "evening", do="take-out")
    assert (cup.standings(), club.standings()) == (before, {})


def test_an_event_is_not_added_with_a_stale_or_impossible_match():
    club = Thursdays(["P1", "Ann"])
    path = f"evenings/add/{a_finished_cup(club.organizer).code}/"
    assert "roster has changed" in club.cannot(path, "add-event", who_2="1")
    assert "marked below" in club.cannot(path, "add-event", date="yesterday")
    assert (club.roster(), club.club.evenings.count()) == (["Ann", "P1"], 0)


def test_only_ones_own_finished_event_can_be_added():
    club = Thursdays()
    for cup in (a_finished_cup("blair"), Cup(organizer=club.organizer)):
        assert club.get(f"evenings/add/{cup.code}/").status == 404


def test_deleting_a_club_takes_its_evenings_and_leaves_an_event_that_was_added():
    club = Thursdays()
    own, cup = club.evening(FOUR, ["Ann"]), a_finished_cup(club.organizer)
    club.does(f"evenings/add/{cup.code}/", "add-event")
    assert "type its code" in club.cannot("set-up/", "delete-club", do="delete", confirm="yes")
    club.does("set-up/", "delete-club", do="delete", confirm=club.code)
    assert [Visitor().get(f"/e/{each.code}/").status for each in (own, cup)] == [404, 200]
    assert club.desk not in cup.get().body


def champion_of(club):
    return said(Visitor().get(club.link).html.select_one("[data-champion]"))


def test_a_game_after_the_crowning_does_not_change_the_champion():
    club = Thursdays()
    club.evening(FOUR, ["Ann", "Bob"], ["Ann"])
    club.does(club.season, "finish", do="finish")
    club.seat(*FOUR, do="seat")
    club.enter(club.sitting("Bob"), "Bob")
    assert (champion_of(club), club.standings()["Bob"]) == ("Ann", "3")
    assert "in no season" in club.get("evenings/").text


def test_a_season_that_was_finished_by_mistake_reopens_with_its_last_day():
    club = Thursdays()
    club.evening(FOUR, ["Ann"])
    planned = club.club.seasons.get().ends
    club.does(club.season, "finish", do="finish")
    assert club.club.seasons.get().ends == calendar.today()
    club.does(first := club.season, "finish", do="reopen")
    assert club.club.seasons.get().ends == planned
    club.does(first, "finish", do="finish")
    club.does("seasons/new/", "season", do="save")
    club.does(first, "finish", do="reopen")
    assert club.club.seasons.first().ends == calendar.today()


def test_removing_a_past_champion_crowns_nobody_else_here_or_on_another_laptop():
    club = Thursdays()
    club.evening(FOUR, ["Ann", "Bob"], ["Ann"])
    club.does(club.season, "finish", do="finish")
    club.does("members/1/", "remove", do="remove")
    copy, _news = restoring.restore(reading.read(saving.as_file(club.club)), club.club.owner)
    for each in (club, Thursdays((), club.organizer, copy.desk)):
        assert (champion_of(each), each.roster()) == ("Former member 1", list(FOUR[1:]))


def test_a_withdrawn_game_earns_no_award():
    club = Thursdays()
    club.seat(*FOUR)
    infect(sitting := club.sitting("Ann"), ("Bob", "Ann"))
    end(sitting)
    club.organizer.does(club.result_page(sitting), "result", do="withdraw", reason="A misdeal")
    club.enter(sitting, "Cy")
    assert not club.record_of("Ann").html.select("#victims")


def test_each_reader_has_the_tie_breaks_in_their_own_language():
    club, reader = Thursdays(), Visitor()
    event = club.evening(FOUR, ["Ann", "Bob"])
    club.does(club.season, "finish", do="finish")
    reader.get("/language/ru/")
    for path, words in ((club.link, "The lot"), (f"/e/{event.code}/", "All wins")):
        assert (words in Visitor().get(path).text, words in reader.get(path).text) == (True, False)


@pytest.mark.parametrize(("who", "do"), [("Windows", "join"), ("Ann", "leave")])
def test_joining_or_becoming_a_guest_does_not_change_a_past_champion(who, do):
    club = Thursdays(NAMES[:3])
    club.does("", "guest", do="guest", name="Windows")
    club.evening([*NAMES[:3], "Windows"], ["Windows", "Ann"], ["Windows"])
    club.does(club.season, "finish", do="finish")
    before = club.standings()
    club.does(club.page_of(who), "membership", do=do)
    copy, _news = restoring.restore(reading.read(saving.as_file(club.club)), club.club.owner)
    for each in (club, Thursdays((), club.organizer, copy.desk)):
        assert (champion_of(each), each.standings()) == ("Ann", before)


def test_a_reopened_season_ranks_a_guest_who_has_joined_since_its_finish():
    club = Thursdays(NAMES[:3])
    club.does("", "guest", do="guest", name="Windows")
    club.evening([*NAMES[:3], "Windows"], ["Windows", "Ann"], ["Windows"])
    club.does(club.season, "finish", do="finish")
    club.does(club.page_of("Windows"), "membership", do="join")
    club.does(club.season, "finish", do="reopen")
    assert len(club.standings()) == 4
    club.does(club.season, "finish", do="finish")
    assert champion_of(club) == "Windows"
