"""A restore takes the game back, and signs nobody back in."""

from functools import partial

from tests.laptop.test_backups import succeeds
from tests.tables.people import Caller, Evening, agree
from tests.tables.seats.test_loans import is_shut, lend
from tests.tables.seats.test_where_parts_meet import write_note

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
    agree(new)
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


def test_a_phone_that_was_lent_at_a_newer_table_is_still_lent(laptop, evening):
    backup = succeeds(laptop, "backup")
    lend(evening.players[0], evening.person)
    succeeds(laptop, "restore", backup)
    assert is_shut(evening.players[0], evening)


def test_a_stranger_who_was_shown_out_stays_out_and_undoing_a_restore_unseats_nobody(laptop):
    lobby = Evening("Ann", "Mallory", person=partial(Caller, laptop))
    (ann, stranger), backup = lobby.players, succeeds(laptop, "backup")
    lobby.tablet.tap("arrange", 1, move="remove")
    bob = lobby.join("Bob")

    replaced = succeeds(laptop, "restore", backup)
    assert [each.get().me for each in (ann, stranger, bob)] == ["Ann", None, None]
    succeeds(laptop, "restore", replaced)
    assert [each.get().me for each in (ann, stranger, bob)] == ["Ann", None, "Bob"]


def test_a_restore_ends_proposals_and_puts_no_game_back_in_a_history(laptop, evening):
    (ann, bob, _cy), deleted = evening.players, Evening(*"ABC", person=evening.person).start()
    for game in (evening, deleted):
        game.end()
        game.players[0].tap("delete-for-all")
    assert "approve" in bob.get().prompts
    backup = succeeds(laptop, "backup")
    deleted.agree()
    assert deleted.tablet.get().status == 404
    ann.post(ann.get(evening.address + "delete/").form("delete"), evening.address + "delete/")

    succeeds(laptop, "restore", backup)
    for player in (bob, deleted.players[1]):
        assert {"approve", "rematch"} & {*player.get().prompts} == {"rematch"}
    assert [evening.code in each.get("/history/").body for each in (ann, bob)] == [False, True]
