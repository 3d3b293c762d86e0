"""Plans from arithmetic: player (row, column) sits at table column + round x row."""

from collections.abc import Callable, Iterator
from itertools import product

from companion.tournaments.seating.repeats import Round

# The table of (column, round, row).
Rule = Callable[[int, int, int], int]


def constructions(sizes: list[int], rounds: int) -> Iterator[list[Round]]:
    tables = len(sizes)
    # With many tables, round x row never wraps round, and so plain remainders repeat no pair.
    yield _seat(sizes, rounds, lambda column, turn, row: (column + turn * row) % tables)
    if rule := _field_rule(tables):
        plan = _seat(sizes, rounds, rule)
        if sizes == [tables] * tables and rounds > tables:
            # A square has one more round in it: each row, which has never met, is a table.
            plan[tables] = [list(range(row * tables, (row + 1) * tables)) for row in range(tables)]
        yield plan


def _seat(sizes: list[int], rounds: int, rule: Rule) -> list[Round]:
    """A row puts one player at each table, so a short last row keeps the sizes within one."""
    plan: list[Round] = [[[] for _table in sizes] for _round in range(rounds)]
    for turn, player in product(range(rounds), range(sum(sizes))):
        row, column = divmod(player, len(sizes))
        plan[turn][rule(column, turn, row)].append(player)
    return plan


def _field_rule(order: int) -> Rule | None:
    """The same sum in the finite field of this order, if there is one. There no pair repeats."""
    prime = next((each for each in range(2, order + 1) if order % each == 0), None)
    places = [prime**n for n in range(order.bit_length()) if prime**n < order] if prime else []
    if not prime or places[-1] * prime != order:
        return None

    def add(one: int, other: int) -> int:
        return sum((one // place + other // place) % prime * place for place in places)

    def powers_of_x(x_to_the_degree: int) -> list[int]:
        """Elements are polynomials in x, written as numbers in base `prime`."""
        found = [1]
        for _power in range(order - 2):
            top, rest = divmod(found[-1], places[-1])
            found.append(rest * prime)
            for _time in range(top):
                found[-1] = add(found[-1], x_to_the_degree)
        return found

    # The polynomial will do if the powers of x run through every element but 0.
    candidates = (powers_of_x(each) for each in range(1, order) if each % prime)
    powers = next(each for each in candidates if len(set(each) - {0}) == order - 1)
    logs = {element: power for power, element in enumerate(powers)}

    def rule(column: int, turn: int, row: int) -> int:
        turn, row = turn % order, row % order
        return add(column, powers[(logs[turn] + logs[row]) % (order - 1)] if turn and row else 0)

    return rule
