"""Which tests are slow, which run on one worker together, and which start first."""

import pytest

# What `scripts/check.py` runs without --all. Every other test is marked as slow.
QUICK = (
    "browser/games/test_who_goes_there.py::test_four_players_play_from_the_first_scan_",
    "clubs/",
    "contract/",
    "debrief/",
    "engine/",
    "games/",
    "saves/test_saves.py::test_no_stored_shape_changes_",
    "tables/",
    "tournaments/",
    "test_project.py",
    "test_recommended_fixes.py",
    "test_russian.py",
)
# So are the tests of real servers' limits, the fuzzers that go through an event's or a club's
# pages, and the largest fields and files.
LONG = (
    "tables/ops/",
    "tournaments/running/test_rounds.py::test_48_players_play_four_rounds_",
    "tournaments/test_restoring.py::test_the_largest_event_fits_",
    "tournaments/test_mishaps.py::test_no_field_or_query_makes_a_page_fail",
    "tournaments/test_restoring.py::test_a_mutated_file_is_refused_or_else_breaks_no_page",
    "tournaments/test_any_day.py::",
    "clubs/test_a_large_club.py::",
    "clubs/test_evenings.py::test_one_organizer_runs_eight_evenings_",
    "clubs/test_files.py::",
    "clubs/test_roles.py::test_no_field_",
)
# The longest tests start first, so that no worker is left alone with one at the end. The browser's
# must also stay together, since Django refuses to use the database while their Chromium is open.
ORDER = (
    "browser/",
    "contract/",
    "benchmarks/",
    "tables/ops/",
    "hall/",
    "laptop/",
    "saves/",
    "tournaments/",
    "",
)


def name_of(item):
    return item.nodeid.removeprefix("tests/")


def game_of(item):
    given = item.callspec.params if hasattr(item, "callspec") else {}
    return given["case"].game if "case" in given else given.get("game")


def mark(item):
    name = name_of(item)
    if name.startswith(LONG) or not name.startswith(QUICK):
        item.add_marker(pytest.mark.slow)
    # Each worker remembers the random games that it has played, so only one need play them.
    if name.startswith("contract/") and (game := game_of(item)):
        item.add_marker(pytest.mark.xdist_group(game.slug))


def place_of(item):
    return next(place for place, start in enumerate(ORDER) if name_of(item).startswith(start))
