"""The Dog Escape Track and the one Sniper Rifle."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings
from companion.games.norwegian_outpost.data import RIFLES
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import Ending, State


def run(play: Play[State]) -> None:
    public = play.state.public
    public.dog += 1
    if public.dog_to_go > 0:
        play.announce(News(Event.DOG, numbers=(public.dog_to_go,)))
    else:
        endings.end(play, Ending.DOG)


def rifle_prompt(key: str, title: Text) -> Prompt:
    options = tuple(Option(str(spaces), f"+{spaces}") for spaces in RIFLES)
    field = Choice("spaces", _("Spaces on the card"), options)
    hint = _("It is free to play, but a game allows only one.")
    return Prompt(key, title, (field,), hint=hint, undoable=True)


def fire(play: Play[State], answer: Answer) -> None:
    play.state.public.rifle = answer.number("spaces")
    play.announce(News(Event.RIFLE, numbers=(play.state.public.rifle,)))


class Rifle(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if busy or state.public.rifle:
            return []
        return [rifle_prompt("rifle", _("Play a Sniper Rifle"))]

    def take(self, play: Play[State], answer: Answer) -> None:
        fire(play, answer)
