"""manage.py with loaded dice: a roll is the next digit of dice.txt, a pick the last on offer."""

import sys
from pathlib import Path

from django.core.management import execute_from_command_line

from companion.engine.chance import Chance

DICE = Path("dice.txt")


def next_face(_chance, _low, _high):
    faces = DICE.read_text()
    DICE.write_text(faces[1:])
    return int(faces[0])


Chance.between = next_face
Chance.one_of = lambda _chance, things: things[-1]
execute_from_command_line(sys.argv)
