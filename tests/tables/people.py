"""People with scripts off: they read pages and post the forms that they find there."""

import http.cookiejar
import json
import re
import urllib.error
import urllib.parse
import urllib.request
from functools import cached_property, partial

from bs4 import BeautifulSoup
from django.test import Client, override_settings
from websockets.sync.client import connect

from companion.tables.common.devices import COOKIE
from companion.tables.models import Command, LogEntry, Seat, Table

GAME = "who-goes-there"
WAYS_IN = ("ask-seat", "borrow", "open-seat")


class Page:
    def __init__(self, status, path, body, headers=None):
        self.status, self.path, self.body, self.headers = status, path, body, headers
        # Jinja does not call a method by itself, as Django's templates do.
        assert "&lt;bound method" not in body

    @cached_property
    def html(self):
        """Parsing costs more than serving, and most replies to a tap are never read."""
        return BeautifulSoup(self.body, "html.parser")

    @property
    def text(self):
        return " ".join(self.html.get_text().split())

    @property
    def error(self):
        found = "data-error" in self.body and self.html.select_one("[data-error]")
        return found.get_text() if found else None

    @property
    def all_prompts(self):
        return [form["data-prompt"] for form in self.html.select("form[data-prompt]")]

    @property
    def prompts(self):
        """Without the ways to a seat, which give no control of the table."""
        return [key for key in self.all_prompts if key not in WAYS_IN]

    @property
    def me(self):
        """The name on the seat that this page has open."""
        found = self.html.select_one(".bar .who bdi")
        return found.get_text() if found else None

    @property
    def log(self):
        return [each.get_text() for each in self.html.select("#log li > span:last-child")]

    def link(self, selector):
        found = self.html.select_one(selector)
        return urllib.parse.urlsplit(found["href"]).path if found else None

    @property
    def secrets(self):
        return " ".join(
            " ".join(each.get_text().split()) for each in self.html.select("[data-secret]")
        )

    @property
    def stage(self):
        return self.html.main["data-status"]

    def form(self, key, nth=0, /, **changes):
        """What a browser would send for this form, with these changes."""
        fields = {}
        # Parsing the whole page would cost more than serving it.
        forms = re.findall(rf'(?s)<form\s[^>]*data-prompt="{re.escape(key)}".*?</form>', self.body)
        for each in BeautifulSoup(forms[nth], "html.parser").select("input"):
            if each["type"] not in ("radio", "checkbox") or each.has_attr("checked"):
                fields.setdefault(each["name"], []).append(each.get("value", ""))
        return fields | changes


class Person:
    """Talks to Django in this process."""

    def __init__(self, path="/", host="192.168.1.20:8000"):
        self.path = path
        self.client = Client(enforce_csrf_checks=True, headers={"host": host})
        # They fetch no static file, and listing those would cost more than a few pages.
        with override_settings(SERVESTATIC_USE_FINDERS=False, SERVESTATIC_USE_STATIC_ROOT=False):
            self.client.handler.load_middleware()

    def request(self, path, fields=None):
        if fields is None:
            response = self.client.get(path, follow=True)
        else:
            body = urllib.parse.urlencode(fields, doseq=True)
            kind = "application/x-www-form-urlencoded"
            response = self.client.post(path, body, kind, follow=True)
        path = response.request["PATH_INFO"]
        return Page(response.status_code, path, response.content.decode(), response.headers)

    def get(self, path=None):
        return self.request(path or self.path)

    def post(self, fields, path=None):
        return self.request(path or self.path, fields)

    def tap(self, key, nth=0, /, **changes):
        page = self.post(self.get().form(key, nth, **changes))
        assert page.error is None
        self.path = page.path
        return page

    def refused(self, key, nth=0, /, **changes):
        page = self.post(self.get().form(key, nth, **changes))
        assert page.status == 422
        return page.error


