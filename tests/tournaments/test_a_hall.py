"""A hall that asks at once costs one calculation, and hears of each result."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.tournaments.remembering import once
from companion.tournaments.scores import standings
from tests.tournaments.organizers import Cup, Visitor
from tests.tournaments.scores.test_results import disputes


def test_those_who_ask_together_wait_for_one_answer():
    asking, worked_out = threading.Barrier(8, timeout=30), []

    def slowly():
        worked_out.append(object())
        threading.Event().wait(0.05)
        return worked_out[-1]

    def ask(_each):
        asking.wait()
        return once(asking, "mark", slowly)

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(ask, range(8))) == worked_out * 8


@pytest.mark.django_db
def test_every_page_shares_one_calculation_for_each_result(monkeypatch):
    cup, rank, calls = Cup(), standings.rank, []
    cup.publish()
    phones = [cup.phone(number) for number in range(1, 9)]
    monkeypatch.setattr(standings, "rank", lambda *a, **k: calls.append(1) or rank(*a, **k))
    for table in (1, 2):
        cup.enter(1, table)
        for phone in (*phones, Visitor()):
            for page in ("me/", "", "projector/"):
                phone.get(cup.address + page)
        assert len(calls) == table


@pytest.mark.django_db(transaction=True)
def test_players_pages_are_told_whenever_a_result_starts_or_stops_counting():
    cup = Cup()
    tables = cup.publish()
    for change in (
        lambda: cup.play(tables[1]),
        lambda: cup.enter(1, 2),
        lambda: disputes(cup, tables[2][0]),
        lambda: cup.does("round/1/table/2/", "result", do="withdraw", reason="Wrong table"),
    ):
        heard = cup.event.news
        change()
        assert cup.event.news > heard
