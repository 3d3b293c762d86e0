"""A sheet's body is fetched by itself, and only by a viewer whose page has that sheet."""

import pytest

pytestmark = pytest.mark.django_db


def fetch(person, sheet, place=""):
    return person.get(f"{person.path}{place}?sheet={sheet}")


def test_a_form_from_a_fetched_sheet_works_for_its_own_device_alone(game):
    ann, bob, _cy = game.players
    sheet = fetch(ann, "sheet-draw")
    assert sheet.prompts == ["draw"]
    assert bob.post(sheet.form("draw", cause="door")).status == 409
    assert ann.post(sheet.form("draw", cause="door")).error is None


def test_a_watcher_gets_a_menu_with_no_controls_and_no_other_sheet(game):
    watcher = game.newcomer("watch/")
    menu = fetch(watcher, "table-menu")
    assert ("Rules and house rulings" in menu.text, menu.all_prompts) == (True, [])
    assert fetch(watcher, "sheet-draw").status == 204


def test_a_seat_that_has_locked_gets_none_of_its_sheets(game):
    ann = game.players[0]
    ann.tap("set-pin", pin="1234", again="1234")
    assert fetch(ann, "sheet-draw").status == 204
    assert fetch(ann, "table-menu").prompts == []


@pytest.mark.parametrize("name", ["*", "nothing", "%00", "%22%3E"])
def test_a_sheet_that_is_not_there_is_no_content(game, name):
    assert fetch(game.players[0], name).status == 204
