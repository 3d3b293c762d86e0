"""What the real server does with a client that floods it, drips, does not read or talks rubbish."""

import http.client
import json
import socket
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from companion.tables.common.devices import COOKIE
from tests.server import Server, eventually, patched
from tests.tables.people import Caller, evening_at
from tests.tournaments.organizers import Cup, Guest, first_organizer

# Counts never lapse and no ping times out, so that a slow machine gets the same results.
STRICT = patched("""
from datetime import timedelta
from companion.tables.common import limits
from companion.tables.ops import connections, listening
limits.COMMANDS.each_device, limits.COMMANDS.window = 40, timedelta(hours=1)
connections.FRAME_SECONDS, connections.REQUEST_SECONDS = 3600, 0.5
connections.MOST_UNREAD_FRAMES = connections.MOST_UNREAD_REPLIES = 20_000
connections.SYSTEM_BUFFER, connections.CLOSING_SECONDS = 4096, 0.2
make = listening._server
def patient(endpoint):
    server = make(endpoint)
    server.ping_interval = 3600
    return server
listening._server = patient
""")
TEXT, BINARY, PING, PONG, FRAGMENT = 0x81, 0x82, 0x89, 0x8A, 0x00
TOO_MANY = "too many taps"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strict"), STRICT) as running:
        yield running


@pytest.fixture
def lobby(strict):
    yield evening_at(strict, "Ann")
    assert strict.errors.read_text() == ""


def connect(server):
    line = socket.socket()
    line.settimeout(30)
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", server.port))
    return line


def head(server, line, headers):
    lines = {"Host": f"127.0.0.1:{server.port}", **headers}.items()
    text = "".join(f"{name}: {value}\r\n" for name, value in lines)
    return f"{line} HTTP/1.1\r\n{text}\r\n".encode("latin1")


def handshake(server):
    return {
        "Origin": f"http://127.0.0.1:{server.port}",
        "Upgrade": "websocket",
        "Connection": "Upgrade",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }


def status_of(server, line, headers, body=""):
    with connect(server) as client:
        length = {"Content-Length": len(body)} if body else {}
        client.sendall(head(server, line, length | headers) + body.encode("latin1"))
        with client.makefile("rb") as reply:
            return int(reply.readline().split()[1])


def bare_socket(server, evening):
    """One that sends whatever it is told to, and reads only when it is told to."""
    client = connect(server)
    client.sendall(head(server, f"GET {evening.address}live/?watch", handshake(server)))
    assert client.recv(12) == b"HTTP/1.1 101"
    return client


def frame(kind, payload=b""):
    return bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def is_reset(client):
    """Without reading anything."""
    return client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) != 0


def taps_left(socket):
    return next(n for n in range(50) if TOO_MANY in socket.send({"token": "a"}))


def watcher(evening):
    person = evening.newcomer("watch/")
    person.get()
    return person


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        ('{"ping": 1}', "pong"),
        ('{"looked": []}', None),
        ('{"token": "a"}', "refusal"),
        ('{"rematch": "NOPE"}', "refusal"),
        ("{", "refusal"),
        (b"\xff", "refusal"),
    ],
)
def test_each_frame_counts_once_towards_its_devices_limit(lobby, sent, answer):
    with watcher(lobby).socket() as socket:
        for _frame in range(30):
            socket.connection.send(sent)
            if answer:
                socket.until(answer)
        assert taps_left(socket) == 10


def test_a_device_over_its_limit_moves_nothing_by_any_road_and_slows_nobody_else(lobby):
    with lobby.tablet.socket() as screen, lobby.players[0].socket() as phone:
        form = screen.first.form("bots")
        taps_left(screen)
        assert TOO_MANY in screen.send(form)
        assert TOO_MANY in screen.send("{")
        assert lobby.tablet.post(form).status == 429
        assert lobby.seats() == ["Ann"]
        phone.connection.send('{"ping": 1}')
        phone.until("pong")


