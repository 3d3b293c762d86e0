"""What the two-player moves share: naming the pair, and backing out."""

from collections.abc import Iterable, Sequence

from companion.engine.fields import Choice, seat_options
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.entries import CalledOff
from companion.games.who_goes_there.state import State


def player_field(
    seat: int | None, label: Text, seats: Iterable[int], busy: frozenset[int]
) -> tuple[Choice, ...]:
    """A phone acts for its own seat; only the screen has to say who acts."""
    return (Choice("player", label, seat_options(seats, busy)),) if seat is None else ()


def partner_field(
    seat: int | None, label: Text, seats: Iterable[int], busy: frozenset[int]
) -> Choice:
    return Choice("partner", label, seat_options((each for each in seats if each != seat), busy))


def pair_of(answer: Answer) -> tuple[int, int]:
    player = answer.number("player") if answer.seat is None else answer.seat
    partner = answer.number("partner")
    if player == partner:
        raise Refusal(_("Choose two different players."))
    return player, partner


def call_off(button: Text) -> Prompt:
    """Also a skipped player's answer, so that skipping cannot force a secret on or out of them."""
    return Prompt(
        "call-off", button, button=button, aside=True, decisive=True, fallback=True, keeps_undo=True
    )


def called_off(play: Play[State], answers: Sequence[Answer], what: Text) -> bool:
    first = answers[0]
    if first.prompt != "call-off":
        return False
    # Naming a skipped player would say who was still deciding.
    play.announce(CalledOff(None if first.skipped else first.seat, what))
    return True
