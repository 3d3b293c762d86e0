"""The tracker's parts are drawn once and kept, which must never show anything stale."""

import pytest
from django.test import override_settings

from tests.tables.people import Evening

NO_CACHE = {
    name: {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}
    for name in ("default", "template_fragments")
}


def assert_fresh(*people):
    for person in people:
        kept = person.get().html.select_one("#at_hand")
        with override_settings(CACHES=NO_CACHE):
            assert kept == person.get().html.select_one("#at_hand")


def tracked(*names):
    evening = Evening(*names)
    evening.tablet.tap("settings", tracker="on")
    return evening.start()


@pytest.mark.django_db
def test_a_phone_shows_its_own_row_dice_and_guide_after_every_kind_of_change():
    evening = tracked("Ann", "Bob", "Cy")
    tablet, (ann, bob, _cy) = evening.tablet, evening.players
    assert_fresh(ann, bob, tablet)
    for key, fields in (
        ("row-0", {"change": "stamina-4"}),
        ("row-0", {"change": "strikes-1"}),
        ("camp", {"change": "lockdown"}),
        ("limits", {"limits": "waive"}),
        ("fix", {"round": "6"}),
        ("change-character", {"character": "blair"}),
        ("death", {"who": "0"}),
    ):
        ann.tap(key, **fields)
        assert_fresh(ann)
    assert_fresh(bob, tablet)


@pytest.mark.django_db
def test_a_guide_never_shows_the_names_of_another_table():
    for names in (("Ann", "Bob", "Cy"), ("Dee", "Eve", "Fay")):
        guide = tracked(*names).players[0].get().html.select_one(".guide")
        assert [each.get_text() for each in guide.select("bdi")] == list(names[1:])