class Caller(Person):
    """Talks to a real server."""

    def __init__(self, server, path="/"):
        self.host, self.path = f"127.0.0.1:{server.port}", path
        self.jar = http.cookiejar.CookieJar()
        handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.jar)
        self.opener = urllib.request.build_opener(*handlers)

    def request(self, path, fields=None):
        body = None if fields is None else urllib.parse.urlencode(fields, doseq=True).encode()
        try:
            response = self.opener.open(f"http://{self.host}{path}", body, timeout=30)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            path = urllib.parse.urlsplit(response.url).path
            return Page(response.status, path, response.read().decode(), response.headers)

    def socket(self, query=None, *, path=None, origin="", language="en"):
        code, place = self.path.split("/")[2:4]
        query = (place and f"?{place}") if query is None else query
        cookies = [("Cookie", f"{COOKIE}={each.value}") for each in self.jar if each.name == COOKIE]
        return Socket(
            f"ws://{self.host}{path or f'/t/{code}/live/'}{query}",
            origin=f"http://{self.host}" if origin == "" else origin,
            additional_headers=[*cookies, ("Accept-Language", language)],
        )


class Socket:
    def __init__(self, address, **options):
        self.connection = connect(address, proxy=None, **options)

    def __enter__(self):
        self.connection.__enter__()
        self.first = self.next()
        return self

    def __exit__(self, *exception):
        self.connection.__exit__(*exception)

    def next(self):
        return Page(101, "", self.connection.recv(timeout=30))

    def until(self, words):
        """Every frame up to the first that holds these words."""
        frames = [self.next()]
        while words not in frames[-1].body:
            frames.append(self.next())
        return frames

    def send(self, frame):
        """Returns the refusal, or None."""
        self.connection.send(json.dumps(frame) if isinstance(frame, dict) else frame)
        return self.until('id="refusal"')[-1].error

    def follow(self, code):
        """Returns the page of the rematch."""
        self.connection.send(json.dumps({"rematch": code}))
        return self.until("<main")[-1]


class Evening:
    """A tablet and its players."""

    def __init__(self, *names, person=Person, **new_table):
        self.person = person
        self.tablet = person()
        self.tablet.tap("new-table", **{"game": GAME, **new_table})
        self.code = self.tablet.path.split("/")[2]
        self.address = f"/t/{self.code}/"
        self.players = [self.join(name) for name in names]

    def newcomer(self, place=""):
        return self.person(path=self.address + place)

    def join(self, name):
        player = self.newcomer()
        player.tap("join", name=name)
        return player

    def asks_for(self, seat, device=None, pin=None):
        """A device, new unless one is given, asks for this seat."""
        device = device or self.newcomer()
        device.tap("ask-seat", who=seat, **({"pin": pin, "again": pin} if pin else {}))
        return device

    def start(self):
        self.tablet.tap("start")
        characters = ("garry", "kinner", "clark", "norris", "benning", "barclay")
        for player, character in zip(self.players, characters, strict=False):
            player.tap("character", character=character)
        self.tablet.tap("leader")
        return self

    def agree(self):
        agree(*self.players)
        return self

    def end(self, result="human"):
        """The table ends the game early. Returns the tablet's page."""
        self.tablet.tap("end", result=result)
        return self.agree().tablet.get()

    def to_helicopter(self):
        self.tablet.tap("fix", round="15")
        self.tablet.tap("sleep", excused=list(range(len(self.players))))
        self.tablet.tap("next-round")

    def seats(self):
        return [each.get_text() for each in self.tablet.get().html.select(".seats bdi")]


def agree(*people):
    """They approve what is proposed, one after another, until it has enough of them."""
    for person in people:
        if "approve" in (page := person.get()).prompts:
            assert person.post(page.form("approve", answer="yes")).error is None


def end_game(players, result="human"):
    """The first proposes to end early, and the others agree. Returns the first one's page."""
    players[0].tap("end", result=result)
    agree(*players[1:])
    return players[0].get()


def evening_at(server, *names, **new_table):
    return Evening(*names, person=partial(Caller, server), **new_table)


def everything_stored():
    return [list(model.objects.values()) for model in (Table, Seat, Command, LogEntry)]
