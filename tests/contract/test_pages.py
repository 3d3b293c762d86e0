"""The contract again, on a sample, through the database, the templates and the socket's frames."""

import copy
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from companion.engine import moves
from companion.engine.chance import Chance
from companion.engine.questions import Asked
from companion.tables.models import Device
from companion.tables.render.pages import Pages, page_for
from companion.tables.render.rendering import Renderer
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
        html = LexborHTMLParser(drawn := Renderer().main(shown))
        # As a browser does, this parser drops a form that is inside another.
        assert len(html.css("form")) == drawn.count("<form")
        forms = [each.attributes for each in html.css("form[method=post][data-prompt]")]
        forms = [form for form in forms if form["data-prompt"] not in ABOUT_SEATS]
        if asked:
            assert sorted((form["data-prompt"], "data-aside" in form) for form in forms) == (
                sorted((each.prompt.key, each.prompt.aside) for each in asked)
            )
        ids = values(html, "id")
        assert len(ids) == len(set(ids))
        assert not html.css("[style], input[type=number]:not([min][max])")
        assert all("data-max" in fieldset_of(box).attributes for box in html.css("[type=checkbox]"))
        assert bool(html.css("[data-secret]")) == (seat is not None and bool(asked))
        assert not any("<form" in Renderer().inner(each) for each in shown.fragments if each.shared)


def test_a_page_that_has_not_changed_is_not_sent_again(case):
    for table, seat, _asked in pages_with_something_new(case, seated_table(case)):
        renderer, shown = Renderer(), page(table, seat)
        assert renderer.changes(None, shown)
        assert renderer.changes(shown, page(table, seat)) == ""


def test_a_socket_is_sent_each_part_whose_html_has_changed_and_no_other(case):
    row, renderer = seated_table(case), Renderer()
    shown = dict.fromkeys((None, 0))
    for move in played(case)[:25]:
        table = stored(row, move.applied)
        for seat, before in shown.items():
            shown[seat] = now = page(table, seat)
            frame = renderer.changes(before, now)
            if frame.startswith("<main"):
                continue
            for old, new in zip(before.fragments, now.fragments, strict=True):
                # A clock shows the moment at which it is drawn.
                if new.id != "clock":
                    changed = Renderer().inner(old) != Renderer().inner(new)
                    assert (f'<div id="{new.id}" hx-swap-oob' in frame) == changed


def test_a_page_that_builds_on_the_last_is_the_page_that_a_newcomer_gets(case):
    row, pages = seated_table(case), None
    for move in played(case)[:60]:
        pages = Pages(table := stored(row, move.applied), pages)
        for seat in case.viewers:
            viewer = viewer_of(table, str(seat), Place.SCREEN if seat is None else Place.PHONE)
            assert pages.page(viewer, "http://192.168.1.2") == page(table, seat)


def test_names_stay_text_everywhere(case):
    for table, seat, _asked in pages_with_something_new(case, seated_table(case, "\"'><x-{} %s&")):
        html = Renderer().main(page(table, seat))
        assert "<x-" not in html
        assert "\"'><x-0 %s&" in LexborHTMLParser(html).text()


def test_every_word_on_every_page_is_in_the_russian_catalog(case, translate_with):
    # Only what has its Russian is marked as translated.
    translate_with(lambda message: f"⟦{message}⟧" if message in RUSSIAN else message)
    for table, seat, _asked in pages_with_something_new(case, seated_table(case)):
        html = LexborHTMLParser(Renderer().main(page(table, seat)))
        html.css_first(".languages").decompose()
        words = " ".join([html.text(), *values(html, "aria-label")])
        while "⟦" in words:
            words = re.sub("⟦[^⟦⟧]*⟧", "", words)
        assert re.findall("[A-Za-z]+", words.replace(table.code, "")) == []


def test_twins_get_the_same_html_and_the_same_frames(case):
    """Both are kept under one table's code, so that even their tokens must match."""
    template = seated_table(case)

    def transcript(row, viewer, applied_moves):
        shown, renderer = None, Renderer()
        for applied in applied_moves:
            storing.store(row, snapshots.snapshot_of(row), applied)
            now = page(snapshots.snapshot_of(row), viewer)
            yield renderer.changes(shown, now), renderer.main(now)
            shown = now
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
