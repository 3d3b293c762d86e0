"""The cards that were handed in, which the Leader turns one at a time."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.engine.text import ngettext_noop as ngettext
from companion.games.norwegian_outpost.at_hand import InTheBase
from companion.games.norwegian_outpost.data import CHARACTERS, LABELS, Room
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import action_cards
from companion.games.norwegian_outpost.state import Member, Public, State

NOBODY = "nobody"


def _yet_to_act(public: Public) -> dict[int, Room]:
    return {
        seat: room
        for seat in public.in_play
        if (room := public.crew[seat].room) in public.rooms and not public.crew[seat].played
    }


def _discard_the_rest(play: Play[State]) -> None:
    state = play.state
    if state.pile:
        play.announce(News(Event.STOPPED, numbers=(len(state.pile),)))
    state.discards, state.pile = state.discards + state.pile, []


class ShufflePile(Step[State], tag="shuffle-pile"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        if not state.pile or not _yet_to_act(state.public):
            _discard_the_rest(play)
            return
        state.pile = play.chance.shuffled([*state.pile, action_cards.draw(play)])
        play.then(Turn(may_stop=False))


class Turn(InTheBase, tag="turn"):
    may_stop: bool

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        leader, left = state.public.leader, len(state.pile)
        title = ngettext("%(count)s card in the pile", "%(count)s cards in the pile", left)
        prompts = [Prompt("turn", title, (), _("Turn a card"), meant_for=leader)]
        if self.may_stop:
            stop = _("Stop, and discard the rest unseen")
            prompts.append(Prompt("stop", stop, (), stop, undoable=True, meant_for=leader))
        return prompts

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers[0].prompt == "stop":
            _discard_the_rest(play)
            return
        play.state.public.turned = card = play.state.pile.pop(0)
        play.announce(News(Event.TURNED, thing=card))
        play.then(Assign())


class Assign(InTheBase, tag="assign"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        assert public.turned is not None
        options = tuple(
            Option(str(each), names(each), LABELS[room])
            for each, room in _yet_to_act(public).items()
        ) or (Option(NOBODY, _("Nobody is left to act")),)
        field = Choice("who", _("Whom does the Leader give it to?"), options, options[0].value)
        title = _("The card is %(card)s", card=LABELS[public.turned])
        return [Prompt("assign", title, (field,), undoable=True, meant_for=public.leader)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, public = play.state, play.state.public
        card, public.turned = public.turned, None
        assert card is not None
        state.discards.append(card)
        if answers[0].choice("who") != NOBODY:
            seat = answers[0].number("who")
            member = public.crew[seat]
            member.played = card
            play.announce(News(Event.ASSIGNED, (seat,), thing=card))
            if member.character and _ability_applies(member):
                play.announce(News(Event.ABILITY, (seat,), thing=member.character))
        if state.pile and _yet_to_act(public):
            play.then(Turn(may_stop=True))
        else:
            _discard_the_rest(play)


def _ability_applies(member: Member) -> bool:
    sheet = CHARACTERS[str(member.character)]
    return sheet.card is member.played and sheet.room in (None, member.room)
