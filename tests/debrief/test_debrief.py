"""What really happened: shut until the end, and then true."""

import re

import pytest

from companion.debrief import story
from companion.engine.log import EVERYONE, NOBODY_YET, Infected, InfectionRetracted, Logged, Skipped
from companion.engine.text import Text
from companion.games import GAMES
from companion.tables.models import LogEntry, Table
from companion.tables.state import snapshots
from tests.contract.playing import Case, support_for
from tests.debrief.finished import ended_at_once, played_out
from tests.tables.people import GAME, Person

pytestmark = pytest.mark.django_db

NAMES = ("Ann", "Bob", "Cy")
HOSTILE = "\"'><x-{} %s&"
EVERY_MODE = [
    Case(game, game.players[1], mode) for game in GAMES.values() for mode in support_for(game).MODES
]


def debrief(row, step=0):
    return Person().get(f"/t/{row.code}/debrief/?step={step}")


def words(page, selector):
    return [" ".join(each.get_text().split()) for each in page.html.select(selector)]


def said(reader, sentence):
    return Logged(reader, Skipped(None, Text(sentence)))


def infected(who, by, cause, round):
    return Logged(NOBODY_YET, Infected(who, by, cause, round))


def told(*log, names=NAMES):
    return ended_at_once(GAMES[GAME], names, "human", log)


def jumps(page):
    buttons = page.html.select(".jumps button:not([aria-disabled])")
    return {button["id"]: int(button["value"]) for button in buttons}


@pytest.mark.parametrize("stage", ["lobby", "game_with_host"])
def test_nothing_opens_before_the_end_for_anybody(stage, request):
    evening = request.getfixturevalue(stage)
    routes = ["debrief/", "debrief/?step=1", "debrief/?from=phone", "debrief/?from=screen"]
    for person in (*evening.players, evening.tablet, evening.newcomer()):
        for route in (*routes, "play.bgsplay"):
            page = person.get(evening.address + route)
            assert (page.status, "until the game is over" in page.error) == (404, True)
            assert "Ann" not in page.body
        assert evening.code not in person.get("/history/").body
        assert person.get("/history/plays.bgsplay").status == 404
        assert "/debrief/?" not in person.get(evening.address + "log/").body


def test_the_result_leads_everybody_to_what_really_happened(game_with_host):
    game = game_with_host
    game.end("human")
    for person in (*game.players, game.tablet, game.newcomer("watch/")):
        link = person.get().html.find("a", string="What really happened")["href"]
        page = person.get(link)
        assert words(page, "#infections li") == [
            "1 Ann was infected. Round 1. The contaminated card."
        ]
        assert page.html.find("a", string="Back to the table")["href"] == person.path


def test_a_rematch_keeps_the_old_debrief_and_has_none_yet(game):
    game.end("draw")
    again = game.tablet.tap("rematch").path.split("/")[2]
    assert game.tablet.get(game.address + "debrief/").status == 200
    assert game.tablet.get(f"/t/{again}/debrief/").status == 404


def test_an_arrow_runs_from_the_infector_to_the_victim():
    page = debrief(told(infected(2, None, "vulnerable-card", 2), infected(0, 2, "bunk", 5)))
    lanes = [line.parent["y"] for line in page.html.select("line.lane")]
    first, second = page.html.select("svg.infection")
    (arrow,) = page.html.select(".arrow")
    assert (first["y"], second["y"]) == (lanes[2], lanes[0])
    assert (arrow["x"], arrow.line["y1"]) == (second["x"], lanes[2])
    assert words(page, ".round") == ["2", "5"]
    assert "2 Cy infected Ann. Round 5. A Clicker, in a shared bunk." in words(
        page, "#infections a"
    )


def test_infections_of_one_round_stand_apart_under_one_number():
    names = [f"P{seat}" for seat in range(6)]
    page = debrief(told(*(infected(who, 0, "bunk", 5) for who in range(1, 6)), names=names))
    across = [float(mark["x"][:-1]) for mark in page.html.select("svg.infection")]
    assert across == sorted(set(across))
    assert (len(across), words(page, ".round")) == (5, ["5"])


def test_an_infection_that_did_not_last_is_dashed_and_said_so():
    page = debrief(told(*(infected(1, None, "vulnerable-card", round) for round in (2, 3))))
    assert (len(page.html.select(".passing")), page.html.select(".lasting")) == (2, [])
    assert words(page, ".remark") == ["With the humans at the end, all the same: Bob."]


def test_a_game_with_no_infection_says_so():
    page = debrief(told())
    assert words(page, "#infections li") == ["The log holds no infection."]
    assert len(page.html.select("line.lane")) == 3


def test_an_enemy_whom_the_log_never_infects_is_not_given_a_round(game_with_host):
    game_with_host.end("human")
    LogEntry.objects.filter(entry__contains='"kind":"infected"').delete()
    page = debrief(Table.objects.get())
    assert words(page, ".remark")[-1].endswith("does not say since when: Ann.")
    assert (len(page.html.select(".unexplained")), page.html.select(".lasting")) == (1, [])


