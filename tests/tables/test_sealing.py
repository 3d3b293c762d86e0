"""A sealed answer redraws its own phone, and no other page is so much as worked out again."""

import pytest
from msgspec.structs import replace

from companion.tables.render.pages import Pages, page_for
from companion.tables.render.sealing import sealers
from companion.tables.state import snapshots
from tests.tables.people import Evening
from tests.tables.test_ahead import tap, viewer_at

pytestmark = pytest.mark.django_db

VIEWERS = (None, 0, 1, 2, 3)


@pytest.fixture
def moving():
    """Four players of Nechto, none of whom has chosen where to go."""
    evening = Evening("Ann", "Bob", "Cy", "Dee", game="nechto")
    evening.tablet.tap("start")
    return snapshots.load(evening.code)


def drawn(pages, late=()):
    """Each viewer's fragments, checked against a page made from nothing."""
    table, found = pages.table, {}
    for seat in VIEWERS:
        page = pages.page(viewer_at(table, seat), None, late)
        assert page == page_for(table, viewer_at(table, seat), None, late)
        found[seat] = page.fragments
    return found


def test_each_sealed_answer_leaves_every_other_page_alone_until_the_last(moving):
    before = drawn(pages := Pages(moving))
    for seat, changed in ((2, [2]), (0, [0]), (1, [1]), (3, [*VIEWERS])):
        after = drawn(pages := Pages(tap(pages.table, "move", seat), pages))
        assert [each for each in VIEWERS if after[each] is not before[each]] == changed
        before = after


def test_a_room_that_has_missed_an_answer_redraws_both_phones(moving):
    assert sealers(moving, tap(tap(moving, "move", 1), "move", 3)) == {1, 3}


def test_an_answer_that_a_restore_takes_back_is_asked_for_again(moving):
    drawn(pages := Pages(answered := tap(moving, "move", 1)))
    assert sealers(answered, moving) == {1}
    drawn(Pages(moving, pages))


def test_the_tablet_names_the_late_even_as_an_answer_is_sealed(moving):
    before = drawn(pages := Pages(moving))
    after = drawn(Pages(tap(moving, "move", 1), pages), late=[3])
    assert after[None] != before[None]


@pytest.mark.parametrize(
    "change", [{"clock_at": None}, {"recent": {"2": []}}, {"revisions": {"era": 1}}], ids=str
)
def test_an_answer_that_comes_with_any_other_change_redraws_everybody(moving, change):
    assert sealers(moving, replace(tap(moving, "move", 1), **change)) == set()
