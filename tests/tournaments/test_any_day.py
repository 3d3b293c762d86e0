"""Whatever the desk does, in whatever order, the tables and the standings agree with it."""

from collections import Counter

import pytest
from django.db import transaction
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.engine.outcome import Result, Standing
from companion.engine.refusal import Refusal
from companion.games import LISTED
from companion.tables.state import event_state
from companion.tournaments.models import Place
from companion.tournaments.people import entrants
from companion.tournaments.running import drafts, hall, places, rounds, schedule
from companion.tournaments.scores import results
from companion.tournaments.scores.standings import standings
from tests.tournaments.organizers import Cup

pytestmark = pytest.mark.django_db

POINTS = {Result.WIN: 6, Result.DRAW: 2, Result.LOSS: 0}
KINDS = ["enter", "drop", "return", "start", "result", "withdraw", "settle", "next", "unpublish"]
STEPS = st.tuples(st.sampled_from(KINDS), st.integers(0, 99))
TO_THE_FINAL = [("settle", 0), ("next", 0), ("settle", 1), ("next", 0)]


class Day:
    """It keeps its own record of each table's results, the latest last."""

    def __init__(self, cup):
        self.cup, self.entered = cup, {}

    def take(self, step, pick):
        event = self.cup.event
        round, players = schedule.current(event), list(event.players.all())
        player, sittings = players[pick % len(players)], round and schedule.sittings_of(round)
        if step == "drop":
            entrants.drop(player, "")
        elif step == "next":
            rounds.publish(schedule.draft_of(event) or drafts.make(event, ""), "")
            if not (round := schedule.current(event)).final and not self.unpublished:
                seated = round.places.values_list("player", flat=True)
                assert sorted(seated) == [each.pk for each in players if not each.dropped]
        elif step == "unpublish" and round:
            before, self.unpublished = schedule.seated([round]), True
            rounds.unpublish(round, "")
            assert schedule.seated([schedule.draft_of(event)]) == before
        elif step == "enter" and round and not round.final:
            places.let_in(round, entrants.enter(event, ["Latecomer"], ""), "")
        elif step == "return":
            entrants.bring_back(player, "")
            if round and not round.final:
                places.let_in(round, [player], "")
        elif step == "settle":
            for each in (each for found in rounds.unsettled(event).values() for each in found):
                self.enter(each, pick + each.number)
        elif sittings:
            self.at_a_table(step, sittings[pick % len(sittings)], pick)

    unpublished = False

    def at_a_table(self, step, sitting, pick):
        if step == "start":
            hall.mark_cardboard(sitting, on_cardboard=True)
        elif step == "result":
            self.enter(sitting, pick)
        elif step == "withdraw" and sitting.source:
            results.withdraw(sitting, "", "Wrong table")
            self.entered[sitting.pk].pop()

    def enter(self, sitting, pick):
        side, seats = self.cup.event.rules.sides[0].key, list(sitting.places.all())
        got = [list(Result)[(pick + chair * pick // 3) % 3] for chair in range(len(seats))]
        results.enter(sitting, [Standing(side, side, each) for each in got], "", "A slip")
        worth = {seat.player.number: POINTS[each] for seat, each in zip(seats, got, strict=True)}
        if worth not in self.entered.setdefault(sitting.pk, [])[-1:]:
            self.entered[sitting.pk].append(worth)

    def check(self):
        event = self.cup.event
        current = schedule.current(event)
        for round in schedule.published(event):
            for sitting in round.sittings.all():
                seated = [place.player.name for place in sitting.places.all()]
                assert not seated or len(seated) in event.rules.players
                assert list(sitting.table.seats.values_list("name", flat=True)) == seated
                is_open = bool(seated) and round == current and not sitting.source
                assert event_state.hosting_of(sitting.table).closed != is_open
        self.check_standings(event)

    def check_standings(self, event):
        earned = Counter()
        for stack in filter(None, self.entered.values()):
            earned.update(stack[-1])
        published = Place.objects.filter(round__event=event, round__published_at__isnull=False)
        byes = set(published.filter(sitting=None).values_list("player__number", flat=True))
        ranks = standings(event)
        assert all(each.points == earned[n] for n, each in ranks.items() if n not in byes)
        final = published.filter(round__final=True)
        finalists = set(final.values_list("player__number", flat=True))
        assert set(list(ranks)[: len(finalists)]) == finalists
        assert not final.filter(sitting=None).exists()


@settings(max_examples=25)
@given(
    st.sampled_from(sorted(LISTED)),
    st.integers(8, 14),
    st.lists(STEPS, max_size=8),
    st.lists(STEPS, max_size=6),
)
@example("card-game", 8, [], [("drop", n) for n in range(7)])
def test_under_any_run_of_steps_the_tables_hold_the_seating_and_the_standings_the_results(
    slug, field, before, during
):
    with transaction.atomic():
        day = Day(Cup(field, slug, round_count=2, finalists=4))
        for step, pick in [("next", 0), *before, *TO_THE_FINAL, *during, ("settle", 2)]:
            waiting = step == "drop" and _at_waiting_tables(day.cup.event)
            try:
                with transaction.atomic():
                    day.take(step, pick)
            except Refusal:
                continue
            day.check()
            if waiting:
                assert not Place.objects.filter(pk__in=waiting, player__dropped=True).exists()
        rounds.finish(day.cup.event, "")
        assert [each.place for each in standings(day.cup.event).values()] == [
            *range(1, day.cup.event.players.count() + 1)
        ]
        transaction.set_rollback(True)


def _at_waiting_tables(event):
    here = Place.objects.filter(round=schedule.current(event), player__dropped=False)
    waiting = here.filter(sitting__on_cardboard=False, sitting__source="")
    return list(waiting.values_list("pk", flat=True))
