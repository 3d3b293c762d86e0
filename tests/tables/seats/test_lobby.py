import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.refusal import Refusal
from companion.tables.common.names import LONGEST, read_name
from tests.tables.people import Evening, everything_stored

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "name",
    ["Ферро", "陈", "عبد الرحمن", "می\u200cخواهم", "👩\u200d🚀", "O'Neil", "<b>x</b>", "=1+1"],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert Evening(name).seats() == [name]


@pytest.mark.parametrize(
    "again", ["Mac", "mac ", " MAC", "Ｍａｃ", "M\u200bac", "Mac\u200d", "Mac\x00"]
)
def test_a_second_mac_is_refused(again):
    evening = Evening("Mac")
    assert "already has a seat" in evening.newcomer().refused("join", name=again)
    assert evening.seats() == ["Mac"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        *((blank, "Enter a name") for blank in ("", " \t", "\u200b", "\u3164", "\u0301", [])),
        pytest.param("x" * 10_000, "at most 24 characters", id="enormous"),
    ],
)
def test_an_empty_or_enormous_name_is_refused(lobby, name, message):
    before = everything_stored()
    assert message in lobby.newcomer().refused("join", name=name)
    assert everything_stored() == before


@given(st.text(max_size=40))
def test_any_name_is_refused_or_comes_out_tidy(typed):
    try:
        name = read_name(typed, [])
    except Refusal:
        return
    assert 0 < len(name) <= LONGEST
    assert read_name(name, []) == name
    with pytest.raises(Refusal):
        read_name(f" {typed}  ", [name])


def test_a_full_table_turns_the_seventh_away():
    evening = Evening(*"ABCDE")
    seventh = evening.newcomer()
    form = seventh.get().form("join", name="G")
    evening.join("F")
    assert "table is full" in seventh.post(form).error
    assert "bots" not in evening.tablet.get().prompts


def test_joining_twice_takes_one_seat(lobby):
    dee = lobby.newcomer()
    form = dee.get().form("join", name="Dee")
    dee.post(form)
    assert "already counted" in dee.post(form | {"name": "Eve"}).error
    assert lobby.seats() == ["Ann", "Bob", "Cy", "Dee"]


def test_too_few_players_cannot_start():
    assert "at least 3 players" in Evening("Ann", "Bob").tablet.refused("start")


def test_a_start_button_drawn_before_the_others_came_still_works():
    evening = Evening()
    start = evening.tablet.get().form("start")
    for name in "ABC":
        evening.join(name)
    assert evening.tablet.post(start).stage == "playing"


def test_somebody_who_comes_after_the_start_can_only_watch_or_ask_for_a_seat(lobby):
    dee = lobby.newcomer()
    form = dee.get().form("join", name="Dee")
    lobby.players[1].tap("start")
    page = dee.post(form)
    assert "can only watch" in page.error
    assert page.all_prompts == ["ask-seat"]


def test_seats_can_be_moved_removed_and_left(lobby):
    lobby.tablet.tap("arrange", 2, move="up")
    lobby.players[1].tap("arrange", 0, move="down")
    assert lobby.seats() == ["Cy", "Ann", "Bob"]
    assert lobby.tablet.refused("arrange", 0, move="up")
    lobby.tablet.tap("arrange", 0, move="remove")
    assert lobby.players[2].get().prompts == ["join"]
    lobby.players[0].tap("leave")
    assert lobby.seats() == ["Bob"]


def test_the_seating_order_and_the_settings_reach_the_game(lobby):
    lobby.tablet.tap("arrange", 2, move="up")
    lobby.players[0].tap("settings", rounds="18")
    assert lobby.tablet.refused("settings", rounds="99")
    page = lobby.start().tablet.get()
    assert "Turn order: Ann, Cy and Bob." in page.text
    assert len(page.html.select(".meter li")) == 18


def test_bots_fill_the_table_up_and_then_come_one_at_a_time():
    evening = Evening("bot 2")
    form = evening.tablet.get().form("bots")
    evening.tablet.post(form)
    evening.tablet.post(form)
    assert evening.seats() == ["bot 2", "Bot 1", "Bot 3"]
    evening.tablet.tap("bots")
    assert evening.seats()[3:] == ["Bot 4"]


def test_a_screen_with_only_bots_is_offered_a_seat():
    evening = Evening()
    assert evening.tablet.tap("bots").html.select_one("#seats a")["href"] == evening.address


def test_a_setting_that_a_script_leaves_out_keeps_its_value():
    tablet = Evening(cards="real").tablet
    token = tablet.get().form("settings")["token"]
    saved = tablet.post({"token": token, "rounds": "18"}).form("settings")
    assert (saved["cards"], saved["rounds"]) == (["real"], ["18"])


def test_a_rematch_keeps_the_seats_the_settings_and_the_old_game(game):
    ann, bob, _cy = game.players
    game.end("nobody")
    late = bob.get().form("rematch")
    page = ann.tap("rematch")
    assert (page.stage, page.form("settings")["cards"]) == ("lobby", ["real"])
    assert [each.get_text() for each in page.html.select(".seats bdi")] == ["Ann", "Bob", "Cy"]
    assert bob.post(late).html.select_one("[data-follow]")["href"] == page.path
    assert bob.get(page.path).html.select_one(".me bdi").get_text() == "Bob"
    assert "start" in game.tablet.get(page.path + "screen/").prompts
    assert ann.get(game.address + "record.json").status == 200
