"""What a group reads off its box, and a Dog Escape, outlast the table."""

import pytest

from companion.engine.chance import Chance
from companion.games.norwegian_outpost.data import CHARACTERS
from companion.tables.web import aids
from tests.tables.people import Evening, Person

pytestmark = pytest.mark.django_db
SLUG, AID = "norwegian-outpost", "/aid/norwegian-outpost/"


def seated(players=4, devices=(), **new_table):
    """The tablet is the first of the devices. Any that are missing are new."""
    known = iter(devices)

    def person(path="/"):
        device = next(known, None) or Person()
        device.path = path
        return device

    return Evening(*"ABCDEFGH"[:players], person=person, game=SLUG, **new_table)


def begun(evening):
    evening.tablet.tap("start")
    for player, character in zip(evening.players, CHARACTERS, strict=False):
        player.tap("character", character=character)
    return evening


def read_off(evening, track="9", fillings="3"):
    begun(evening).tablet.tap("track", track=track)
    evening.tablet.tap("fillings", fillings=fillings)
    return evening


@pytest.fixture
def dog_escape():
    evening = read_off(seated(), track="1")
    for key in ("deal", "skip", "meetings"):
        evening.tablet.tap(key)
        evening.agree()
    evening.tablet.tap("actions", tests="no")
    evening.tablet.tap("dog-runs")
    return evening.agree()


def test_no_length_of_track_is_lit_as_if_it_were_printed():
    assert list(begun(seated()).tablet.get().form("track")) == ["token"]


def test_the_same_tablet_is_not_asked_twice():
    first = read_off(seated())
    page = begun(seated(devices=[first.tablet])).tablet.get()
    assert "deal" in page.prompts
    assert "Dog track 9, Fillings 3" in page.text


def test_a_phone_remembers_for_a_new_tablet():
    first = read_off(seated())
    second = begun(seated(devices=[Person(), first.players[2]]))
    assert "Dog track 9, Fillings 3" in second.tablet.get().text


def test_another_group_is_asked_for_itself():
    read_off(seated())
    assert "track" in begun(seated()).tablet.get().prompts


def test_fillings_are_asked_again_for_another_number_of_players():
    first = read_off(seated())
    assert "fillings" in begun(seated(5, [first.tablet])).tablet.get().prompts


def test_the_latest_reading_wins():
    first = read_off(seated())
    second = begun(seated(devices=[first.tablet]))
    second.tablet.tap("read-again")
    second.tablet.tap("track", track="12")
    third = begun(seated(devices=[first.players[0], second.players[0]]))
    assert "Dog track 12" in third.tablet.get().text


def test_rulings_from_the_base_rulebook_are_kept_but_the_cards_start_real_again():
    first = seated(cards="phones")
    first.tablet.tap("settings", crowds="one", bag_aliens="1")
    settings = seated(devices=[begun(first).tablet]).tablet.get().form("settings")
    assert [settings[name] for name in ("cards", "crowds", "bag_aliens")] == [
        ["real"],
        ["one"],
        ["1"],
    ]


def test_a_dog_escape_offers_the_pack_leader_until_that_game_is_played(dog_escape):
    phone = dog_escape.players[0]
    assert dog_escape.tablet.get().html.select(f'#result a[href="{AID}"]')
    assert "The Pack Leader" in phone.get("/").text
    assert "The Pack Leader" not in Person().get("/").text
    home = phone.post(phone.get(AID).form("aid-done", done="1"), AID)
    assert (home.path, "The Pack Leader" in home.text) == ("/", False)


def test_any_other_ending_offers_no_pack_leader():
    evening = read_off(seated())
    for key in ("deal", "skip", "frozen"):
        evening.tablet.tap(key)
        evening.agree()
    assert evening.tablet.get().stage == "over"
    assert "The Pack Leader" not in evening.tablet.get("/").text


def test_the_pack_leader_draws_anew_for_a_tap_but_not_for_a_reload(monkeypatch):
    monkeypatch.setattr(aids.secrets, "randbelow", Chance(1).below)
    person = Person(AID)

    def room(address):
        return person.get(address).html.select_one(".prowl h2").get_text()

    form = person.get().form("aid", phase="8")
    addresses = [person.client.post(AID, form)["Location"] for _tap in range(8)]
    assert len(set(map(room, addresses))) > 1
    assert list(map(room, addresses)) == list(map(room, addresses))


def test_the_pack_leader_moves_only_in_phases_four_and_eight():
    assert "not available" in Person(AID).refused("aid", phase="5")
    assert Person().get(f"{AID}?phase=5&draw=1").status == 422
    assert not Person().get(f"{AID}?phase=4&draw=²").html.select(".prowl h2")


def test_a_game_with_no_aid_has_no_such_page():
    assert Person().get("/aid/nechto/").status == 404
