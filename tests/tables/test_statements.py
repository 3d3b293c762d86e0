"""A move's own statements must read and write just what Django's would."""

from datetime import timedelta

import pytest
from django.utils import timezone

from companion.tables.models import Command, LogEntry, Presence, Seat, Table
from companion.tables.state import statements
from tests.tables.people import Evening

pytestmark = pytest.mark.django_db

AWKWARD = "Зоя %s '); --"


def values(row):
    return {field.name: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_every_kind_of_column_comes_back_as_it_was_written(game):
    other, row = Evening(), statements.locked_table(game.code)
    assert values(row) == values(Table.objects.get(code=game.code))
    before = row.changed_at
    row.settings, row.state, row.rematch_id = {AWKWARD: [1, None]}, AWKWARD, other.code
    row.clock_at, row.clock_left, row.clock_call = timezone.now(), timedelta(seconds=1.5), 7
    statements.update(row, Table._meta.concrete_fields)
    assert row.changed_at > before
    assert values(Table.objects.get(code=game.code)) == values(row)
    assert values(statements.locked_table(game.code)) == values(row)
    assert Table.objects.get(code=other.code).state == ""


def test_a_new_row_is_stored_whole_and_dated(game):
    table, before = Table.objects.get(), timezone.now()
    command = Command(table=table, seat=None, prompt="join", reply={"name": [AWKWARD]})
    statements.insert(command)
    stored = Command.objects.latest("id")
    assert values(stored) == values(command) | {"id": stored.id}
    assert stored.created_at >= before


def test_more_rows_than_one_statement_takes_are_all_stored_in_order(game):
    table, numbers = Table.objects.get(), list(range(2 * statements.ROWS_AT_ONCE + 1))
    statements.insert(*(LogEntry(table=table, reader=9, number=n, entry=AWKWARD) for n in numbers))
    assert [each.number for each in table.log.filter(reader=9, entry=AWKWARD)] == numbers


def test_a_row_is_replaced_if_it_is_there_and_made_if_not(game):
    ann, bob, cy = Seat.objects.all()
    was, then = cy.presence.heard_at, timezone.now() + timedelta(hours=1)
    bob.presence.delete()
    statements.replace(*(Presence(seat_id=seat.pk, heard_at=then) for seat in (ann, bob)))
    assert [seat.presence.heard_at for seat in Seat.objects.all()] == [then, then, was]


def test_json_that_is_changed_in_place_counts_as_touched(game):
    row = statements.table(game.code)
    was = statements.contents(row)
    row.revisions["a"], row.version = 1, row.version + 1
    touched = {field.name for field in statements.touched(row, was)}
    assert touched == {"revisions", "version", "changed_at"}


def test_a_table_that_is_not_there_is_missed_as_usual(game):
    with pytest.raises(Table.DoesNotExist):
        statements.locked_table("' OR ''='")
