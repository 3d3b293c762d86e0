"""The two ways to warn the world, either of which turns a stalemate into a human win."""

from collections.abc import Sequence

from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.cards import Combo
from companion.games.outpost_31.components.cast import CAN_RECORD, MEN, Who
from companion.games.outpost_31.components.equipment import BOTTLES, Gear
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import Machine
from companion.games.outpost_31.state import Public, State, Weather
from companion.games.outpost_31.table import Question, report, roll, says
from companion.games.outpost_31.words import any_of, name_of, yes_or_no

WINDOWS_GETS_THROUGH = 3
TAPE_ROOMS = (Place.OFFICE, Place.DINING_ROOM, Place.LABORATORY, Place.SHACK)


def _able(public: Public, among: Sequence[str]) -> list[str]:
    return [who for who in among if roster.can_act(public, who)]


class Tape(Question, tag="tape"):
    def needed(self, state: State) -> bool:
        return bool(_able(state.public, CAN_RECORD))

    def from_map(self, state: State) -> Reply:
        public = state.public
        there = [who for who in _able(public, CAN_RECORD) if survey.is_at(public, who, *TAPE_ROOMS)]
        return {"alone": [who for who in there if not survey.beside(public, who)]}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        label = _("Who is alone in the Commander’s Office, Dining Room, Laboratory or Shack?")
        alone = any_of("alone", label, _able(state.public, CAN_RECORD))
        hint = _("If he has a bottle he records a warning. The end of the game will tell.")
        return [Prompt("tape", name_of(Combo.TAPE), (alone,), _("Next"), hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        for who in answer.values["alone"]:
            if roster.holds(play.state.public, who, *BOTTLES):
                play.state.taped = True
                play.record(news.TAPED(who))


def try_the_radio(play: Play[State], cards: Sequence[str]) -> None:
    public = play.state.public
    operator = roster.holder_of(public, Gear.RADIO, _able(public, MEN))
    if operator is None or public.radioed:
        return
    silenced = public.weather is Weather.BLIZZARD or public.turn <= public.wasted_until
    if silenced or Machine.RADIO in public.wrecked:
        report(play, news.RADIO_DEAD())
    else:
        play.then(Radio(operator))


class Radio(Question, tag="radio"):
    who: str

    def _needs(self) -> int:
        return WINDOWS_GETS_THROUGH if self.who == Who.WINDOWS else 1

    def from_map(self, state: State) -> Reply:
        return says(survey.is_at(state.public, self.who, Place.RADIO_ROOM))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        label = _("Is %(who)s in the Radio Room?", who=name_of(self.who))
        hint = _("He gets through on %(needs)s or less.", needs=self._needs())
        answer = yes_or_no(label, _("Yes: roll"), _("No"))
        return [Prompt("radio", _("Humanity: a call to McMurdo"), (answer,), hint=hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice("answer") == "yes":
            die = roll(play)
            heard = play.state.public.radioed = die <= self._needs()
            report(play, (news.RADIO_HEARD if heard else news.RADIO_STATIC)(self.who, die=die))
            roster.wear(play, self.who, Gear.RADIO)
