"""A worker is a process of its own, and must know what its supervisor does of the machine."""

from tests.debrief.test_local_time import CALIFORNIA, check_it_writes_californian_time
from tests.tables.people import evening_at


def test_workers_know_the_time_zone_and_that_phones_cannot_reach_them(hall):
    server = hall(workers=2, TZ=CALIFORNIA).start()
    invite = evening_at(server).tablet.get().html.select_one(".invite")
    assert "started for this computer only" in invite.get_text()
    check_it_writes_californian_time(server)