def test_a_ping_or_a_look_over_the_limit_is_not_answered_as_if_it_were_a_form(strict, lobby):
    with watcher(lobby).socket() as socket:
        taps_left(socket)
        for sent in ({"ping": 1}, {"looked": []}, {"token": "a"}):
            socket.connection.send(json.dumps(sent))
        assert TOO_MANY in socket.next().error
        lobby.join("Bob")
        assert "Bob" in socket.next().text


def test_frames_on_an_events_socket_count_too_and_close_it(strict, lobby):
    cup, phone = Cup(players=1, organizer=first_organizer(strict)), Guest(strict)
    [(badge,)] = strict.sql("SELECT badge FROM tournaments_player")
    phone.scan(badge)
    with phone.socket("", path=f"{cup.address}live/") as bell, pytest.raises(ConnectionClosed):
        ring(bell)
    assert phone.post({"token": "a"}, lobby.address).status == 429


def ring(bell):
    for sent in ["a", b"b"] * 21:
        bell.connection.send(sent)
    bell.until("what never comes")


def test_sockets_with_no_cookie_do_not_share_a_limit(lobby):
    for _spectator in range(2):
        with lobby.newcomer("watch/").socket() as socket:
            assert taps_left(socket) == 40


@pytest.mark.parametrize(
    "flood",
    [
        frame(TEXT, b'{"looked":[]}') * 2001,
        frame(BINARY) * 2001,
        frame(PING) * 2001,
        frame(PONG) * 2001,
        frame(0x01) + frame(FRAGMENT) * 2000,
    ],
    ids=["looks", "binary", "pings", "pongs", "fragments"],
)
def test_a_flood_of_frames_of_any_kind_loses_its_socket(strict, lobby, flood):
    with bare_socket(strict, lobby) as client:
        client.sendall(flood)
        eventually(lambda: is_reset(client))
    assert lobby.tablet.get().status == 200


def test_a_few_huge_frames_are_a_flood_too(lobby):
    with watcher(lobby).socket() as socket:
        huge = {"token": "a" * 120_000}
        assert all(socket.send(huge) for _frame in range(30))
        with pytest.raises(ConnectionClosed):
            [socket.send(huge) for _frame in range(10)]


def test_a_socket_that_does_not_read_is_dropped_and_one_that_reads_is_not(strict, lobby):
    with bare_socket(strict, lobby) as deaf, watcher(lobby).socket() as reader:
        deaf.sendall(frame(TEXT, b"{") * 1500)
        eventually(lambda: is_reset(deaf))
        for _frame in range(1500):
            reader.connection.send("{")
            assert 'id="refusal"' in reader.next().body


def test_a_client_that_asks_for_page_after_page_and_reads_none_is_dropped(strict):
    with connect(strict) as client:
        client.sendall(head(strict, "GET /", {}) * 200)
        eventually(lambda: is_reset(client))


def test_a_last_reply_that_is_never_read_does_not_hold_its_connection(strict):
    script = strict.static("django_htmx/htmx-2.min.js")
    with connect(strict) as client:
        client.sendall(head(strict, f"GET {script}", {"Connection": "close"}))
        assert client.recv(12) == b"HTTP/1.1 200"
        eventually(lambda: is_reset(client))


@pytest.mark.parametrize(
    "start",
    [
        b"GET /",
        b"GET / HTTP/1.1\r\nCookie: ",
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000\r\n\r\n",
    ],
    ids=["address", "header", "body"],
)
def test_a_client_that_drips_its_request_is_dropped(strict, start):
    def drip():
        try:
            client.sendall(b"a")
        except ConnectionError:
            return True
        return False

    with connect(strict) as client:
        client.sendall(start)
        eventually(drip)


