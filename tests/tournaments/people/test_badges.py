"""A badge leads its player to their seat, and leads nobody to a hand."""

from datetime import timedelta

import pytest
from django.utils import timezone

from companion.tables.models import Presence, Table
from companion.tables.seats import recovery_links
from companion.tournaments.views.public import slip_path
from tests.tables.people import Evening, end_game
from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db


def test_a_badge_checks_its_player_in_and_later_leads_to_their_seat():
    cup = Cup()
    phone = cup.phone(3)
    assert "You are checked in" in phone.get().text
    cup.publish()
    assert phone.get(cup.address + "seat/").me == "P3"
    assert cup.phone(4).get().me == "P4"


def test_the_code_can_be_typed_in_the_box_on_the_home_page():
    cup = Cup()
    badge = cup.player(3).badge
    assert Visitor().get(f"/join/?code={badge[:4].lower()}-{badge[4:]}").path == f"/p/{badge}/"
    assert Visitor().get(f"/join/?code={cup.code}").path == cup.address


def test_a_chat_app_that_fetches_the_link_takes_nothing():
    cup = Cup()
    cup.publish()
    Visitor().get(f"/p/{cup.player(1).badge}/")
    assert (cup.player(1).device, cup.player(1).checked_in) == (None, 0)


def test_badges_cannot_be_tried_one_after_another():
    cup, visitor = Cup(), Visitor()
    assert {visitor.get(f"/p/CDFHJK{n}/").status for n in range(30)} == {404}
    assert visitor.get(f"/p/{cup.player(1).badge}/").status == 429


def test_before_the_deal_a_new_phone_takes_the_seat_from_the_old():
    cup, new = Cup(), Visitor()
    cup.publish()
    old = cup.phone(1)
    assert new.scan(cup.player(1).badge).me == "P1"
    assert old.get().me is None
    assert old.get(cup.address + "me/").path == cup.address


def test_after_the_deal_a_badge_opens_no_hand_even_for_the_organizer():
    cup = Cup(game="nechto")
    players = cup.publish()[1]
    [own, *others] = cup.start(players)
    assert own.get().secrets
    badge = cup.player(players[0]).badge
    seen = cup.organizer.does(f"/p/{badge}/?own", "claim")
    assert (seen.path, seen.me, seen.secrets, seen.prompts) == (own.path, None, "", [])
    cup.does(f"players/{players[0]}/", "badge", do="reissue")
    assert Visitor().scan(cup.player(players[0]).badge).secrets == ""
    assert own.get().secrets
    assert all(each.get().secrets for each in others)


def test_nothing_at_the_desk_changes_with_a_secret_move():
    cup = Cup(game="nechto")
    phones = cup.start(cup.publish()[1])
    paths = ("", "round/1/", "round/1/table/1/", "log/", "standings/")

    def seen():
        pages = [cup.get(path) for path in paths] + [Visitor().get(cup.address + "projector/")]
        return [(page.text, str(page.html.select("#seen"))) for page in pages]

    before, version = seen(), Table.objects.get(status="playing").version
    form = phones[0].get().html.select_one("#now form")
    button = form.select_one("button[type=submit]:not([disabled])")
    phones[0].tap(
        form["data-prompt"], **({button["name"]: button["value"]} if button.get("name") else {})
    )
    assert Table.objects.get(status="playing").version > version
    assert seen() == before


def test_a_replaced_badge_is_dead_and_its_phone_is_signed_out():
    cup = Cup()
    cup.publish()
    finder, old = cup.phone(1), cup.player(1).badge
    cup.does("players/1/", "badge", do="reissue")
    assert Visitor().get(f"/p/{old}/").status == 404
    assert finder.get().me is None
    assert Visitor().scan(cup.player(1).badge).me == "P1"


def test_one_phone_holds_one_badge_at_a_time():
    cup = Cup()
    one, other = cup.publish()[1][:2]
    phone = cup.phone(one)
    assert "another badge open" in phone.get(f"/p/{cup.player(other).badge}/").text
    assert phone.scan(cup.player(other).badge).me == f"P{other}"
    assert cup.player(one).device is None


def test_staff_who_scan_a_badge_check_its_player_in():
    cup = Cup()
    page = cup.organizer.get(f"/p/{cup.player(2).badge}/")
    cup.organizer.does(page.path, "player", do="check-in")
    assert (cup.player(2).checked_in, cup.player(2).device) == (1, None)


def test_the_desk_finds_a_player_by_name_number_or_scanned_link():
    cup = Cup(0)
    cup.paste("Zoë Adler\nЁлка\nBob")
    link = f"http://laptop:8000/p/{cup.player(3).badge}/"
    for typed, number in (("zoe", 1), ("елка", 2), ("3", 3), (link, 3)):
        rows = cup.get(f"players/?q={typed}").html.select("#check-in li")
        assert [row["id"] for row in rows] == [f"player-{number}"]


def test_no_game_starts_until_every_seat_has_a_phone_and_no_stranger_can_sit_down():
    cup = Cup()
    *here, late = cup.publish()[1]
    phone, *_others = map(cup.phone, here)
    assert f"Not here yet: P{late}" in phone.refused("start")
    assert Visitor().get(phone.path).all_prompts == ["ask-seat"]


def test_a_player_with_no_phone_borrows_the_tablet_behind_a_pin():
    cup, tablet = Cup(), Visitor()
    *here, last = cup.publish()[1]
    phones = [cup.phone(each) for each in here]
    table = Table.objects.get(code=phones[0].path.split("/")[2])
    tablet.get(slip_path(cup.event, 1, table))
    tablet.path = phones[0].path
    tablet.tap("ask-seat", who=len(here), pin="1982", again="1982")
    cup.does("round/1/table/1/", "proposal-1", do="allow")
    phones[0].tap("start")
    assert tablet.tap("open-seat", pin="1982").me == f"P{last}"


def test_a_slip_makes_a_tablet_the_screen_until_the_deal_and_it_stays_for_every_round():
    cup, tablet, passer_by = Cup(), Visitor(), Visitor()
    players = cup.publish()[2]
    slip = slip_path(cup.event, 2, cup.event.rounds.get().sittings.get(number=2).table)
    tablet.path = tablet.get(slip).path
    phones = cup.start(players)
    assert passer_by.get(slip).prompts == []
    end_game([tablet, *phones], "draw")
    cup.publish()
    following = tablet.get(tablet.get().link("[data-follow]"))
    assert "Round 2, table 2" in following.text
    assert "start" in following.prompts
    assert Visitor().get(slip).status == 403


def test_an_events_table_neither_expires_nor_can_be_deleted_by_its_players():
    cup = Cup()
    tables = cup.publish()
    phone = cup.play(tables[1])[0]
    assert phone.get(phone.path + "delete/").status == 409
    assert "rematch" not in phone.get().prompts
    Table.objects.update(changed_at=timezone.now() - timedelta(days=30))
    Evening()
    assert Table.objects.count() == 3


def test_a_long_name_is_shortened_at_the_table_and_stays_different():
    cup = Cup(0)
    cup.paste("\n".join(f"Maximiliana Wolkenstein-Rodenegg {n}" for n in "ABC"))
    cup.publish()
    shown = {cup.phone(number).get().me for number in (1, 2, 3)}
    assert len(shown) == 3
    assert max(map(len, shown)) <= 24


def test_the_server_prints_a_recovery_link_only_for_an_events_running_games():
    cup = Cup()
    phone = cup.start(cup.publish()[1])[0]
    Presence.objects.all().delete()
    assert [code for code, _link in recovery_links.links()] == [phone.path.split("/")[2]]
