"""One scan lasts a whole evening, whichever games it has and whoever comes and goes."""

import pytest

from companion.games import LISTED
from companion.tables.models import Table
from tests.tables.people import Evening, Person, agree, end_game, everything_stored

pytestmark = pytest.mark.django_db


def go_on(evening, game):
    page = evening.tablet.tap("next-game", game=game)
    evening.code = page.path.split("/")[2]
    evening.address = f"/t/{evening.code}/"
    for player in evening.players:
        player.path = evening.address
    return page


def play(evening, winners):
    evening.tablet.tap("start")
    return end_game(evening.players, winners)


def score(page):
    rows = page.html.select(".running-score li")
    return {each.bdi.get_text(): int(each.b.get_text()) for each in rows}


def emblems(page):
    rows = page.html.select(".seats li:has(bdi), .standings li")
    return {each.bdi.get_text(): each.select_one(".emblem use")["href"] for each in rows}


@pytest.fixture
def evening():
    """Four people, and the humans have won the first game."""
    evening = Evening("Ann", "Bob", "Cy", "Dee")
    play(evening, "human")
    return evening


@pytest.mark.parametrize("slug", LISTED)
def test_the_seats_and_the_screen_go_on_to_any_game(evening, slug):
    lobby = go_on(evening, slug)
    assert (lobby.stage, lobby.html.main["data-game"]) == ("lobby", slug)
    assert evening.seats() == ["Ann", "Bob", "Cy", "Dee"]
    assert evening.players[1].get().html.select_one("main > h2").text == LISTED[slug].name.message
    assert evening.players[1].tap("start").me == "Bob"
    assert evening.tablet.get().html.main["data-role"] == "screen"


def test_a_game_that_is_not_offered_is_refused_and_changes_nothing(evening):
    before = everything_stored()
    for game in ("chess", "last-kit", ""):
        assert evening.tablet.refused("next-game", game=game)
    assert everything_stored() == before


def test_two_people_who_pick_at_once_get_one_next_game(evening):
    ann, bob = evening.players[:2]
    his = bob.get().form("next-game", game="nechto")
    ann.tap("next-game", game="card-game")
    assert bob.post(his).status == 409
    assert [row.game for row in Table.objects.order_by("pk")] == ["who-goes-there", "card-game"]


def test_the_first_code_leads_a_latecomer_to_the_third_game(evening):
    first = evening.code
    go_on(evening, "card-game")
    play(evening, "draw")
    go_on(evening, "nechto")
    for address in (f"/t/{first}/", f"/join/?code={first.lower()}"):
        assert Person().get(address).path == evening.address
    ann = evening.players[0]
    assert ann.get(f"/join/?code={first}").path == evening.address
    assert ann.get(f"/t/{first}/").stage == "over"


def test_the_score_runs_on_through_leaving_and_coming_back(evening):
    assert score(go_on(evening, "who-goes-there")) == {"Ann": 1, "Bob": 1, "Cy": 1, "Dee": 1}
    dees = emblems(evening.tablet.get())["Dee"]
    dee = evening.players.pop()
    dee.tap("leave")
    assert score(play(evening, "human")) == {"Ann": 2, "Bob": 2, "Cy": 2, "Dee": 1}
    go_on(evening, "who-goes-there")
    evening.players += [evening.join("dee"), evening.join("Eve")]
    result = play(evening, "human")
    assert score(result) == {"Ann": 3, "Bob": 3, "Cy": 3, "dee": 2, "Eve": 1}
    assert "after 3 games" in result.text
    assert emblems(result)["dee"] == dees


def test_a_loss_or_a_draw_is_no_win_and_a_bot_has_no_score():
    evening = Evening("Ann", "Bob")
    evening.tablet.tap("bots")
    play(evening, "infected")
    assert score(go_on(evening, "nechto")) == {"Ann": 0, "Bob": 0}


def test_everybody_keeps_an_emblem_of_their_own_when_seats_move_and_games_change():
    evening = Evening("Ann", "Bob", "Cy", "Dee")
    before = emblems(evening.tablet.get())
    assert len(set(before.values())) == 4
    evening.tablet.tap("arrange", 3, move="up")
    evening.players.pop(0).tap("leave")
    del before["Ann"]
    assert emblems(play(evening, "human")) == before
    assert emblems(go_on(evening, "card-game")) == before


def test_a_game_gets_back_the_settings_that_it_had_earlier_and_only_a_new_one_asks_to_teach():
    evening = Evening("Ann", "Bob", "Cy")
    evening.tablet.tap("settings", rounds="18")
    play(evening, "human")
    assert "Is this anybody’s first game?" in go_on(evening, "card-game").text
    play(evening, "draw")
    lobby = go_on(evening, "who-goes-there")
    assert lobby.form("settings")["rounds"] == ["18"]
    assert "Is this anybody’s first game?" not in lobby.text


def test_too_many_people_for_the_next_game_all_keep_their_seats_and_choose():
    evening = Evening(*"ABCDEFG", game="nechto")
    evening.tablet.tap("bots")
    play(evening, "draw")
    assert "at most 6 players" in go_on(evening, "outpost-31").text
    assert evening.seats() == list("ABCDEFG")
    assert "at most 6 players" in evening.tablet.refused("start")
    evening.players.pop().tap("leave")
    assert evening.tablet.tap("start").stage == "playing"


def test_a_lobby_can_change_its_game_and_keeps_its_code_and_its_people():
    evening = Evening("Ann", "Bob", "Cy", game="nechto")
    for _tap in range(5):
        evening.tablet.tap("bots")
    lobby = evening.players[0].tap("change-game", game="outpost-31")
    assert (lobby.path, lobby.html.main["data-game"]) == (evening.address, "outpost-31")
    assert evening.seats() == ["Ann", "Bob", "Cy", "Bot 1", "Bot 2", "Bot 3"]
    assert set(Table.objects.get().settings) == {"cards", "fixes", "map"}
    assert not {"change-game", "next-game"} & set(evening.newcomer("watch/").get().prompts)


def test_the_evening_leads_on_past_a_game_that_is_deleted(evening):
    first = evening.code
    go_on(evening, "card-game")
    play(evening, "draw")
    middle = evening.address
    go_on(evening, "nechto")
    for player in evening.players:
        player.path = middle
    evening.players[0].tap("delete-for-all")
    agree(evening.players[1])
    evening.players[2].post(evening.players[2].get().form("approve", answer="yes"))
    assert Table.objects.count() == 2
    assert Person().get(f"/join/?code={first}").path == evening.address


def test_a_phone_that_opens_a_table_to_play_is_asked_its_name_and_is_no_screen():
    ann = Person()
    assert ann.tap("new-table", game="card-game", device="seat").prompts == ["join"]
    lobby = ann.tap("join", name="Ann")
    assert lobby.link(".invite .qr") == ann.path
    assert "start" in lobby.prompts
    assert not Table.objects.get().screens.exists()


def test_a_device_must_play_or_sit_in_the_middle():
    assert "play or sit in the middle" in Person().refused("new-table", device="both")
    assert not Table.objects.exists()
