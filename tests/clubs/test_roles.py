"""Each route in each role, and what rubbish does to each form."""

import json
import re

import pytest
from django.db import transaction
from django.urls import get_resolver, resolve

from companion.tables.common import limits
from tests.clubs.regulars import NAMES, Thursdays, infect
from tests.clubs.test_seasons import a_finished_cup
from tests.tournaments.organizers import PASSWORD, Visitor, signed_in

pytestmark = pytest.mark.django_db
FOUR = NAMES[:4]
SIGN_IN = "/organizers/sign-in/"


class Scene:
    """A club with a finished season, and every route of its app by who may open it."""

    def __init__(self, names=FOUR):
        self.club = club = Thursdays(names)
        event, cup = club.evening(names, [names[0]]), a_finished_cup(club.organizer)
        club.does(season := club.season, "finish", do="finish")
        sheet = club.does("import/", "upload", pasted="Ed").path.removeprefix(club.desk)
        staff = ["", "members/", "members/1/", "import/", sheet, "evenings/", "seasons/"]
        staff += [season + each for each in ("certificate/", "standings.csv", "standings.xlsx")]
        owner = ["set-up/", "staff/", "club.json", "seasons/new/", season]
        owner += [f"evenings/{event.code}/", f"evenings/add/{cup.code}/"]
        self.staff = [club.desk + each for each in (*staff, "badges/", "poster/")]
        self.owner = [club.desk + each for each in owner]
        pages = ("", season.replace("seasons", "season"), "member/1/", "projector/")
        self.linked = [club.link + each for each in pages]
        self.accounts = ["/clubs/new/", "/clubs/restore/"]
        self.anybody = ["/clubs/", club.desk + "door/", club.invite()]
        self.own = f"/m/{club.member(names[0]).badge}/"


def outcomes(person, paths):
    replies = [person.client.get(each) for each in paths]
    return {
        each.url.split("?")[0] if each.status_code == 302 else each.status_code for each in replies
    }


def token_of(person):
    return {"csrfmiddlewaretoken": person.get("/").form("new-table")["csrfmiddlewaretoken"]}


def test_the_scene_has_every_route():
    scene = Scene()
    paths = [*scene.staff, *scene.owner, *scene.linked, *scene.accounts, *scene.anybody, scene.own]
    named = {
        each for each in get_resolver("companion.clubs.urls").reverse_dict if type(each) is str
    }
    assert {resolve(each).url_name for each in paths} == named


@pytest.mark.parametrize(
    ("role", "at_the_desk", "setting_up", "with_an_account"),
    [
        ("visitor", SIGN_IN, SIGN_IN, SIGN_IN),
        ("member", SIGN_IN, SIGN_IN, SIGN_IN),
        ("another organizer", 404, 404, 200),
        ("dismissed", 404, 404, 200),
        ("staff", 200, 403, 200),
        ("organizer", 200, 200, 200),
    ],
)
def test_each_role_opens_its_own_pages_alone(role, at_the_desk, setting_up, with_an_account):
    club = (scene := Scene()).club
    person = {
        "visitor": Visitor,
        "member": lambda: club.scan("Bob"),
        "another organizer": lambda: Thursdays(organizer="childs").organizer,
        "dismissed": club.judge,
        "staff": club.judge,
        "organizer": lambda: club.organizer,
    }[role]()
    if role == "dismissed":
        club.does("staff/", "staff", remove="blair")
    assert outcomes(person, [*scene.staff, f"/e/{club.event.code}/desk/"]) == {at_the_desk}
    assert outcomes(person, scene.owner) == {setting_up}
    assert outcomes(person, scene.accounts) == {with_an_account}
    assert outcomes(person, [*scene.linked, "/clubs/", scene.own + "?own"]) == {200}
    assert (club.desk in person.get("/clubs/").body) == (at_the_desk == 200)

    barred = scene.owner * (setting_up != 200) + scene.staff * (at_the_desk != 200)
    token, before = token_of(person), file_of(club)
    for path in barred:
        for do in ("delete", "remove", "new-link", "invite", "reopen", "guest"):
            fields = token | {"do": do, "confirm": club.code, "name": "Mallory"}
            assert person.client.post(path, fields).status_code in (302, 403, 404)
    assert file_of(club) == before


def file_of(club):
    saved = json.loads(club.organizer.client.get(club.desk + "club.json").content)
    return {
        key: saved[key] for key in ("link", "members", "seasons")
    }, club.club.invitations.count()


@pytest.mark.parametrize("do", ["merge", "remove"])
def test_staff_cannot_merge_or_remove(do):
    club = Thursdays()
    judge = club.judge()
    page = judge.post(token_of(judge) | {"do": do, "into": 2}, club.desk + "members/1/")
    assert ("organizer" in page.error, club.roster()) == (True, list(FOUR))


