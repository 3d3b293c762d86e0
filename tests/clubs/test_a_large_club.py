"""A club's pages make the same queries however large it is."""

from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from companion.clubs.files import reading, restoring, saving
from companion.clubs.members import roster
from companion.clubs.models import Attendance
from companion.clubs.seasons import calendar
from companion.tournaments import events
from companion.tournaments.models import Event, Place, Player, Sitting
from companion.tournaments.people.badges import free_codes
from tests.clubs.regulars import Thursdays
from tests.tables.people import GAME

pytestmark = pytest.mark.django_db


def grown(members, evenings, tables):
    """Each evening has two games at so many tables of five, and one more evening is going on."""
    club, chance = Thursdays(()), Random(0)
    row, first = club.club, calendar.today() - timedelta(days=evenings)
    everybody = roster.enter(row, [f"Member {n}" for n in range(members)])
    row.seasons.update(starts=first)
    for day in range(evenings):
        fields = {"game": GAME, "casual": True, "finished": True, "owner": row.owner}
        event = Event.objects.create(code=events.free_code(), name="An evening", **fields)
        row.evenings.create(event=event, date=first + timedelta(days=day))
        played(event, [everybody[0], *chance.sample(everybody[1:], 5 * tables - 1)])
    for each in everybody[: 5 * tables]:
        club.scan(each.name)
    club.seat()
    return club


def played(event, members):
    players = Player.objects.bulk_create(
        Player(event=event, number=n, name=it.name, entered_as=it.name, badge=badge)
        for n, (it, badge) in enumerate(zip(members, free_codes(len(members)), strict=True), 1)
    )
    Attendance.objects.bulk_create(
        Attendance(player=player, member=member)
        for player, member in zip(players, members, strict=True)
    )
    sides = {"dealt_side": "human", "final_side": "human"}
    for number in (1, 2):
        round = event.rounds.create(number=number, published_at=event.created_at)
        sittings = Sitting.objects.bulk_create(
            Sitting(round=round, number=n + 1, source="app", infections=[[1, 2]])
            for n in range(len(players) // 5)
        )
        Place.objects.bulk_create(
            Place(
                round=round,
                sitting=sittings[n // 5],
                player=player,
                chair=n % 5 + 1,
                result=("win", "loss", "draw")[(n + number) % 3],
                **sides,
            )
            for n, player in enumerate(players)
        )


def pages_of(club):
    desk = ["", "members/", "members/1/", "evenings/", "seasons/", "set-up/", "staff/", "badges/"]
    desk += [club.season + each for each in ("", "certificate/", "standings.csv", "standings.xlsx")]
    linked = ("", "member/1/", "projector/", "projector/?show=season")
    phone = club.phones["Member 0"]
    return [
        *((club.organizer, club.desk + each) for each in desk),
        *((phone, club.link + each) for each in linked),
        (phone, phone.path),
    ]


def queries(club):
    club.club.seasons.update(finished_at=timezone.now())
    counts = []
    for who, path in pages_of(club):
        with CaptureQueriesContext(connection) as made:
            assert who.client.get(path).status_code == 200, path
        counts.append(len(made))
    return counts


def test_300_members_and_100_evenings_need_no_more_queries_a_page_than_ten():
    small, large = grown(10, 2, tables=1), grown(300, 100, tables=6)
    assert queries(large) == queries(small)
    copy, _news = restoring.restore(reading.read(saving.as_file(large.club)), large.club.owner)
    assert Thursdays((), large.organizer, copy.desk).standings() == large.standings()
