"""A restore takes an event back, and lets nobody back in."""

from urllib.parse import urlsplit

from tests.clubs.regulars import Thursdays
from tests.laptop.test_backups import succeeds
from tests.tournaments.organizers import PASSWORD, Cup, Guest, first_organizer

NEW_PASSWORD = "flamethrower-1982"


def signs_in(guest, name, password):
    page = guest.send("/organizers/sign-in/", "sign-in", username=name, password=password)
    return page.status == 200


def joins(server, link, name):
    guest = Guest(server)
    guest.does(link, "welcome", username=name, password1=PASSWORD, password2=PASSWORD)
    return guest


def badge_of(cup, number):
    return "".join(cup.get(f"players/{number}/").html.select_one("#badge .code").get_text().split())


def check_that_what_was_revoked_stays_revoked(server):
    cup = Cup(players=4, organizer=first_organizer(server))
    cup.does(f"round/{cup.draft()}/", "seats", do="publish")
    cup.paste("Gatecrasher")
    old_badge, removed_badge = badge_of(cup, 1), badge_of(cup, 5)
    lost, new, steady, signed_out = (Guest(server) for _each in range(4))
    lost.scan(old_badge)
    steady.scan(badge_of(cup, 2))
    sacked, staying = joins(server, cup.invite(), "blair"), joins(server, cup.invite(), "nauls")
    used, cancelled = cup.invite(), cup.invite()
    assert signs_in(signed_out, "nauls", PASSWORD)
    stolen = list(signed_out.jar)
    backup = succeeds(server, "backup")

    cup.does("players/1/", "badge", do="reissue")
    cup.does("players/1/", "rename", do="rename", name="MacReady")
    new.scan(badge_of(cup, 1))
    cup.does("players/5/", "player", do="remove")
    joins(server, used, "childs")
    cup.does("staff/", "staff", do="cancel")
    cup.does("staff/", "staff", remove="blair")
    fresh = cup.invite()
    token = signed_out.get("/events/").html.select_one("[name=csrfmiddlewaretoken]")["value"]
    signed_out.post({"csrfmiddlewaretoken": token}, "/organizers/sign-out/")
    change = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    cup.organizer.does("/organizers/password/", "password", old_password=PASSWORD, **change)

    succeeds(server, "restore", backup)
    assert "Gatecrasher" in cup.get("players/").text
    assert [Guest(server).get(f"/p/{each}/").status for each in (old_badge, removed_badge)] == [
        404,
        404,
    ]
    own = cup.address + "me/"
    assert [each.get(own).path == own for each in (lost, new, steady)] == [False, True, True]
    assert (lost.get().me, steady.get().me) == (None, "P2")
    assert new.does(own, "now", do="sit").me == "P1"
    assert [Guest(server).get(link).status for link in (used, cancelled, fresh)] == [403, 403, 200]
    assert (sacked.get(cup.desk).status, staying.get(cup.desk).path) == (404, cup.desk)
    for cookie in stolen:
        signed_out.jar.set_cookie(cookie)
    assert signed_out.get(cup.desk).path == "/organizers/sign-in/"
    assert not signs_in(Guest(server), "garry", PASSWORD)
    assert signs_in(Guest(server), "garry", NEW_PASSWORD)


def test_what_was_revoked_stays_revoked(laptop):
    check_that_what_was_revoked_stays_revoked(laptop)


def test_a_clubs_badges_link_and_staff_stay_revoked(laptop):
    club = Thursdays(organizer=first_organizer(laptop))

    def link_of(number):
        address = club.get(f"members/{number}/").html.select_one(".address").get_text()
        return urlsplit(address).path

    replaced, removed, merged, steady = map(link_of, range(1, 5))
    sacked, used, pages = joins(laptop, club.invite(), "blair"), club.invite(), club.link
    backup = succeeds(laptop, "backup")

    club.does("members/1/", "badge", do="reissue")
    club.does("members/2/", "remove", do="remove")
    club.does("members/3/", "merge", do="merge", into=4)
    club.does("set-up/", "link", do="new-link")
    club.does("staff/", "staff", remove="blair")
    joins(laptop, used, "childs")
    working = link_of(1), steady, club.link

    succeeds(laptop, "restore", backup)
    assert club.roster() == ["Ann", "Bob", "Cy", "Di"]
    assert {Guest(laptop).get(each).status for each in (replaced, removed, merged, pages)} == {404}
    assert {Guest(laptop).get(each).status for each in working} == {200}
    assert (sacked.get(club.desk).status, Guest(laptop).get(used).status) == (404, 403)
