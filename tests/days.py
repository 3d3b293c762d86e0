"""A server's day, for tests in this process: time passes with its heartbeat, or without."""

from datetime import timedelta

import pytest
from django.utils import timezone

from companion.tables.store import heartbeat, outages


class Day:
    def __init__(self):
        self.now = timezone.now()

    def goes_on(self, seconds, each_beat=lambda: None):
        """The server works all that time."""
        while seconds:
            step = min(seconds, outages.LONGEST_GAP.seconds)
            self.sleeps(step)
            each_beat()
            heartbeat.beat()
            seconds -= step

    def sleeps(self, seconds):
        """The server has not had a beat since it woke."""
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def day(transactional_db, monkeypatch):
    today = Day()
    monkeypatch.setattr(timezone, "now", lambda: today.now)
    monkeypatch.setattr(heartbeat, "_heard", {})
    heartbeat.note_start()
    return today


def timer(page):
    """What the page's last clock shows, and whether it runs."""
    found = page.html.select("[role=timer]")[-1]
    return found.get_text(), "running" if found.has_attr("data-seconds") else "paused"