def test_a_steady_upload_a_kept_connection_and_a_quiet_socket_outlast_that(strict, lobby):
    def steadily():
        for _part in range(4):
            yield b"a" * 100_000
            time.sleep(0.2)

    kept, upload = (http.client.HTTPConnection("127.0.0.1", strict.port) for _ in range(2))
    with closing(kept), closing(upload), watcher(lobby).socket() as socket:
        kept.request("GET", "/health/")
        kept.getresponse().read()
        socket.connection.send('{"looked": []}')
        upload.request("POST", "/health/", steadily())
        assert upload.getresponse().status == 405
        kept.request("GET", "/health/")
        assert kept.getresponse().status == 200
        assert socket.send("{")


UNREADABLE_TYPES = [
    "a/b; charset*=x''%ff",
    "a/b; charset*=''%00",
    "a/b; charset*=idna''%ff",
    "a/b; c*=a; c*0=b",
    "multipart/form-data; boundary=b; charset=hex",
    "multipart/form-data; boundary=b; charset=utf-7",
]


@pytest.mark.parametrize("kind", UNREADABLE_TYPES)
def test_a_content_type_that_cannot_be_read_is_refused(strict, lobby, kind):
    bad = {"Content-Type": kind}
    assert status_of(strict, "GET /", bad) == 400
    assert status_of(strict, f"POST {lobby.address}", bad, "token=a") == 400
    for path in (f"{lobby.address}live/", "/e/ABCDE/live/"):
        assert status_of(strict, f"GET {path}", handshake(strict) | bad) == 403


@pytest.mark.parametrize(("name", "status"), [('name="token"', 409), ("name*=a; name*0=b", 400)])
def test_so_is_such_a_header_inside_an_upload(strict, lobby, name, status):
    body = f"--b\r\nContent-Disposition: form-data; {name}\r\n\r\na\r\n--b--\r\n"
    kind = {"Content-Type": "multipart/form-data; boundary=b; charset=UTF-8"}
    assert status_of(strict, f"POST {lobby.address}", kind, body) == status


def test_a_socket_with_too_long_a_query_is_refused(strict, lobby):
    assert status_of(strict, f"GET {lobby.address}live/?{'a&' * 1001}", handshake(strict)) == 403


RUBBISH = ["\xff\xb2", "http://[", "9" * 5000, "a;q=nan, *;q=\xb2;x*=x''%ff"]
READ = {
    "Accept-Encoding": ["gzip;q=1e999"],
    "Accept-Language": ["ru;q=1.0.0", "../../x", "en-" + "a-" * 400],
    "Cookie": [
        f'{name}="\\000\xff"'
        for name in (COOKIE, "csrftoken", "django_language", "outpost_organizer", "messages")
    ],
    "Daphne-Root-Path": ["/elsewhere"],
    "Host": ["[::1", "[:::::]", "localhost:" + "9" * 5000],
    "If-Modified-Since": ["Mon, 1 Jan 99999999999 1.2.3.4 +", "1 Jan , 0:0 ,"],
    "Origin": [],
    "Range": ["bytes=5-1", "bytes=-", "bytes=-0", "bytes=" + "9" * 30 + "-"],
    "Referer": [],
    "Sec-WebSocket-Extensions": [],
    "Sec-WebSocket-Protocol": [],
    "X-CSRFToken": [],
}


@pytest.mark.parametrize("name", READ)
def test_no_rubbish_in_a_header_is_a_fault_of_the_servers(strict, lobby, name):
    form = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": "csrftoken=" + "a" * 32}
    script = strict.static("js/link.js")
    for value in (*RUBBISH, *READ[name]):
        bad = {name: value}
        statuses = [
            status_of(strict, f"GET {lobby.address}watch/", bad),
            status_of(strict, "GET /events/", bad),
            status_of(strict, f"GET {script}", bad),
            status_of(strict, "POST /", form | bad, "game=a"),
            status_of(strict, f"GET {lobby.address}live/", handshake(strict) | bad),
        ]
        assert max(statuses) < 500, (value[:50], statuses)


def test_no_header_moves_the_addresses_on_a_page(strict):
    visitor = Caller(strict)
    visitor.opener.addheaders = [("Daphne-Root-Path", "//elsewhere.example")]
    page = visitor.get()
    assert (page.status, "elsewhere" in page.body) == (200, False)
