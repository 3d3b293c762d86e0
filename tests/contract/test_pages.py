"""The contract again, on a sample, through the database, the templates and the socket's frames."""

import copy
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.questions import Asked
from companion.tables.models import Device
from companion.tables.render.pages import page_for
from companion.tables.render.rendering import sheet_body, whole_main
from companion.tables.render.updates import Shown, Updates
from companion.tables.seats import lobby
from companion.tables.state import snapshots
from companion.tables.state.viewers import Place, viewer_of
from companion.tables.store import storing
from tests.contract.playing import SAMPLE, played
from tests.contract.twins import paired_moves, twin_of
from tests.server import ROOT
from tests.test_russian import CATALOG, compiled

pytestmark = [pytest.mark.django_db, pytest.mark.parametrize("case", SAMPLE, ids=str)]
ABOUT_SEATS = ("go-home", "set-pin", "sign-out-screens", "remove-screen")
RUSSIAN = {key if isinstance(key, str) else key[0] for key in compiled(ROOT / f"{CATALOG}.mo")}
_new = {}


def seated_table(case, name="#{}"):
    screen = Device.objects.create(digest="None")
    row = lobby.new_table(case.game.slug, case.settings, [screen.digest])
    for seat in range(case.players):
        device = Device.objects.create(digest=str(seat))
        row.seats.create(position=seat, name=name.format(seat), device=device)
    return row


def stored(row, applied):
    storing.store(row, snapshots.snapshot_of(row), applied)
    row.save()
    return snapshots.load(row.code)


def page(table, seat):
    place = Place.SCREEN if seat is None else Place.PHONE
    return page_for(table, viewer_of(table, str(seat), place), "http://192.168.1.2")


def moves_with_something_new(case):
    """Each move that shows a viewer a prompt or a log line of a kind not yet seen."""
    seen = set()
    for move in played(case):
        everybody, viewers = Asked(case.game, move.applied.match), {}
        for seat in case.viewers:
            asked = everybody.of(seat)
            kinds = {(each.kind, each.prompt.key, type(each.prompt.secret)) for each in asked}
            kinds |= {type(each.entry) for each in move.applied.log} | {bool(asked)}
            kinds = {(seat is None, kind) for kind in kinds}
            if kinds - seen:
                seen |= kinds
                viewers[seat] = asked
        if viewers:
            yield move, viewers


def pages_with_something_new(case, row):
    if str(case) not in _new:
        _new[str(case)] = list(moves_with_something_new(case))
    for move, viewers in _new[str(case)]:
        table = stored(row, move.applied)
        for seat, asked in viewers.items():
            yield table, seat, asked


def values(html, name):
    return [each.attributes[name] for each in html.css(f"[{name}]")]


def fieldset_of(element):
    return element if element.tag == "fieldset" else fieldset_of(element.parent)


def test_a_game_comes_back_from_the_database_as_it_went_in(case):
    row = seated_table(case)
    for move in played(case)[::10]:
        assert stored(row, move.applied).match == move.applied.match


def test_every_prompt_is_a_real_form_and_every_id_is_unique(case):
    for table, seat, asked in pages_with_something_new(case, seated_table(case)):
        shown = page(table, seat)
        html = LexborHTMLParser(drawn := whole_main(shown))
        # As a browser does, this parser drops a form that is inside another.
        assert len(html.css("form")) == drawn.count("<form")
        forms = [each.attributes for each in html.css("form[method=post][data-prompt]")]
        forms = [form for form in forms if form["data-prompt"] not in ABOUT_SEATS]
        if asked:
            assert sorted((form["data-prompt"], "data-aside" in form) for form in forms) == (
                sorted((each.prompt.key, each.prompt.aside) for each in asked)
            )
        assert not html.css("form[data-prompt]:not([ws-send])")
        ids = values(html, "id")
        assert len(ids) == len(set(ids))
        assert not html.css("[style], input[type=number]:not([min][max])")
        assert all("data-max" in fieldset_of(box).attributes for box in html.css("[type=checkbox]"))
        assert not html.css("[data-secret] .emblem")
        assert bool(html.css("[data-secret]")) == (seat is not None and bool(asked))


def test_a_page_that_has_not_changed_is_not_sent_again(case):
    for table, seat, _asked in pages_with_something_new(case, seated_table(case)):
        updates, shown = Updates(), Shown()
        assert updates.frame(shown, page(table, seat))
        assert updates.frame(shown, page(table, seat)) == ""


