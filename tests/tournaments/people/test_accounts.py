"""Who gets an account, and what it opens."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from companion.tournaments.models import Invitation
from companion.tournaments.people import invitations
from tests.tournaments.organizers import PASSWORD, Cup, Visitor, first_link, signed_in

pytestmark = pytest.mark.django_db

STAFF_PAGES = ("", "players/", "players/1/", "import/", "round/1/", "round/1/table/1/")
STAFF_PAGES += ("standings/", "log/")
OWNER_PAGES = ("set-up/", "staff/")


def account(name):
    return {"username": name, "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_that_serve_prints_makes_one_organizer_and_is_then_dead():
    link, spare = (first_link(invitations.announce_first("http://laptop")) for _ in range(2))
    assert "Signed in as garry" in Visitor().does(link, "welcome", **account("garry")).text
    assert [Visitor().get(each).status for each in (link, spare)] == [403, 403]
    assert invitations.announce_first("http://laptop") is None


def test_looking_at_the_link_or_a_weak_password_does_not_use_it_up():
    link, visitor = invitations.make(None), Visitor()
    weak = {"username": "garry", "password1": "password", "password2": "password"}
    assert "too common" in visitor.cannot(link, "welcome", **weak)
    visitor.does(link, "welcome", **account("garry"))
    assert User.objects.get().username == "garry"


def test_the_database_holds_no_link_that_works():
    key = invitations.make(None).split("/")[-2]
    assert Visitor().get(f"/organizers/welcome/{Invitation.objects.get().digest}/").status == 403
    assert key not in str(list(Invitation.objects.values()))


def test_signing_in_leads_back_to_the_page_that_was_wanted_and_never_to_another_site():
    cup = Cup()
    User.objects.create_user("childs", password=PASSWORD).events_staffed.add(cup.event)
    for wanted, reached in ((cup.desk, cup.desk), ("//elsewhere.test/", "/events/")):
        address = f"/organizers/sign-in/?next={wanted}"
        page = Visitor().does(address, "sign-in", username="childs", password=PASSWORD)
        assert page.path == reached


def test_a_password_cannot_be_guessed_at_for_long():
    User.objects.create_user("garry", password=PASSWORD)
    visitor, address = Visitor(), "/organizers/sign-in/"
    for _try in range(10):
        assert visitor.cannot(address, "sign-in", username="garry", password="wrong")
    assert visitor.send(address, "sign-in", username="garry", password=PASSWORD).status == 429


def test_a_changed_password_keeps_this_device_signed_in_and_signs_the_others_out():
    User.objects.create_user("garry", password=PASSWORD)
    laptop, phone = signed_in("garry"), signed_in("garry")
    new = {"old_password": PASSWORD, "new_password1": "u-s-31-x", "new_password2": "u-s-31-x"}
    assert "Signed in" in laptop.does("/organizers/password/", "password", **new).text
    assert "Signed in" not in phone.get("/events/").text


def test_each_page_opens_for_those_who_may_and_for_nobody_else():
    cup, helper, rival = Cup(), Visitor(), signed_in("rival")
    cup.publish()
    assert helper.does(cup.invite(), "welcome", **account("childs")).path == cup.desk
    for path in (*STAFF_PAGES, *OWNER_PAGES):
        assert cup.get(path).status == 200
        assert helper.get(cup.desk + path).status == (403 if path in OWNER_PAGES else 200)
        assert rival.get(cup.desk + path).status == 404
        assert cup.phone(1).get(cup.desk + path).path == "/organizers/sign-in/"
    assert "Winter Cup" in helper.get("/events/").text
    assert "Winter Cup" not in rival.get("/events/").text


def test_an_invitation_works_once_for_a_week_unless_it_is_cancelled():
    cup = Cup()
    used, old = cup.invite(), cup.invite()
    signed_in("childs").does(used, "welcome")
    assert Visitor().get(old).status == 200
    Invitation.objects.update(until=timezone.now() - timedelta(seconds=1))
    assert [Visitor().get(each).status for each in (used, old)] == [403, 403]
    cancelled = cup.invite()
    cup.does("staff/", "staff", do="cancel")
    assert Visitor().get(cancelled).status == 403


def test_removed_staff_lose_the_event_at_once():
    cup, helper = Cup(), signed_in("childs")
    helper.does(cup.invite(), "welcome")
    cup.does("staff/", "staff", remove="childs")
    assert helper.get(cup.desk).status == 404


def test_a_form_from_another_site_does_nothing():
    cup = Cup()
    assert cup.organizer.post({"do": "draft"}, cup.desk).status == 403
    assert not cup.event.rounds.exists()
