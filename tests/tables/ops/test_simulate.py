"""`manage.py simulate`."""

import io
import re

import pytest
from django.core.management import CommandError, call_command

from companion.games import GAMES


def simulate(*arguments):
    output = io.StringIO()
    call_command("simulate", *arguments, stdout=output)
    return output.getvalue()


def split(report):
    return {name: int(count) for count, name in re.findall(r"(\d+) +\d+%  (.+)", report)}


@pytest.mark.parametrize("slug", GAMES)
def test_bots_finish_every_game_and_each_is_counted_once(slug, capsys):
    report = simulate(slug, "--games", "2", "--seed", "1")
    assert sum(split(report).values()) == 2
    assert "Unfinished" not in report
    assert re.search(r"Length in \w+: median [\d.]+, from \d+ to \d+", report)
    assert "0/2" in capsys.readouterr().err


def test_a_seed_repeats_and_a_setting_shows():
    usual = ("nechto", "--players", "7", "--games", "12", "--seed", "3")
    assert simulate(*usual) == simulate(*usual)
    assert {"The healthy win", "The Thing wins"} <= split(simulate(*usual)).keys()
    assert simulate(*usual, "--set", "rescue=5").endswith("to 5\n")


def test_it_says_when_bots_had_to_guess_at_a_board():
    assert "no board" in simulate("who-goes-there", "--games", "1")
    assert "no board" not in simulate("nechto", "--games", "1")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], "invalid choice"),
        (["nechto", "--players", "3"], "nechto takes 4 to 12 players"),
        (["nechto", "--games", "0"], "1 or more"),
        (["nechto", "--set", "speed=2"], "It has: clock, meal, rescue"),
        (["nechto", "--set", "meal=many"], "meal must be a whole number from 1 to 10"),
        (["nechto", "--set", "clock"], "clock must be one of 0, 45, 90, 180"),
    ],
)
def test_bad_arguments_say_what_is_allowed(arguments, message):
    with pytest.raises(CommandError, match=message):
        simulate(*arguments)