def as_shown(html):
    """Less the clock, which shows the moment at which it is drawn."""
    html = re.sub(r'(?s)<span id="clock-.*?</span>| hx-swap-oob="[^"]*"', "", html)
    return re.sub(r">\s+<", "><", html)


def parsed(html):
    """With its scenes in the open, as this parser neither copies nor reads a template's content."""
    return LexborHTMLParser(re.sub(r"<(/?)template", r"<\1aside", html))


def take(browser, frame):
    """As htmx and the page's script do. Each element of a frame must bring something new."""
    for element in parsed(frame).body.iter():
        if (how := element.attributes["hx-swap-oob"]) == "morph":
            old = browser.css_first(f"#{element.id}")
            assert element.id == "clock" or as_shown(old.html) != as_shown(element.html)
            old.replace_with(element)
        else:
            log = browser.css_first(how.removeprefix("afterbegin:"))
            log.css_first("li").insert_before(element)
            for line in log.css("li")[int(log.attributes["data-most"]) :]:
                line.decompose()


def test_its_frames_leave_a_page_as_a_newcomer_would_get_it(case):
    row, updates = seated_table(case), Updates()
    screens = {seat: (Shown(), LexborHTMLParser('<main id="table">')) for seat in (None, 0)}
    for move in played(case)[:60]:
        table = stored(row, move.applied)
        for seat, (shown, browser) in screens.items():
            take(browser, updates.frame(shown, page(table, seat)))
            fresh = parsed(Updates().frame(Shown(), page(table, seat)))
            assert as_shown(browser.html) == as_shown(fresh.html)


def test_a_shut_sheet_is_not_sent_and_is_fetched_as_a_plain_page_has_it(case):
    for table, seat, _asked in pages_with_something_new(case, seated_table(case)):
        shown = page(table, seat)
        pushed = LexborHTMLParser(Updates().frame(Shown(), shown))
        bodies = LexborHTMLParser(whole_main(shown)).css(".sheet-body")
        assert [each.child for each in pushed.css(".sheet-body")] == [None] * len(bodies)
        for body in bodies:
            fetched = sheet_body(shown, body.attributes["hx-get"].removeprefix("?sheet="))
            assert LexborHTMLParser(fetched).css_first("div").html == body.html


def test_names_stay_text_everywhere(case):
    for table, seat, _asked in pages_with_something_new(case, seated_table(case, "\"'><x-{} %s&")):
        html = whole_main(page(table, seat))
        assert "<x-" not in html
        assert "\"'><x-0 %s&" in LexborHTMLParser(html).text()


def test_every_word_on_every_page_is_in_the_russian_catalog(case, translate_with):
    # Only what has its Russian is marked as translated.
    translate_with(lambda message: f"⟦{message}⟧" if message in RUSSIAN else message)
    for table, seat, _asked in pages_with_something_new(case, seated_table(case)):
        html = parsed(whole_main(page(table, seat)))
        html.css_first(".languages").decompose()
        words = " ".join([html.text(), *values(html, "aria-label")])
        while "⟦" in words:
            words = re.sub("⟦[^⟦⟧]*⟧", "", words)
        assert re.findall("[A-Za-z]+", words.replace(table.code, "")) == []


def test_twins_get_the_same_html_and_the_same_frames(case):
    """Both are kept under one table's code, so that even their tokens must match."""
    template = seated_table(case)

    def transcript(row, viewer, applied_moves):
        shown, updates = Shown(), Updates()
        for applied in applied_moves:
            storing.store(row, snapshots.snapshot_of(row), applied)
            now = page(snapshots.snapshot_of(row), viewer)
            yield updates.frame(shown, now), whole_main(now)
        row.log.all().delete()

    game = played(case)
    for number, move in enumerate(game[:: max(1, len(game) // 7)]):
        viewer = case.viewers[number % len(case.viewers)]
        twin = twin_of(case, move.before, viewer, number)
        pairs = [(moves.Applied(move.before, []), moves.Applied(twin, []))]
        pairs += paired_moves(case, move.before, twin, viewer, Chance(number))
        first, second = (
            list(transcript(copy.deepcopy(template), viewer, side))
            for side in zip(*pairs, strict=True)
        )
        assert first == second
