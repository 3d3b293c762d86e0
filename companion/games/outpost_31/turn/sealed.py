"""A chance that only Thing-Players have. Every phone is asked alike, and taps once."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from companion.engine.fields import Choice, Field, Pick
from companion.engine.menus import Item, at_once, button
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play
from companion.engine.text import Text, Words
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.real_cards.testimony import own_up
from companion.games.outpost_31.secrets import Secrets
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.words import any_of, named, yes_or_no


class Stake(msgspec.Struct):
    """What saying yes would mean for this player."""

    thing: bool
    who: Words | None


def sealed_prompt(
    key: str, title: Text, hint: Text, yes: Text, everyone: Sequence[str], stake: Stake
) -> Prompt:
    fields: list[Field] = [yes_or_no(_("Your answer"), yes, _("Decline"), secret=True)]
    if len(everyone) > 1:
        fields.insert(0, any_of("except", _("Leave somebody out"), everyone, folded=True))
    return Prompt(key, title, tuple(fields), hint=hint, secret=stake)


def stake_in(state: State, seat: int, characters: Sequence[str]) -> Stake:
    thing = state.hands[seat].things > 0
    return Stake(thing, named(characters) if thing and characters else None)


def own(state: State, seat: int, characters: Sequence[str]) -> list[str]:
    return [who for who in characters if who in state.hands[seat].characters]


def real_prompt(
    key: str, title: Text, hint: Text, yes: Text, everyone: Sequence[str], known: Secrets
) -> Prompt:
    """With real cards, a player also says which of these characters are his."""
    mine = any_of("mine", _("Whatever your side, tick those whose cards you hold."), everyone)
    answer = yes_or_no(_("Only a Thing-Player may say yes"), yes, _("Decline"), secret=True)
    menu = ticks_and_answers(mine, answer)
    return Prompt(key, title, (mine, answer), hint=hint, secret=known, menu=menu)


def ticks_and_answers(mine: Pick, answer: Choice) -> list[Item]:
    """The men and the dogs are ticked apart, so that neither list is long."""
    men = tuple(each for each in mine.options if each.value in MEN)
    dogs = tuple(each for each in mine.options if each.value not in MEN)
    lists = ("men", _("First tick your men"), men), ("dogs", _("First tick your dogs"), dogs)
    answers = (
        at_once(each.value, button(each.label, **{answer.name: each.value}))
        for each in answer.options
    )
    return [
        *(
            Item(key, label, ticks=replace(mine, options=some))
            for key, label, some in lists
            if some
        ),
        *(replace(item, shuffled=True) for item in answers),
    ]


def volunteers(
    play: Play[State], answers: Sequence[Answer], among: Sequence[str]
) -> list[tuple[str, int]]:
    """Each of these whose own Thing-Player said yes to him, with that player's seat."""
    state = play.state
    if state.public.real_cards:
        for seat, answer in enumerate(answers):
            if answer.choice("answer") == "yes":
                own_up(play, seat, answer.values["mine"])
    return [
        (who, seat)
        for who in among
        for seat in takers(state, answers, who)
        if who in state.hands[seat].characters
    ]


def takers(state: State, answers: Sequence[Answer], who: str) -> list[int]:
    """The Thing-Players who said yes to him, in turn order. A human's yes does nothing."""
    seats = [
        answer.seat
        for answer in answers
        if answer.seat is not None
        and state.hands[answer.seat].things
        and answer.choice("answer") == "yes"
        and who not in answer.values.get("except", ())
        and who in answer.values.get("mine", (who,))
    ]
    return in_turn_order(state.public, seats)


def in_turn_order(public: Public, seats: Sequence[int]) -> list[int]:
    return sorted(seats, key=lambda seat: (seat - public.seat) % public.players)