def test_steps_come_in_true_order_and_say_whose_they_were():
    row = told(said(EVERYONE, "a"), said(1, "b"), said(NOBODY_YET, "c"), said(0, "d"), said(2, "d"))
    pages = [debrief(row, step) for step in (1, 2, 3, 4)]
    assert [words(page, ".words")[0][-1] for page in pages] == list("abcd")
    assert [words(page, ".whose span")[0] for page in pages] == [
        "Everyone saw this",
        "Told only to Bob",
        "Secret until now",
        "Told only to Ann and Cy",
    ]
    assert [line[-1] for line in words(pages[-1], "#earlier li")] == list("cba")


def test_a_thing_that_happened_twice_is_two_steps():
    row = told(said(EVERYONE, "a"), said(EVERYONE, "a"), said(0, "b"), said(NOBODY_YET, "b"))
    steps = story.steps_of(snapshots.load(row.code))
    assert [step.readers for step in steps[:3]] == [(EVERYONE,), (EVERYONE,), (0, NOBODY_YET)]


def test_the_buttons_lead_on_and_back_and_to_the_next_secret():
    row = told(said(EVERYONE, "a"), said(EVERYONE, "b"), said(1, "c"), infected(0, 1, "trade", 1))
    assert jumps(debrief(row)) == {"next": 1, "next-secret": 3, "next-infection": 4}
    assert jumps(debrief(row, 4)) == {"previous": 3, "next": 5}
    assert jumps(debrief(row, 5)) == {"previous": 4}


def test_following_a_player_keeps_to_what_they_were_told_and_what_names_them():
    row = told(said(1, "a"), said(0, "b"), infected(0, 1, "trade", 1), said(2, "c"), said(1, "d"))
    page = debrief(row, "3&seat=1")
    assert jumps(page) == {"previous": 1, "next": 5, "next-secret": 5}
    assert [line[-1] for line in words(page, "#earlier li")] == ["a"]
    assert words(page, "option[selected]") == ["Follow Bob"]
    assert jumps(debrief(row, "4&seat=2")) == {"previous": 0}
    assert debrief(row, "1&seat=3").error == "This table has no such seat."


def test_the_timeline_follows_the_step():
    row = told(infected(0, None, "vulnerable-card", 1), said(0, "a"), infected(1, 0, "trade", 2))
    pages = [debrief(row, step).html for step in (0, 1, 2, 3)]
    assert [len(page.select(".infection.ahead")) for page in pages] == [0, 1, 1, 0]
    for page in (pages[1], pages[3]):
        assert page.select_one(".playhead")["x"] == page.select_one(".infection.current")["x"]


def test_a_page_of_a_long_log_is_as_small_as_any_other():
    short, long = (told(*(said(n % 5 - 2, str(n)) for n in range(size))) for size in (20, 3000))
    assert words(debrief(long, 2999), ".words")[0].endswith(": 2998")
    assert len(debrief(long, 2999).body) < len(debrief(short, 19).body) + 200


@pytest.mark.parametrize("step", ["2", "-1", "x", "", "1.0", "²", "9" * 5000], ids=lambda s: s[:5])
def test_a_step_that_is_not_there_is_refused(step):
    page = debrief(told(), step)
    assert (page.status, page.error) == (404, "This game's steps go from 0 to 1.")


def test_a_damaged_log_is_refused_clearly():
    row = told()
    row.log.update(entry="{")
    assert debrief(row).status == 409


@pytest.mark.parametrize("case", EVERY_MODE, ids=str)
def test_a_played_out_game_is_told_whole_in_translatable_words(case, translate_with):
    row = played_out(case, [HOSTILE.format(seat) for seat in range(case.players)])
    table = snapshots.load(row.code)
    steps = story.steps_of(table)
    assert [reader for step in steps for reader in step.readers] == [
        entry.reader for entry in row.log.all()
    ]

    # The drawing and the results agree, but for what real cards kept from the app.
    page = debrief(row)
    for lane, standing in zip(page.html.select("line.lane"), table.outcome.seats, strict=True):
        turned = standing.final_side != case.game.sides[0].key
        assert bool(lane.parent.select(".lasting, .unexplained")) == turned
    assert case.settings.get("cards") == "real" or not page.html.select(".unexplained")
    later = [step for step in steps if step.infection and step.entry.cause != "deal"]
    assert len(page.html.select("#infections small")) == len(later)
    retractions = [step for step in steps if isinstance(step.entry, InfectionRetracted)]
    assert len(retractions) == sum(step.retracted for step in steps)

    translate_with(lambda text: "⟦{}⟧".format(text.split("\4")[-1]))
    for step in (0, len(steps) // 2, len(steps)):
        page = debrief(row, step)
        assert "<x-" not in page.body
        assert not page.html.select("[style], style")
        text = re.sub(r"\"'><x-\d+ %s&", "", page.text)
        while "⟦" in text:
            text = re.sub("⟦[^⟦⟧]*⟧", "", text)
        assert re.findall("[A-Za-z]+", text.replace(row.code, "")) == []
