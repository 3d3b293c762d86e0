"""A damaged save gets its page. A bug is a fault of the server's, and is logged as one."""

import pytest

from companion.engine import saves
from companion.games import GAMES
from companion.tables.state.snapshots import Snapshot
from tests.laptop.test_unreadable import harm
from tests.tables.people import GAME


@pytest.mark.parametrize("kind", [TypeError, AttributeError])
@pytest.mark.parametrize("stored_as", [saves.FORMAT, saves.FORMAT - 1])
def test_a_bug_in_reading_a_sound_table_is_a_500_and_no_reason_to_close_it(
    game, monkeypatch, caplog, kind, stored_as
):
    def bug(_table):
        raise kind

    # The match is today's, so it passes for an older one only while there is nothing to upgrade.
    monkeypatch.setattr(GAMES[GAME], "upgrades", {})
    harm(game, f"format = {stored_as}")
    monkeypatch.setattr(Snapshot, "public_view", property(bug))
    game.tablet.client.raise_request_exception = False
    page = game.tablet.get()
    assert (page.status, page.prompts, "damaged" in page.text) == (500, [], False)
    assert [each.exc_info[0] for each in caplog.records if each.levelname == "ERROR"] == [kind]


@pytest.mark.parametrize(
    "change",
    [
        "revisions = 'null'",
        "recent = '[]'",
        "recent = '{\"-1\": [7]}'",
        "recent = '{\"-1\": [[1, 2]]}'",
        "format = 'four'",
        "clock_left = 'soon'",
        "format = 1, state = '7'",
    ],
)
def test_stored_data_of_the_wrong_type_is_still_damage(game, monkeypatch, change):
    monkeypatch.setitem(saves.UPGRADES, 1, lambda match: match.pop("an old field", None))
    harm(game, change)
    page = game.tablet.get()
    assert (page.status, "damaged" in page.error, page.prompts) == (409, True, ["close"])
