"""A restore takes the game back, and signs nobody back in."""

from functools import partial

from tests.laptop.test_backups import succeeds
from tests.tables.people import Caller, Evening
from tests.tables.test_where_parts_meet import write_note

SCREEN_LINK = "#another-screen .qr"


def test_a_phone_lost_or_lent_since_the_backup_opens_no_hand(laptop, evening):
    lost, bob, lent = evening.players
    write_note(evening, lost, "zebra")
    old_link, backup = bob.get().link(SCREEN_LINK), succeeds(laptop, "backup")
    write_note(evening, lost, "okapi")
    new = evening.asks_for(0)
    lost.tap("approve", answer="yes")
    lent.tap("set-pin", pin="3333", again="3333")
    screen = evening.newcomer("screen/")
    screen.get(bob.get().link(SCREEN_LINK))
    screen.tap("sign-out-screens")
    assert "Round 5" in screen.tap("fix", round="5").text

    succeeds(laptop, "restore", backup)
    assert "Round 5" not in screen.get().text
    assert [each.get().me for each in (lost, lent, new, bob)] == [None, None, "Ann", "Bob"]
    assert new.get(evening.address + "notes/").html.textarea.get_text().strip() == "zebra"
    assert lent.tap("open-seat", pin="3333").me == "Cy"
    assert evening.tablet.get().prompts == []
    assert evening.tablet.get(old_link).status == 403
    screen.tap("next-round")


def test_a_device_that_has_changed_seats_since_the_backup_gets_only_its_new_one(laptop):
    lobby = Evening("Ann", "Bob", person=partial(Caller, laptop))
    ann, bob = lobby.players
    backup = succeeds(laptop, "backup")
    bob.tap("leave")
    lobby.asks_for(0, bob)
    ann.tap("approve", answer="yes")

    succeeds(laptop, "restore", backup)
    assert (lobby.seats(), ann.get().me, bob.get().me) == (["Ann", "Bob"], None, "Ann")
    lobby.asks_for(1, ann)
    lobby.tablet.tap("approve", answer="yes")
    assert ann.get().me == "Bob"