def test_an_invitation_makes_one_account_which_works_at_every_evening():
    club = Thursdays()
    earlier, link, newcomer = club.evening(FOUR, ["Ann"]), club.invite(), Visitor()
    account = {"username": "nauls", "password1": PASSWORD, "password2": PASSWORD}
    assert newcomer.does(link, "welcome", **account).path == club.desk
    desks = [f"/e/{each.code}/desk/" for each in (earlier, club.evening(FOUR, ["Ann"]))]
    assert (outcomes(newcomer, desks), signed_in("blair").get(link).status) == ({200}, 403)


def test_only_the_link_opens_the_clubs_pages_and_a_replaced_one_does_not():
    club = (scene := Scene()).club
    ann, old = club.scan("Ann"), club.club.link
    assert outcomes(Visitor(), [each.replace(old, club.code) for each in scene.linked]) == {404}
    club.does("set-up/", "link", do="new-link")
    assert outcomes(ann, scene.linked) == {404}
    assert club.link in ann.get().body


def test_no_open_page_gives_away_the_link_and_no_linked_page_a_badge():
    club = (scene := Scene()).club
    event = f"/e/{club.event.code}/"
    for path in (event, event + "projector/", *scene.anybody):
        assert club.club.link not in Visitor().get(path).body
    for path in scene.linked:
        body = Visitor().get(path).body
        assert not [each for each in club.club.members.all() if each.badge in body]


def test_another_clubs_seasons_evenings_and_sheets_are_not_reached_through_ones_own():
    scene, mine = Scene(), Thursdays((), "childs")
    theirs = [
        each for each in (*scene.staff, *scene.owner) if re.search(r"/\d+/|/evenings/.", each)
    ]
    paths = [each.replace(scene.club.code, mine.code) for each in theirs]
    paths += [each.replace(scene.club.link, mine.link) for each in scene.linked[1:3]]
    assert outcomes(mine.organizer, paths) == {404, mine.desk + "members/"}


def test_no_page_changes_with_a_running_games_secrets():
    club = (scene := Scene()).club
    club.seat(*FOUR)
    ann = club.start(FOUR)[0]
    pages = [*scene.staff[:3], *scene.linked, f"/e/{club.event.code}/projector/"]

    def seen():
        found = [club.organizer.get(each) for each in pages] + [ann.get(scene.own)]
        return [(each.text, each.html.select("#seen")) for each in found]

    before = seen()
    infect(club.sitting("Ann"), ("Bob", "Ann"))
    assert seen() == before


def test_a_lent_phone_keeps_its_owners_link_behind_the_pin():
    club = Thursdays()
    ann = club.scan("Ann")
    ann.post(ann.get("/pin/").form("loan", do="lend", pin="1982", again="1982"), "/pin/")
    paths = [ann.path, "/clubs/", club.desk + "door/", f"/m/{club.member('Bob').badge}/"]
    assert outcomes(ann, paths) == {"/pin/"}


def test_guessing_at_badges_is_soon_stopped_and_members_are_not():
    club = Thursdays()
    ann = club.scan("Ann")
    for _guess in range(limits.WRONG_CODES.each_device):
        assert ann.get("/m/CCCCCCCCCC/").status == 404
    assert (ann.get(f"/m/{club.member('Bob').badge}/").status, ann.get().status) == (429, 200)


def test_a_name_stays_text_on_every_page():
    name = "<script>alert(1)</script>"
    scene = Scene(FOUR)
    scene.club.does("members/1/", "rename", do="rename", name=name)
    scene.club.does("set-up/", "set-up", do="save", name=name)
    scene.club.does(scene.club.season, "season", do="save", name=name)
    for path in (*scene.staff, *scene.owner, *scene.linked, *scene.anybody, scene.own + "?own"):
        reply = scene.club.organizer.client.get(path)
        assert name.encode() not in reply.content or "html" not in reply["Content-Type"]


def test_no_field_or_query_makes_a_page_fail(monkeypatch):
    monkeypatch.setattr(limits, "spend_command", lambda _device: None)
    club = (scene := Scene()).club
    club.seat(*FOUR)
    club.scan("Ann").tap("call-judge")
    pages = [each for each in (*scene.staff, *scene.owner, scene.own + "?own") if "." not in each]
    for path in [*pages, *scene.linked]:
        for junk in ("", "\0", "-1", "9" * 30, "²", "x" * 5000):
            query = dict.fromkeys(("page", "member", "show", "seen"), junk)
            assert club.organizer.client.get(path.split("?")[0], query).status_code < 500
            page = club.organizer.get(path)
            for form in page.html.select("form[method=post]"):
                fields = club.organizer.fields(page, form["id"])
                for button in form.select("button"):
                    sent = fields | {button.get("name", "do"): button.get("value", "")}
                    rubbish = {
                        key: junk for key in sent if key not in ("csrfmiddlewaretoken", "do")
                    }
                    with transaction.atomic():
                        reply = club.organizer.client.post(path, sent | rubbish)
                        assert reply.status_code in (200, 302, 422), (path, sent.keys())
                        transaction.set_rollback(True)
