from datetime import timedelta

import pytest
from django.db import OperationalError

from companion.tables.actions import commands
from companion.tables.models import Command, Table
from companion.tables.store import publishing, storing
from tests.tables.people import Evening, everything_stored

pytestmark = pytest.mark.django_db


def log_of(person):
    return [" ".join(each.stripped_strings) for each in person.get().html.select("#log li")]


def test_a_double_tap_acts_once_and_is_no_error_page(game):
    form = game.tablet.get().form("next-round")
    game.tablet.post(form)
    before, again = everything_stored(), game.tablet.post(form)
    assert (again.status, again.error) == (200, "That tap has already counted.")
    assert everything_stored() == before


def test_a_standing_form_also_acts_once(game):
    form = game.players[0].get().form("revive", partner="1")
    for _tap in range(2):
        game.players[0].post(form)
    assert sum("Revives" in line for line in log_of(game.tablet)) == 1


def test_two_people_who_both_tap_next_round_move_on_one_round(game):
    forms = [(person, person.get().form("next-round")) for person in game.players[:2]]
    pages = [person.post(form) for person, form in forms]
    assert [page.status for page in pages] == [200, 409]
    assert pages[1].html.select_one("#board h1").get_text().split()[:2] == ["Round", "2"]


@pytest.mark.parametrize(
    ("key", "fields"), [("next-round", {}), ("fix", {"round": "7"}), ("undo", {})]
)
def test_a_button_from_before_a_new_round_a_fix_or_an_undo_does_nothing(game, key, fields):
    game.tablet.tap("next-round")
    old = game.players[0].get().form("draw", cause="door")
    game.tablet.tap(key, **fields)
    assert "out of date" in game.players[0].post(old).error


def test_an_undo_button_undoes_only_what_it_showed(game):
    game.tablet.tap("next-round")
    old = game.players[0].get().form("undo")
    game.tablet.tap("next-round")
    assert "out of date" in game.players[0].post(old).error


def test_an_old_correction_form_cannot_put_an_old_round_back(game):
    old = game.players[0].get().form("fix", leader="1")
    game.tablet.tap("next-round")
    assert "out of date" in game.players[0].post(old).error


def test_votes_cast_from_the_same_moment_all_count(game):
    game.to_helicopter()
    forms = [(voter, voter.get().form("vote", ballot="distrust")) for voter in game.players[1:]]
    assert [voter.post(form).error for voter, form in forms] == [None, None]
    assert "Vote on Ann. For: nobody. Against: Bob and Cy." in game.tablet.get().text


def test_somebody_elses_move_leaves_my_forms_alone(game):
    mine = game.players[0].get().form("test", partner="1", test="blood")
    game.players[2].tap("draw", cause="door")
    assert game.players[0].post(mine).error is None


@pytest.mark.parametrize(
    "forged",
    [
        {"token": ""},
        {"token": "0" * 32},
        {"token": "тайна\x00"},
        {"token": []},
        {"who": "9"},
        {"who": ["0", "0"]},
        {"who": []},
        {"cause": "<script>"},
        {"cause": ["door", "food"]},
    ],
)
def test_a_forged_answer_gets_a_message_and_changes_nothing(game, forged):
    ann, before = game.players[0], everything_stored()
    page = ann.post(ann.get().form("draw", cause="door") | forged)
    assert page.status in (409, 422)
    assert page.error
    assert everything_stored() == before


@pytest.mark.parametrize("number", ["", "x", "0", "16", "1.5", pytest.param("9" * 5000, id="huge")])
def test_a_number_out_of_bounds_is_refused_with_its_bounds(game, number):
    assert "from 1 to 15" in game.tablet.refused("fix", round=number)


def test_an_enormous_post_gets_a_message(game):
    page = game.tablet.post({"token": "x" * 3_000_000})
    assert (page.status, "too large" in page.error) == (400, True)


