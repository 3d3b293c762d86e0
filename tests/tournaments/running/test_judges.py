"""At an event no player decides alone either, and the staff can always rule."""

import pytest

from companion.tables.models import Table
from companion.tournaments.views.public import slip_path
from tests.tables.seats.test_screens import listed
from tests.tournaments.organizers import Cup, Visitor

pytestmark = pytest.mark.django_db
TABLE = "round/1/table/1/"


def test_one_player_s_early_end_scores_nothing_until_a_judge_allows_it():
    cup = Cup(4)
    phone, *_others = cup.start(cup.publish()[1])
    phone.tap("end", result="human")
    assert cup.standings() == {}
    assert "End the game now" in cup.get(TABLE).text
    cup.does(TABLE, "proposal-1", do="allow")
    assert set(cup.standings().values()) == {"6"}
    assert "and agreed by a judge" in phone.get().log[1]
    assert any("a judge allowed a proposal" in line for line in cup.log())


def test_a_judge_can_refuse_a_proposal_and_cannot_rule_on_one_that_has_gone():
    cup = Cup(4)
    phone, other, *_others = cup.start(cup.publish()[1])
    phone.tap("end", result="human")
    late = cup.organizer.fields(cup.get(TABLE), "proposal-1") | {"do": "allow"}
    cup.does(TABLE, "proposal-1", do="refuse")
    assert "approve" not in other.get().prompts
    assert "no longer waiting" in cup.organizer.post(late, cup.desk + TABLE).error
    assert phone.get().stage == "playing"


def test_before_the_deal_no_tablemate_can_give_away_a_seat():
    cup = Cup(4)
    victim, *others = (cup.phone(each) for each in cup.publish()[1])
    name, thief = victim.get().me, Visitor(victim.path)
    thief.tap("ask-seat", who=0)
    assert not any("approve" in each.get().prompts for each in others)
    assert "only that player's phone or a judge" in thief.get().text
    assert (thief.get().me, victim.get().me) == (None, name)
    victim.tap("approve", answer="yes")
    assert thief.get().me == name


def test_not_even_a_judge_moves_a_hand_whose_phone_is_there():
    cup = Cup(4)
    victim, *_others = cup.start(cup.publish()[1])
    asker = Visitor(victim.path)
    asker.tap("ask-seat", who=0)
    cup.does(TABLE, "proposal-1", do="allow")
    assert (asker.get().secrets, bool(victim.get().secrets)) == ("", True)


def test_a_screen_from_a_slip_is_listed_and_once_removed_follows_no_further():
    cup, spy = Cup(4), Visitor()
    players = cup.publish()[1]
    spy.get(slip_path(cup.event, 1, Table.objects.get()))
    phones = cup.start(players)
    assert listed(phones[0]) == ["Screen 1 added with the table's slip"]
    phones[0].tap("remove-screen")
    phones[1].tap("approve", answer="yes")
    cup.enter(1, 1)
    assert not Table.objects.filter(screens__isnull=False).exists()


def test_a_screen_that_a_player_added_does_not_stay_with_the_table_s_number():
    cup = Cup(4)
    players = cup.publish()[1]
    Visitor().get(cup.phone(players[0]).get().link("#another-screen a"))
    phones = cup.play(players)
    assert Table.objects.get().screens.count() == 1
    cup.publish()
    phones[0].path = phones[0].get(cup.address + "seat/").path
    assert (phones[0].get().stage, listed(phones[0])) == ("lobby", [])
