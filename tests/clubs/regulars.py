"""A club's organizer and members with scripts off, who use only the pages that they are given."""

import urllib.parse

from companion.clubs.models import Club, Member
from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.log import NOBODY_YET, Infected, Logged
from companion.engine.questions import Kind, questions
from companion.tables.state import snapshots
from companion.tournaments.models import Sitting
from tests.debrief.finished import stored
from tests.tables.people import GAME, end_game
from tests.tournaments.organizers import Visitor, signed_in

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu")


def said(element):
    return " ".join(element.get_text(" ").split())


class Thursdays:
    """A club, its organizer and the members' phones. Members are named by their names."""

    def __init__(self, names=NAMES[:4], organizer="garry", desk=None):
        self.organizer = signed_in(organizer) if isinstance(organizer, str) else organizer
        self.desk = desk or self.organizer.does("/clubs/new/", "new", name="Thursday Things").path
        self.code, self.phones = self.desk.split("/")[2], {}
        if names:
            self.paste("\n".join(names))

    @property
    def club(self):
        return Club.objects.get(code=self.code)

    @property
    def link(self):
        return self.get("seasons/").link("a.qr")

    @property
    def event(self):
        """That of the latest evening."""
        return self.club.evenings.order_by("id").last().event

    @property
    def season(self):
        return f"seasons/{self.club.seasons.last().pk}/"

    def member(self, name):
        return Member.objects.get(club__code=self.code, name=name)

    def page_of(self, name):
        return f"members/{self.member(name).number}/"

    def get(self, path=""):
        return self.organizer.get(self.desk + path)

    def does(self, path, form, /, **changes):
        return self.organizer.does(self.desk + path, form, **changes)

    def cannot(self, path, form, /, **changes):
        return self.organizer.cannot(self.desk + path, form, **changes)

    def paste(self, text):
        preview = self.does("import/", "upload", pasted=text)
        return self.organizer.does(preview.path, "import", do="import")

    def invite(self):
        link = self.does("staff/", "staff", do="invite").html.select_one("[data-invitation]")
        return urllib.parse.urlsplit(link["href"]).path

    def judge(self, name="blair"):
        judge = signed_in(name)
        judge.does(self.invite(), "welcome")
        return judge

    def roster(self):
        return [said(each) for each in self.get("members/").html.select("main li bdi")]

    def free(self):
        return [said(each) for each in self.get().html.select("#free bdi")]

    def scan(self, name):
        """Their phone, wherever their badge leads. A script sends the page's form."""
        phone = self.phones.setdefault(name, Visitor())
        page = phone.get(f"/m/{self.member(name).badge}/?here")
        assert page.html.select("#claim[data-at-once]")
        phone.path = phone.post(phone.fields(page, "claim"), page.path).path
        return phone

    def ticks(self, names):
        return {"member": [self.member(each).number for each in names]} if names else {}

    def seat(self, *names, game=GAME, **more):
        """These, or else everybody who has checked in. After a finish it is a new evening."""
        do = "anew" if self.get().html.select("[value=anew]") else "seat"
        self.does("", "seat", **{"do": do, "game": game, **self.ticks(names), **more})
        return self.tables()

    def tables(self):
        """The names at each table, by its number."""
        cards = self.get().html.select("[data-stage]")
        return {
            int(card["id"].split("-")[-1]): [said(each) for each in card.select(".who-sits bdi")]
            for card in cards
        }

    def button(self, table, name):
        return {name: self.get().html.select_one(f'[id$="-{table}"] [name="{name}"]')["value"]}

    def sitting(self, name):
        """The latest that they have had."""
        theirs = Sitting.objects.filter(places__player__attendance__member=self.member(name))
        return theirs.order_by("places__id").last()

    def result_page(self, sitting):
        round = sitting.round
        return f"/e/{round.event.code}/desk/round/{round.number}/table/{sitting.number}/"

    def start(self, names):
        phones = [self.scan(each) for each in names]
        phones[0].tap("start")
        return phones

    def play(self, names, result="human"):
        """In the app, and ended by the table at once."""
        end_game(phones := self.start(names), result)
        return phones

    def enter(self, sitting, *winners, reason="A slip"):
        """By hand. Everybody was human, and these alone won."""
        results = {
            f"result_{place.chair}": "win" if place.player.name in winners else "loss"
            for place in sitting.places.all()
        }
        slip = {"verdict": "human", "all_alike": "on", "reason": reason, **results}
        self.organizer.does(self.result_page(sitting), "result", do="enter", **slip)

    def finish(self):
        return self.does("", "finish", do="finish")

    def evening(self, names, *games):
        """At one table. Each game is given as its winners."""
        for winners in games:
            self.seat(*names)
            self.enter(self.sitting(names[0]), *winners)
        self.finish()
        return self.event

    def reopen(self, event):
        self.organizer.does(f"/e/{event.code}/desk/", "next", do="reopen")

    def standings(self):
        """Each member's total as the page shows it, in the order of their places."""
        rows = Visitor().get(self.link).html.select(".season summary")
        return {said(row.bdi): said(row.select_one(".total")) for row in rows}

    def record_of(self, name):
        return Visitor().get(f"{self.link}member/{self.member(name).number}/")


def infect(sitting, *pairs):
    """Deals the table's game, with these infections in its secret log: who, and by whom."""
    game, names = sitting.rules, [each.player.name for each in sitting.places.all()]
    start = moves.start(game, len(names), sitting.game_settings, Chance(0))
    entries = [Infected(names.index(who), names.index(by), "trade", 1) for who, by in pairs]
    stored(sitting.table, start.match, [*start.log, *(Logged(NOBODY_YET, it) for it in entries)])


def end(sitting, result="nobody"):
    sitting.table.refresh_from_db()
    game, match = sitting.rules, snapshots.snapshot_of(sitting.table).match
    ending = next(each for each in questions(game, match, None) if each.kind is Kind.END)
    ended = moves.apply(game, match, None, ending, {"result": [result]}, Chance(0))
    stored(sitting.table, ended.match, ended.log)
