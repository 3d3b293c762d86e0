"""With several servers, clocks stop only when all of them do."""

from tests.days import timer
from tests.hall.test_workers import move, together
from tests.laptop.test_outages import nechto, running_round


def test_one_servers_restart_is_no_outage_and_that_of_the_last_is(hall):
    one, other = hall().start(), hall().start()
    tablet, cup = nechto(other).tablet, running_round(other)
    one.kill()
    one.start()
    assert [timer(each.get())[1] for each in (tablet, cup)] == ["running"] * 2
    one.kill()
    other.kill()
    together(one, other)
    for page in (move(tablet, one).get(), cup.get()):
        assert (timer(page)[1], "the server was stopped" in page.text) == ("paused", True)
    assert sum("was paused" in line for line in (*tablet.get().log, *cup.log())) == 2
    assert one.errors.read_text() + other.errors.read_text() == ""
