"""Claiming a monster or a madman: sealed on the phones, or round the table with real cards."""

from collections.abc import Sequence

from companion.engine.fields import Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.real_cards.testimony import note_claim
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.turn.sealed import in_turn_order, sealed_prompt, stake_in, takers
from companion.games.outpost_31.words import listed, name_of


def ask(public: Public) -> Ask:
    return Ask() if public.real_cards else Ask(public.seats)


def prompt(state: State, seat: int | None, title: Text, hint: Text, up: Sequence[str]) -> Prompt:
    if seat is not None:
        return sealed_prompt("claim", title, hint, _("Claim"), up, stake_in(state, seat, up))
    public = state.public
    players = seat_options(in_turn_order(public, public.seats))
    fields = tuple(
        Pick(f"claimer-{number}", name_of(who), players, 0, public.players)
        for number, who in enumerate(up)
    )
    hint = _(
        "%(rule)s Go round from %(seat)s, and tick whoever shows a Thing card.",
        rule=hint,
        seat=names(public.seat),
    )
    return Prompt("claim-aloud", title, fields, _("Next"), hint)


def _first_ticked(public: Public, answer: Answer, number: int) -> int | None:
    return next(iter(in_turn_order(public, answer.numbers(f"claimer-{number}"))), None)


def in_words(public: Public, answer: Answer, up: Sequence[str]) -> Text:
    """What the table has ticked, with real cards."""
    return listed(
        _("nobody claims %(who)s", who=name_of(who))
        if (seat := _first_ticked(public, answer, number)) is None
        else _("%(seat)s claims %(who)s", seat=names(seat), who=name_of(who))
        for number, who in enumerate(up)
    )


def claimer(
    play: Play[State], answers: Sequence[Answer], up: Sequence[str], who: str
) -> int | None:
    state = play.state
    if not state.public.real_cards:
        return next(iter(takers(state, answers, who)), None)
    seat = _first_ticked(state.public, answers[0], up.index(who))
    if seat is not None:
        note_claim(play, seat, who)
    return seat