def test_a_fix_and_an_undo_are_logged_with_who_made_them(game):
    game.players[1].tap("fix", round="7", leader="2")
    game.tablet.tap("next-round")
    text = game.players[2].tap("undo").text
    assert "Bob corrected “Round” to 7." in text
    assert "Bob corrected “Team leader” to Cy." in text
    assert "Cy undid this: Round 8 begins." in text
    assert "Nothing was changed" in game.tablet.refused("fix")


def test_the_public_log_is_numbered_with_no_gap_for_a_secret(game_with_host):
    game_with_host.tablet.tap("next-round")
    numbers = [int(line.split()[0]) for line in log_of(game_with_host.tablet)]
    assert numbers == list(range(8, 0, -1))


def test_screens_show_the_latest_entries_and_the_log_page_shows_them_all(game):
    for _revive in range(20):
        game.players[0].tap("revive", partner="1")
    assert len(log_of(game.tablet)) == storing.RECENT_PUBLIC
    assert len(game.tablet.get(game.address + "log/").html.select(".lines li")) == 26


def test_the_clickers_buttons_change_places_between_passes_but_not_on_a_reload(game_with_host):
    ann, orders = game_with_host.players[0], set()

    def order(page):
        return tuple(each["value"] for each in page.html.select("[name=setting]"))

    for _pass in range(40):
        shown = order(ann.tap("trade-give", partner="1"))
        assert shown == order(ann.get())
        orders.add(shown)
        if len(orders) == 2:
            break
        ann.tap("call-off")
    assert orders == {("clean", "infected"), ("infected", "clean")}


def test_a_command_that_cannot_be_stored_changes_nothing_and_tells_no_screen(game, monkeypatch):
    def fault(*_arguments, **_options):
        raise OperationalError("database is locked")

    form, before, published = game.tablet.get().form("next-round"), everything_stored(), []
    monkeypatch.setattr(publishing, "publish", published.append)
    monkeypatch.setattr(Table, "save", fault)
    game.tablet.client.raise_request_exception = False
    assert "could not do that" in game.tablet.post(form).error
    assert (everything_stored(), published) == (before, [])


def test_bots_wait_until_they_are_due_and_then_answer_once(monkeypatch):
    monkeypatch.setattr(storing, "BOT_PAUSE", timedelta(hours=1))
    evening = Evening("Ann")
    evening.tablet.tap("bots")
    evening.tablet.tap("start")
    commands.run_due(evening.code)
    assert not Command.objects.filter(prompt="character").exists()
    Table.objects.update(due_at=Table.objects.get().created_at)
    for _worker in range(2):
        commands.run_due(evening.code)
    assert [each.seat for each in Command.objects.filter(prompt="character")] == [1, 2]
    assert Table.objects.get().due_at is None


@pytest.mark.parametrize("cards", ["phones", "real"])
def test_a_table_of_bots_can_be_played_to_its_end_with_plain_posts(cards, monkeypatch):
    monkeypatch.setattr(storing, "BOT_PAUSE", timedelta())
    tablet = Evening(cards=cards).tablet
    page = tablet.tap("bots")
    for _tap in range(100):
        asked = page.html.select_one("#start, #now form")
        page = tablet.post(page.form(asked["data-prompt"])) if asked else tablet.get()
        if page.stage == "over":
            break
    assert (page.stage, page.error) == ("over", None)


def test_every_nechto_panel_has_ten_places_and_its_verbs_move_between_them():
    game = Evening("Ann", "Bob", "Cy", "Dee", game="nechto")
    game.tablet.tap("start")
    places = set()
    for _turn in range(3):
        for player in game.players:
            player.tap("move", place="stay")
        for player in game.players:
            cells = [each.get("data-choice") for each in player.get().html.select(".choices > *")]
            assert (len(cells), cells[0], cells[-1]) == (10, "wait", "consent")
            places.add(cells.index("draw"))
            player.tap("act", deed="wait")
    assert len(places) > 1
