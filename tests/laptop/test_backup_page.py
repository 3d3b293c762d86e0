"""Backups from a browser: they hold every secret, so few may open the page."""

import http.client
from functools import partial
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from django.contrib.auth.models import User

from companion.tables.ops import backups
from companion.tables.ops.connections import MOST_UNREAD_REPLIES
from tests.server import Server
from tests.tables.people import Caller, Evening, Person
from tests.tournaments.organizers import signed_in

NAME = "outpost-20260101-000000.sqlite3"


@pytest.fixture
def kept(db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    backups.usual_folder().mkdir()
    (backups.usual_folder() / NAME).write_text("every secret")


def at(caller, host, **headers):
    person = Person(host=host)
    person.client.defaults |= {"REMOTE_ADDR": caller, "SERVER_NAME": "192.168.1.20", **headers}
    return person


def a_judge():
    User.objects.create(username="garry")
    return signed_in("judge")


def statuses(person):
    token = person.get("/").form("new-table")["csrfmiddlewaretoken"]
    pages = [person.get("/backups/"), person.get(f"/backups/{NAME}")]
    if pages[0].status != 200:
        pages.append(person.post({"csrfmiddlewaretoken": token}, "/backups/"))
    return {page.status for page in pages}


@pytest.mark.parametrize(
    "person",
    [
        partial(at, "127.0.0.1", "localhost:8000"),
        partial(at, "::1", "[::1]:8000"),
        partial(at, "192.168.1.20", "192.168.1.20:8000"),
        partial(signed_in, "garry"),
    ],
    ids=["localhost", "IPv6", "its own address", "the first organizer"],
)
def test_the_laptop_and_the_first_organizer_may_open_them(kept, person):
    assert statuses(host := person()) == {200}
    assert host.get("/").link('a[href="/backups/"]')


@pytest.mark.parametrize(
    "person",
    [
        partial(at, "192.168.1.31", "192.168.1.20:8000"),
        partial(at, "192.168.1.31", "localhost:8000"),
        partial(at, "192.168.1.31", "192.168.1.31:8000"),
        partial(at, "192.168.1.31", "localhost:8000", HTTP_X_FORWARDED_FOR="127.0.0.1"),
        partial(at, "127.0.0.1", "localhost:8000", HTTP_X_FORWARDED_FOR="192.168.1.31"),
        partial(at, "127.0.0.1", "games.lan"),
        a_judge,
    ],
    ids=["a phone", "as localhost", "as itself", "forwarded", "a proxy", "a quiet proxy", "judge"],
)
def test_nobody_else_may(kept, person):
    assert statuses(other := person()) == {403}
    assert not other.get("/").link('a[href="/backups/"]')
    assert [each.name for each in backups.usual_folder().iterdir()] == [NAME]


def test_a_server_with_a_public_name_trusts_no_address(kept, settings):
    settings.OUTPOST_HOSTS = ["games.example.org"]
    assert statuses(at("127.0.0.1", "localhost:8000")) == {403}


def test_a_laptop_that_is_lent_asks_for_its_owners_pin(kept):
    laptop = at("127.0.0.1", "localhost:8000")
    lend = laptop.get("/pin/").form("loan", do="lend", pin="1982", again="1982")
    assert laptop.post(lend, "/pin/").error is None
    for path in ("/backups/", f"/backups/{NAME}"):
        assert laptop.get(path).path == "/pin/"


@pytest.mark.parametrize("name", ["..%2Fsecret-key", "secret-key", "..", "other.sqlite3"])
def test_only_a_backup_can_be_downloaded(kept, settings, name):
    for folder in (settings.DATA_DIR, backups.usual_folder()):
        (folder / "secret-key").write_text("key")
    assert at("127.0.0.1", "localhost:8000").get(f"/backups/{name}").status == 404


def test_one_tap_makes_a_backup_that_downloads_whole_and_restores_elsewhere(laptop, tmp_path):
    evening = Evening("Ann", "Bob", "Cy", person=partial(Caller, laptop)).start()
    laptop.sql("CREATE TABLE ballast AS SELECT randomblob(?)", 2 * MOST_UNREAD_REPLIES)
    link = Caller(laptop, "/backups/").tap("back-up").link("a[download]")
    connection = http.client.HTTPConnection("127.0.0.1", laptop.port, timeout=30)
    connection.request("GET", link)
    reply = connection.getresponse()
    assert reply.headers["Cache-Control"] == "no-store"
    (saved := tmp_path / "downloaded").write_bytes(reply.read())
    connection.close()
    (tmp_path / "other").mkdir()
    other = Server(tmp_path / "other")
    assert other.manage("restore", saved).returncode == 0
    assert other.sql("SELECT code FROM tables_table") == [(evening.code,)]


def test_a_backup_that_cannot_be_written_says_so(kept, monkeypatch):
    def disk_is_full(_target):
        raise OSError

    monkeypatch.setattr(backups, "back_up", disk_is_full)
    laptop = at("127.0.0.1", "localhost:8000")
    page = laptop.post(laptop.get("/backups/").form("back-up"), "/backups/")
    assert (page.status, "nothing has changed" in page.error) == (507, True)


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\nas\games\a b#.db"), "file:////nas/games/a%20b%23.db"),
        (PureWindowsPath(r"C:\Users\a.db"), "file:///C:/Users/a.db"),
        (PurePosixPath("/Volumes/nas/a?.db"), "file:///Volumes/nas/a%3F.db"),
    ],
)
def test_a_network_share_gets_an_address_with_no_host_in_it(path, address):
    assert backups.address_of(path) == address
