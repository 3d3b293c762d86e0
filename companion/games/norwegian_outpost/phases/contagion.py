"""Contagion checks, between characters and with NPCs."""

from collections.abc import Sequence

import msgspec

from companion.engine.common_steps import LookAlone
from companion.engine.fields import Choice, Field, Option, seat_options
from companion.engine.log import Infected
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.stored import Stored
from companion.engine.text import Names, Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.calling_off import call_off, called_off
from companion.games.norwegian_outpost.data import Role, Room
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import npcs
from companion.games.norwegian_outpost.state import State
from companion.games.norwegian_outpost.view import Secrets, secrets


class Token(Stored):
    face: Role
    # None for the NPC bag.
    giver: int | None

    @property
    def giver_name(self) -> Names | None:
        return None if self.giver is None else names(self.giver)


class Contagion(Step[State], tag="contagion"):
    """Everyone in an encounter makes one tap, and then every draw happens at once."""

    meetings: tuple[tuple[int, ...], ...]
    with_npc: tuple[int, ...]
    # NPCs are caught only if the check goes ahead: the rooms may yet be corrected.
    captured: tuple[Room, ...] = ()

    def _company(self, seat: int | None) -> list[int]:
        return [other for each in self.meetings if seat in each for other in each if other != seat]

    def ask(self, state: State) -> Ask | None:
        seats = sorted([*self.with_npc, *(seat for each in self.meetings for seat in each)])
        return Ask(tuple(seats)) if seats else None

    def call(self, state: State) -> Text:
        return _("Contagion checks, for everyone who had an encounter.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        wrong = call_off(_("This is a mistake: go back"), fallback=False)
        if not (company := self._company(seat)):
            return [Prompt("bag", _("You are alone with an NPC"), (), _("Draw a token")), wrong]
        offers = (Option(Role.HUMAN, _("Human + Human")), Option(Role.ALIEN, _("Human + Alien")))
        fields: list[Field] = [Choice("offer", _("Offer two tokens"), offers, Role.HUMAN, True)]
        if state.public.rules.draw_from_one and len(company) > 1:
            fields.insert(0, Choice("from", _("Draw from"), seat_options(company), str(company[0])))
        title = _("You meet %(who)s", who=names(*company))
        hint = _(
            "They draw one of your two tokens at random. Only an Alien really offers an Alien "
            "token, whichever button is pressed."
        )
        return [Prompt("offer", title, tuple(fields), hint=hint), wrong]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers and called_off(play, answers):
            return
        play.state.public.contagion_done = True
        for room in self.captured:
            if room in play.state.public.npc_rooms:
                npcs.capture(play, room)
        if not answers:
            play.announce(News(Event.NOBODY_MET))
        by_seat = {answer.seat: answer for answer in answers}
        drawn: dict[int, tuple[Token, ...]] = {}
        for meeting in self.meetings:
            drawn |= _swap_tokens(play, {seat: by_seat[seat] for seat in meeting})
        for seat in self.with_npc:
            play.announce(News(Event.WITH_NPC, (seat,)))
            drawn[seat] = (Token(_from_the_bag(play), None),)
        # Only now does anybody turn, so nobody passes on what they caught in the same meeting.
        for seat in sorted(drawn):
            _receive(play, seat, drawn[seat])


def _swap_tokens(play: Play[State], answers: dict[int, Answer]) -> dict[int, tuple[Token, ...]]:
    play.announce(News(Event.MET, tuple(answers)))
    offered = {}
    for seat, answer in answers.items():
        may = play.state.hands[seat].role is Role.ALIEN
        offered[seat] = (Role.HUMAN, Role(answer.choice("offer")) if may else Role.HUMAN)
        if Role.ALIEN in offered[seat]:
            others = tuple(other for other in answers if other != seat)
            play.record(News(Event.OFFERED_ALIEN, (seat,), others))
    drawn = {}
    for seat, answer in answers.items():
        givers = tuple(other for other in answers if other != seat)
        if "from" in answer.values:
            givers = answer.numbers("from")
            play.announce(News(Event.DREW_FROM, (seat,), givers))
        drawn[seat] = tuple(Token(play.chance.one_of(offered[giver]), giver) for giver in givers)
    return drawn


def _from_the_bag(play: Play[State]) -> Role:
    state, rules = play.state, play.state.public.rules
    token = play.chance.one_of(state.bag)
    if rules.tokens_stay_out:
        state.bag.remove(token)
        state.bag = state.bag or rules.full_bag
    return token


def _receive(play: Play[State], seat: int, tokens: tuple[Token, ...]) -> None:
    hand = play.state.hands[seat]
    for token in tokens:
        if token.giver is None:
            play.tell(seat, News(Event.YOU_DREW_FROM_BAG, thing=token.face))
        else:
            play.tell(seat, News(Event.YOU_DREW, whom=(token.giver,), thing=token.face))
        if token.face is Role.ALIEN and hand.role is Role.HUMAN:
            hand.turn_alien()
            cause = "npc" if token.giver is None else "contagion"
            play.record(Infected(seat, token.giver, cause, play.state.public.round))
    play.open(Look(seat, tokens))


class Drawn(msgspec.Struct):
    tokens: tuple[Token, ...]
    now: Secrets


class Look(LookAlone[State], tag="look"):
    """The same screen for every draw. Play does not wait for it."""

    tokens: tuple[Token, ...]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        drawn = Drawn(self.tokens, secrets(state, self.seat))
        hint = _("An Alien token makes you an Alien, with Healthy Teeth.")
        return [
            Prompt("look", _("What you drew"), (), _("Done"), hint, secret=drawn, keeps_undo=True)
        ]
