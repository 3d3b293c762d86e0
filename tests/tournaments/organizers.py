"""An organizer and players with scripts off, who use only the pages that they are given."""

import re
import urllib.parse

from django.contrib.auth.models import User

from companion.tournaments.models import Event, Player
from tests.server import eventually
from tests.tables.people import GAME, Caller, Page, Person, end_game

PASSWORD = "blood-test-1982"


class Visitor(Person):
    def fields(self, page, form):
        """What a browser would send for the form with this id."""
        found = page.html.select_one(f"form#{form}")
        assert found, f"no form {form} in: {page.text[:400]}"
        fields = {}
        for each in found.select("input[name], textarea, select"):
            if each.name == "select":
                option = each.select_one("option[selected]") or each.option
                value = option.get("value", option.get_text())
            elif each.get("type") in ("radio", "checkbox") and not each.has_attr("checked"):
                continue
            else:
                value = each.get("value", "on" if each.get("type") == "checkbox" else "")
            fields.setdefault(each["name"], []).append(value)
        return fields

    def send(self, path, form, /, **changes):
        page = self.get(path)
        if "do" in changes:
            assert page.html.select(f'#{form} [name=do][value="{changes["do"]}"]'), page.text[:600]
        return self.post(self.fields(page, form) | changes, path)

    def does(self, path, form, /, **changes):
        page = self.send(path, form, **changes)
        assert (page.status, page.error) == (200, None)
        return page

    def cannot(self, path, form, /, **changes):
        page = self.send(path, form, **changes)
        assert page.status == 422
        return page.error

    def upload(self, path, form, /, **changes):
        """As `send`, with files among the changes."""
        fields = self.fields(self.get(path), form) | changes
        response = self.client.post(path, fields, follow=True)
        path = response.request["PATH_INFO"]
        return Page(response.status_code, path, response.content.decode(), response.headers)

    def scan(self, badge):
        """Open a badge and say that it is theirs. They are then wherever that leads."""
        page = self.get(f"/p/{badge}/")
        if page.html.select("#claim"):
            page = self.does(page.path, "claim")
        self.path = page.path
        return page


def signed_in(name):
    visitor = Visitor()
    visitor.client.force_login(User.objects.get_or_create(username=name)[0])
    return visitor


class Guest(Caller, Visitor):
    """A visitor to a real server."""


def first_organizer(server):
    guest = Guest(server)
    printed = eventually(lambda: "/welcome/" in (said := server.output.read_text()) and said)
    welcome = {"username": "garry", "password1": PASSWORD, "password2": PASSWORD}
    guest.does(first_link(printed), "welcome", **welcome)
    return guest


class Cup:
    """An event, its organizer and the players' phones. Players are named P1, P2 and so on."""

    def __init__(self, players=8, game=GAME, organizer="garry", **set_up):
        self.organizer = signed_in(organizer) if isinstance(organizer, str) else organizer
        made = self.organizer.does("/events/new/", "new", name="Winter Cup", game=game)
        self.code = made.path.split("/")[2]
        self.address, self.desk = f"/e/{self.code}/", f"/e/{self.code}/desk/"
        self.phones = {}
        if set_up:
            self.set_up(**set_up)
        if players:
            self.paste("\n".join(f"P{number}" for number in range(1, players + 1)))

    @property
    def event(self):
        return Event.objects.get(code=self.code)

    def player(self, number):
        return Player.objects.get(event__code=self.code, number=number)

    def get(self, path=""):
        return self.organizer.get(self.desk + path)

    def does(self, path, form, /, **changes):
        return self.organizer.does(self.desk + path, form, **changes)

    def cannot(self, path, form, /, **changes):
        return self.organizer.cannot(self.desk + path, form, **changes)

    def set_up(self, **changes):
        return self.does("set-up/", "set-up", do="save", **changes)

    def paste(self, text):
        preview = self.does("import/", "upload", pasted=text)
        return self.organizer.does(preview.path, "import", do="import")

    def phone(self, number):
        """Their phone, which has scanned their badge, at their seat if they have one."""
        if number not in self.phones:
            self.phones[number] = Visitor()
        self.phones[number].scan(self.player(number).badge)
        return self.phones[number]

    def draft(self, do="draft"):
        """Returns the round's number."""
        return int(self.does("", "next", do=do).path.split("/")[-2])

    def publish(self):
        draft = self.event.rounds.filter(published_at=None).first()
        number = draft.number if draft else self.draft()
        self.does(f"round/{number}/", "seats", do="publish")
        return self.tables(number)

    def tables(self, round):
        """Each table's players in order, by the table's number."""
        found = {}
        places = self.event.rounds.get(number=round).places.exclude(sitting=None)
        for table, player in places.values_list("sitting__number", "player__number"):
            found.setdefault(table, []).append(player)
        return dict(sorted(found.items()))

    def start(self, players):
        phones = [self.phone(number) for number in players]
        phones[0].tap("start")
        return phones

    def play(self, players, result="human"):
        """In the app, and ended by the table at once."""
        phones = self.start(players)
        end_game(phones, result)
        return phones

    def enter(self, round, table, verdict="human", **seats):
        """With no sides given, it says that everybody was human, as Who Goes There? allows."""
        path = f"round/{round}/table/{table}/"
        return self.does(path, "result", do="enter", verdict=verdict, all_alike="on", **seats)

    def places(self):
        """Each player's place as the page shows it."""
        rows = self.get("standings/").html.select("tbody tr")
        return {int(row["id"].removeprefix("rank-")): int(row.td.get_text()) for row in rows}

    def stages(self):
        return [each["data-stage"] for each in self.get().html.select("[data-stage]")]

    def standings(self):
        """Each player's points as the page shows them, in the order of their places."""
        rows = self.get("standings/").html.select("tbody tr")
        return {
            int(row["id"].removeprefix("rank-")): row.select_one(".total").get_text()
            for row in rows
        }

    def log(self):
        return [" ".join(li.get_text().split()) for li in self.get("log/").html.select("main li")]

    def invite(self):
        link = self.does("staff/", "staff", do="invite").html.select_one("[data-invitation]")
        return urllib.parse.urlsplit(link["href"]).path


def first_link(printed):
    return re.search(r"/organizers/welcome/[\w-]+/", printed)[0]
