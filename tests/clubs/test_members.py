"""The roster: names, badges, merging, removing, and a member's record."""

from importlib import import_module

import pytest
from django.apps import apps

from companion.clubs.models import MOST_MEMBERS
from companion.debrief.models import Notepad
from companion.tournaments.models import Sitting
from tests.clubs.regulars import NAMES, Thursdays, end, infect, said
from tests.tournaments.organizers import Visitor

pytestmark = pytest.mark.django_db
FOUR = NAMES[:4]


def everything_stored():
    return repr([list(model.objects.values()) for model in apps.get_models()])


def merge(club, name, into):
    return club.does(club.page_of(name), "merge", do="merge", into=club.member(into).number)


def test_the_import_reads_a_sheet_as_an_events_does_and_keeps_only_names():
    club = Thursdays(())
    club.paste("Name\tEmail\nAnn Lee\tann@example.org\nBob Ray\tbob@example.org")
    assert club.roster() == ["Ann Lee", "Bob Ray"]
    assert "example.org" not in everything_stored()


def test_a_second_import_brings_back_no_name_that_was_corrected_or_merged():
    club = Thursdays(["Ann", "Bbo", "Cy", "Cyril"])
    club.does(club.page_of("Bbo"), "rename", do="rename", name="Bob")
    merge(club, "Cyril", "Cy")
    club.paste("Ann\nBbo\nCyril\nDi")
    assert club.roster() == ["Ann", "Bob", "Cy", "Di"]


@pytest.mark.parametrize(("typed", "why"), [(" ", "Enter a name"), ("x" * 91, "at most 90")])
def test_a_name_that_is_no_name_is_refused(typed, why):
    club = Thursdays()
    assert why in club.cannot("members/", "add-member", name=typed)
    assert why in club.cannot(club.page_of("Ann"), "rename", do="rename", name=typed)
    assert club.roster() == list(FOUR)


def test_a_full_roster_takes_nobody_more():
    club = Thursdays([f"Member {n}" for n in range(MOST_MEMBERS)])
    assert "at most 800" in club.cannot("", "guest", do="guest", name="Ann")


def test_one_badge_lasts_through_evenings_and_a_new_name():
    club = Thursdays()
    badge = club.member("Ann").badge
    event = club.evening(FOUR, ["Ann"])
    club.does(club.page_of("Ann"), "rename", do="rename", name="Anne")
    assert (club.member("Anne").badge, club.standings()["Anne"]) == (badge, "6")
    assert said(Visitor().get(f"/e/{event.code}/").html.select_one("[data-champion]")) == "Anne"


def test_a_replaced_badge_opens_nothing_and_its_phone_loses_its_seat():
    club = Thursdays()
    club.seat(*FOUR)
    lost, old = club.scan("Ann"), club.member("Ann").badge
    club.does(club.page_of("Ann"), "badge", do="reissue")
    assert (lost.get().me, lost.get(f"/m/{old}/").status) == (None, 404)
    assert club.member("Ann").badge not in lost.get("/clubs/").body
    del club.phones["Ann"]
    assert club.scan("Ann").get().me == "Ann"


def test_a_badge_on_another_phone_asks_first_and_never_opens_a_hand():
    club = Thursdays()
    club.seat(*FOUR)
    ann = club.start(FOUR)[0]
    thief, link = Visitor(), f"/m/{club.member('Ann').badge}/?here"
    assert not thief.get(link).html.select("[data-at-once]")
    page = thief.does(link, "claim", do="here")
    assert (page.me, page.secrets, ann.get().me) == (None, "", "Ann")


def test_staff_who_scan_a_badge_check_its_member_in_and_do_not_become_them():
    club = Thursdays()
    page = club.organizer.get(f"/m/{club.member('Bob').badge}/?here")
    club.organizer.does(page.path, "badge", do="check-in")
    assert (club.free(), club.member("Bob").device) == (["Bob"], None)


def test_merging_joins_two_records_and_keeps_one_badge_and_the_phone():
    club = Thursdays([*FOUR, "Annie"])
    club.evening(FOUR, ["Ann"])
    club.evening(["Annie", *FOUR[1:]], ["Annie"])
    phone, badge = club.scan("Annie"), club.member("Annie").badge
    merge(club, "Annie", "Ann")
    assert (club.roster(), club.standings()["Ann"]) == (list(FOUR), "12")
    assert Visitor().get(f"/m/{badge}/").status == 404
    assert phone.get("/clubs/").link(".links a") == f"/m/{club.member('Ann').badge}/"


def test_somebody_who_played_under_two_names_tonight_plays_on_as_one():
    club = Thursdays([*FOUR, "Annie"])
    for name, winner in (("Ann", "Ann"), ("Annie", "Bob")):
        club.seat(name, *FOUR[1:])
        club.enter(club.sitting(name), winner)
    merge(club, "Annie", "Ann")
    assert club.standings()["Ann"] == "3"
    club.seat(*FOUR)
    assert club.scan("Ann").get().stage == "lobby"


@pytest.mark.parametrize(("into", "why"), [("2", "two people"), ("1", "another"), ("x", "another")])
def test_two_who_have_shared_a_table_are_not_merged(into, why):
    club = Thursdays()
    club.evening(FOUR, ["Ann"])
    assert why in club.cannot("members/1/", "merge", do="merge", into=into)
    assert club.roster() == list(FOUR)


