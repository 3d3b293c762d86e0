from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine.chance import Chance
from companion.engine.fields import Choice, Number, Pick, seat_options
from companion.engine.refusal import Refusal
from companion.engine.text import Text

LABEL = Text("Who")
SEATS = seat_options([2, 0, 1, 3], busy=[3])
FIELDS = [Choice("who", LABEL, SEATS), Pick("who", LABEL, SEATS, 1, 2), Number("n", LABEL, 0, 2, 1)]


@given(st.sampled_from(FIELDS), st.lists(st.text(max_size=3) | st.sampled_from("0123"), max_size=4))
def test_whatever_is_sent_is_refused_or_read_as_legal_values(field, sent):
    try:
        values = field.read(sent)
    except Refusal:
        return
    assert 1 <= len(set(values)) == len(values) <= 2
    assert set(values) <= {"0", "1", "2"}


@given(st.sampled_from(FIELDS), st.integers())
def test_a_random_answer_is_always_legal(field, seed):
    values = field.random(Chance(seed))
    assert sorted(field.read(values)) == sorted(values)


def test_picks_come_back_in_the_order_offered_so_they_cannot_carry_a_signal():
    assert FIELDS[1].read(["0", "2"]) == ("2", "0")


def test_picking_too_many_names_the_limits():
    with pytest.raises(Refusal) as refused:
        FIELDS[1].read(["0", "1", "2"])
    assert refused.value.reason.values == {"least": 1, "most": 2, "field": LABEL}


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance(1)
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
