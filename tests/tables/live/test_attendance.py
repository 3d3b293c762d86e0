from companion.engine.questions import Call
from companion.engine.text import Text
from companion.tables.live.attendance import Attendance

VOTE = Call(7, Text("vote"), (0, 1, 2))
TRADE = Call(8, Text("trade"), (0, 3))


def called(*calls, bots=()):
    attendance = Attendance()
    attendance.follow(calls, bots, now=100)
    return attendance


def test_those_who_have_not_looked_are_named_after_ten_seconds():
    attendance = called(VOTE)
    attendance.looked(1, [7])
    assert (attendance.late(109.9), attendance.late(110)) == ([], [0, 2])
    assert attendance.next_deadline(105) == 110


def test_whoever_has_looked_is_never_named_however_long_they_decide():
    attendance = called(VOTE, bots=[2])
    for seat in (0, 1):
        attendance.looked(seat, [7])
    attendance.follow([VOTE], [2], now=200)
    assert (attendance.late(1000), attendance.next_deadline(100)) == ([], None)


def test_each_call_has_its_own_ten_seconds_and_ends_with_its_decision():
    attendance = called(VOTE)
    attendance.looked(0, [7, 8])
    attendance.follow([VOTE, TRADE], (), now=108)
    assert attendance.late(111) == [1, 2]
    attendance.follow([TRADE], (), now=112)
    assert (attendance.late(117), attendance.late(118)) == ([], [0, 3])