def test_removing_a_member_leaves_no_trace_of_them_and_changes_nobody_elses_points():
    club = Thursdays(["Wolkenstein Rodenegg the Younger", *FOUR[1:]])
    names = club.roster()
    club.scan(names[-1])
    club.seat(*names)
    club.does("", "seat", **club.button(1, "take-back"))
    club.seat(*names)
    phone = club.play(names)[-1]
    sitting, device = club.sitting("Bob"), club.member(names[-1]).device_id
    Notepad.objects.create(seat=sitting.table.seats.get(device=device), text="I distrust Bob")
    club.does("members/1/", "rename", do="rename", name="Maximiliana")
    phone.does(f"/e/{club.event.code}/me/round/1/", "dispute", do="dispute", reason="I lost")
    club.enter(sitting, "Bob", reason="maximiliana says that she lost")
    club.finish()
    badge, before = club.member("Maximiliana").badge, club.standings()

    club.does("members/1/", "remove", do="remove")
    left = everything_stored().lower()
    assert not [
        it for it in ("wolkenstein", "maximiliana", "distrust", badge.lower()) if it in left
    ]
    assert left.count(device) == 1
    assert club.standings() == {name: it for name, it in before.items() if name != "Maximiliana"}
    assert "Former member" in Visitor().get(f"/t/{sitting.table.code}/debrief/").text
    assert club.organizer.get(f"/e/{club.event.code}/desk/log/").status == 200
    club.does("members/", "add-member", name="Newcomer")
    assert club.get("members/1/").status == 404


@pytest.mark.parametrize(("form", "fields"), [("remove", {}), ("merge", {"into": 5})])
def test_nobody_is_removed_or_merged_away_from_a_table(form, fields):
    club = Thursdays(NAMES[:5])
    club.seat(*FOUR)
    assert "still at a table" in club.cannot("members/1/", form, do=form, **fields)


def test_a_record_has_wins_by_game_and_starting_side_beside_the_clubs():
    club = Thursdays()
    for thing, verdict in (("Ann", "thing"), ("Bob", "thing"), ("Cy", "healthy")):
        club.seat(*FOUR, game="nechto")
        sitting = club.sitting("Ann")
        chair = sitting.places.get(player__name=thing).chair
        slip = {"verdict": verdict, f"side_{chair}": "thing:thing"}
        club.organizer.does(club.result_page(sitting), "result", do="enter", **slip)
    club.evening(FOUR, ["Bob"])
    page = club.record_of("Ann").html
    nechto = page.select_one('[data-game="nechto"]')
    assert [said(each.small) for each in page.select("[data-game] h2")] == [
        "Won 0 of 1",
        "Won 2 of 3",
    ]
    assert [said(row) for row in nechto.select("tbody tr")] == [
        "Healthy 50% 1 / 2 33% 3 / 9",
        "Thing 100% 1 / 1 67% 2 / 3",
    ]


def test_infections_and_a_debrief_reach_a_record_only_once_the_game_is_over():
    club = Thursdays()
    club.seat(*FOUR)
    infect(sitting := club.sitting("Ann"), ("Bob", "Ann"), ("Cy", "Ann"), ("Di", "Bob"))
    assert "not finished a game" in club.record_of("Ann").text
    club.enter(sitting)
    assert not club.record_of("Bob").html.select("#victims, #sources, #played a")

    end(sitting)
    ann, bob = club.record_of("Ann"), club.record_of("Bob")
    assert [said(each) for each in ann.html.select("#victims li")] == ["Bob × 1", "Cy × 1"]
    assert [said(each) for each in bob.html.select(":is(#victims, #sources) bdi")] == ["Di", "Ann"]
    assert Visitor().get(ann.link("#played a")).status == 200
    sitting.table.delete()
    assert len(club.record_of("Ann").html.select("#victims li")) == 2


def test_the_upgrade_finds_the_infections_of_games_that_were_played_before_it():
    club = Thursdays()
    club.seat(*FOUR)
    infect(sitting := club.sitting("Ann"), ("Bob", "Ann"))
    upgrade = import_module("companion.tournaments.migrations.0004_evenings").note_infections
    upgrade(apps, None)
    assert Sitting.objects.get().infections == []
    end(sitting)
    Sitting.objects.update(infections=[])
    upgrade(apps, None)
    assert said(club.record_of("Ann").html.select_one("#victims li")) == "Bob × 1"


def test_removing_a_member_leaves_alone_whoever_once_had_their_name():
    club = Thursdays(["Sam", "Sam B", "Cy", "Di"])
    club.seat(*club.roster())
    club.play(club.roster())
    note = Notepad.objects.create(seat=club.sitting("Cy").table.seats.get(name="Sam"), text="Hm")
    club.does("members/1/", "rename", do="rename", name="Sam K")
    club.does("members/2/", "rename", do="rename", name="Sam")
    club.does("members/2/", "remove", do="remove")
    assert Notepad.objects.get() == note
    seats = note.seat.table.seats.all()
    assert {each.name: bool(each.device) for each in seats} == {
        **dict.fromkeys(("Sam", "Cy", "Di"), True),
        "Former member": False,
    }


def test_a_removed_name_goes_from_reasons_at_any_evening_and_no_other_word_does():
    club = Thursdays(["Will", "Will Lee", "Cy", "Di", "Ed"])
    club.seat("Cy", "Di", "Ed")
    club.enter(club.sitting("Cy"), reason="Will saw it, and Will Lee will agree")
    club.does("members/1/", "remove", do="remove")
    assert club.event.log.last().reason == "Former member saw it, and Will Lee will agree"


def test_after_a_merge_nobody_sits_at_two_tables():
    club = Thursdays([*NAMES[:7], "Annie"])
    club.seat(*FOUR)
    club.seat(*NAMES[4:7], "Annie")
    club.enter(club.sitting("Annie"))
    merge(club, "Annie", "Ann")
    assert "still at a table" in club.cannot("", "seat", game="nechto", **club.button(2, "again"))
