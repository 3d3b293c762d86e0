"""The file that takes a club to another laptop."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from companion.clubs.files import reading, saving
from companion.clubs.models import Club
from companion.tournaments.models import Event
from companion.tournaments.paper import saving as event_files
from tests.clubs.regulars import NAMES, Thursdays, end, infect
from tests.clubs.test_seasons import a_finished_cup
from tests.tournaments import paperwork
from tests.tournaments.organizers import Visitor, signed_in
from tests.tournaments.test_restoring import edited, mutate

pytestmark = pytest.mark.django_db
SAMPLE = Path(__file__).parent / "files" / "format-1.json"
EIGHT = NAMES[:8]


def eventful():
    """An added event, a finished evening of two games, and one that is going on."""
    club = Thursdays(EIGHT)
    club.does(f"evenings/add/{a_finished_cup(club.organizer).code}/", "add-event")
    club.does("set-up/", "set-up", do="save", **{"nechto-meal": "7"})
    club.does("", "guest", do="guest", name="Windows")
    club.seat(*EIGHT[:4], "Windows", game="nechto")
    infect(sitting := club.sitting("Ann"), ("Bob", "Ann"))
    end(sitting, "draw")
    club.evening(EIGHT[:4], ["Ann"])
    club.does(club.page_of("Di"), "rename", do="rename", name="Диана")
    club.seat(*EIGHT[4:], game="card-game")
    club.seat(*EIGHT[:3])
    club.enter(club.sitting("Ann"), "Cy")
    club.seat(*EIGHT[:3], game="outpost-31")
    return club


def file_of(club):
    return club.organizer.client.get(club.desk + "club.json").content


def upload(content, organizer=None):
    organizer = organizer or signed_in("childs")
    file = SimpleUploadedFile("club.json", content)
    return organizer.upload("/clubs/restore/", "restore", file=file)


def restored(content):
    organizer = signed_in("childs")
    page = upload(content, organizer)
    assert page.error is None
    return Thursdays((), organizer, page.path)


def all_that_shows(club):
    records = [club.record_of(each).html.select("[data-game], #victims") for each in EIGHT[:3]]
    badges = list(club.club.members.values_list("name", "badge", "guest", "earlier_names"))
    return club.link, club.standings(), records, badges, club.tables(), club.club.settings


def test_a_club_comes_back_whole_on_another_laptop_and_its_evening_goes_on():
    club = eventful()
    content, before = file_of(club), all_that_shows(club)
    Event.objects.all().delete()
    Club.objects.all().delete()
    there = restored(content)
    assert all_that_shows(there) == before
    assert there.scan("Ed").get().html.main["data-game"] == "card-game"
    there.play(EIGHT[4:], "draw")
    there.play(EIGHT[:3], "draw")
    there.finish()
    assert (there.standings()["Ed"], there.standings()["Cy"]) == ("2", "5")


def test_a_club_that_is_still_here_is_copied_under_a_new_link_and_new_badges():
    club = eventful()
    copy = restored(file_of(club))
    assert copy.standings() == club.standings()
    assert (copy.link != club.link, copy.member("Ann").badge != club.member("Ann").badge) == (
        True,
    ) * 2


def test_the_file_holds_no_account_or_phone_and_nothing_of_a_running_game():
    club = Thursdays()
    club.seat(*NAMES[:4])
    club.scan("Ann")

    def saved():
        return re.sub(rb'"saved_at":"[^"]*"', b"", file_of(club))

    before = saved()
    infect(club.sitting("Ann"), ("Bob", "Ann"))
    assert saved() == before
    assert club.member("Ann").device_id.encode() not in before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_format_1_always_opens_however_an_editor_saved_it(encoding):
    club = restored(SAMPLE.read_text("utf-8").encode(encoding))
    assert [club.standings()[each] for each in ("Ann", "Cy", "P1", "Диана")] == ["4", "7", "4", "1"]
    assert "Bob" in club.record_of("Ann").html.select_one("#victims").text


def test_one_evenings_own_file_restores_as_an_event():
    club = eventful()
    content = club.organizer.client.get(f"/e/{club.event.code}/desk/paper/event.json").content
    page = paperwork.upload(club.organizer, content)
    assert [each["data-stage"] for each in page.html.select("[data-stage]")] == ["waiting"] * 2


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"Ann\nBob", "not a club’s file"),
        (paperwork.SAMPLE.read_bytes(), "not a club’s file"),
        (b'{"kind": "outpost-club", "format": 1, "na', "cut short"),
        (b'{"kind": "outpost-club", "format": 2}', "newer"),
    ],
    ids=["a list", "an event", "cut short", "newer"],
)
def test_another_kind_of_file_is_refused_with_the_reason(content, why):
    assert why in upload(content).error


@pytest.mark.parametrize(
    ("path", "value", "where"),
    [
        (("members", 1, "number"), 1, "members"),
        (("last_number",), 2, "members[2]"),
        (("seasons", 0, "ends"), "2001-01-01", "seasons[0]"),
        (("settings", "nechto", "meal"), "99", "settings"),
        (("evenings", 1, "members", 0, 1), 999, "evenings[1].members"),
        (("evenings", 1, "event", "rounds", 0, "tables", 0, "infections"), [[1, 9]], "infections"),
    ],
)
def test_an_edited_file_is_refused_whole_with_the_place_of_the_fault(path, value, where):
    edited(saved := json.loads(SAMPLE.read_bytes()), path, value)
    assert upload(json.dumps(saved).encode()).error.endswith(where)
    assert (Club.objects.count(), Event.objects.count()) == (0, 0)


def test_a_mutated_file_is_refused_or_else_breaks_no_page():
    organizer, opened = signed_in("childs"), 0
    for seed in range(100):
        mutate(saved := json.loads(SAMPLE.read_bytes()), Random(seed))
        caches["default"].clear()
        with transaction.atomic():
            page = upload(json.dumps(saved).encode(), organizer)
            assert page.status in (200, 422), seed
            if page.status == 200:
                opened += 1
                club = Thursdays((), organizer, page.path)
                pages = [club.link, club.link + "projector/", club.desk + "evenings/"]
                pages += [f"/e/{each.code}/desk/" for each in club.club.events]
                assert {organizer.get(each).status for each in pages} == {200}, seed
                assert Visitor().get(club.link + "member/1/").status in (200, 404)
                reading.read(saving.as_file(club.club))
            transaction.set_rollback(True)
    assert opened > 10


def test_a_club_too_large_for_a_file_loses_old_log_entries_and_then_says_so(monkeypatch):
    club = eventful()
    monkeypatch.setattr(event_files, "LARGEST", most := len(file_of(club)) - 1000)
    assert len(content := file_of(club)) <= most
    assert restored(content).standings() == club.standings()
    monkeypatch.setattr(event_files, "LARGEST", 1000)
    assert "backup of the laptop" in club.get("club.json").error
