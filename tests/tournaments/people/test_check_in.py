"""Finding a name however it is typed, and people who come late."""

import pytest

from companion.tables.common.names import in_order
from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db

NAMES = ["Perrin O'Dallow", "Łucja Wróżka", "Øystein Bakke", "Işık Yıldız", "Алёна Ёлкина", "李明"]


def test_a_name_is_found_however_it_is_typed():
    cup = Cup(0)
    cup.paste("\n".join(NAMES))
    typed = ["O%E2%80%99Dallow", "lucja", "oystein", "isik", "alena", "%E6%9D%8E"]
    for query, name in [*zip(typed, NAMES, strict=True), ("odallow", NAMES[0])]:
        found = cup.get(f"players/?q={query}").html.select("#check-in li a")
        assert [each.text for each in found] == [name]


def test_an_accent_does_not_move_a_name_and_each_alphabet_keeps_its_order():
    names = [
        "ada",
        "Lars",
        "Łucja",
        "Luke",
        "Øystein",
        "Pia",
        "Zoë",
        "Вера",
        "Галя",
        "Ёлка",
        "Ель",
        "Жанна",
        "Ия",
        "Йен",
        "Яна",
    ]
    assert sorted({*names}, key=in_order) == names


def test_one_person_is_not_entered_twice_under_two_spellings():
    cup = Cup(0, sign_up="on")
    cup.paste("Алёна\n李明")
    assert "Алёна is already" in Visitor().cannot(cup.address, "sign-up", name="Алена")
    assert "Алёна is already" in cup.cannot("players/", "add-player", do="add", name="алена")
    cup.paste("Алена\n黎明")
    assert [each.name for each in cup.event.players.all()] == ["Алёна", "李明", "黎明"]


def all_but_the_last_are_here():
    cup = Cup(9)
    for number in range(1, 9):
        cup.phone(number)
    cup.draft("draft-checked-in")
    return cup


@pytest.mark.parametrize(
    "check_in",
    [lambda cup: cup.phone(9), lambda cup: cup.does("players/", "check-in", here=9)],
    ids=["by badge", "at the desk"],
)
def test_whoever_checks_in_after_the_draft_joins_it_and_the_desk_is_told(check_in):
    cup = all_but_the_last_are_here()
    stale = cup.organizer.fields(cup.get("round/1/"), "seats") | {"do": "publish"}
    check_in(cup)
    assert "added to it: P9" in cup.log()[0]
    assert "seating has changed" in cup.organizer.post(stale, cup.desk + "round/1/").error
    cup.publish()
    assert cup.phone(9).path.startswith("/t/")


def test_whoever_checks_in_after_the_publishing_is_listed_at_the_desk_until_seated():
    cup = all_but_the_last_are_here()
    cup.publish()
    assert "Ask at the desk" in cup.phone(9).get().text
    assert "P9" in cup.get().html.select_one("[data-unseated]").text
    cup.does("players/9/", "player", do="seat")
    assert not cup.get().html.select("[data-unseated]")


def test_with_no_round_left_nobody_is_counted_as_checked_in():
    cup = Cup(round_count=1)
    cup.publish()
    assert "Checked in" not in cup.get("players/").text


def test_the_box_for_a_badge_asks_for_a_badge():
    assert Visitor().get(Cup().address).html.select_one("[for=code]").text == "Badge code"
