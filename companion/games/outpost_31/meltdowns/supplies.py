"""Meltdown effects on the camp's things: equipment that turns up, and sabotage."""

from collections.abc import Sequence

from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions import chores
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.cards import Combo
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.equipment import EQUIPMENT, Gear
from companion.games.outpost_31.components.places import PLACES, Place
from companion.games.outpost_31.components.terms import Condition, Machine
from companion.games.outpost_31.state import Lying, Public, State
from companion.games.outpost_31.table import Question, report
from companion.games.outpost_31.words import any_of, first_of, heap, name_of


def lay_out(play: Play[State], cards: Sequence[str]) -> None:
    piles: dict[Place, list[Gear]] = {}
    for gear in sorted(map(Gear, cards)):
        piles.setdefault(EQUIPMENT[gear].places[0], []).append(gear)
        play.state.middle.remove(gear)
    for place, pile in piles.items():
        play.state.public.lying += [Lying(gear, place) for gear in pile]
        play.announce(news.PLACED(what=pile, place=place))
    play.then(WhoStandsThere(piles))


class WhoStandsThere(Question, tag="who-stands-there"):
    piles: dict[Place, list[Gear]]

    def from_map(self, state: State) -> Reply:
        """Of several men, the one who carries least takes it."""
        public = state.public
        men = [who for who in MEN if roster.can_act(public, who)]
        men.sort(key=lambda who: len(public.characters[who].gear))
        return {
            f"taker-{number}": [who for who in men if survey.is_at(public, who, place)][:1]
            for number, place in enumerate(self.piles)
        }

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        men = [who for who in MEN if roster.can_act(state.public, who)]
        fields = tuple(
            any_of(f"taker-{number}", heap(pile, PLACES[place]), men, 0, 1, folded=True)
            for number, (place, pile) in enumerate(self.piles.items())
        )
        hint = _(
            "Is anybody in one of these places? Tap it and tick him, and he takes the equipment. "
            "The rest waits on the map."
        )
        return [Prompt("equipment", _("Equipment turns up"), fields, _("Next"), hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        for number, (place, pile) in enumerate(self.piles.items()):
            for who in answer.values[f"taker-{number}"]:
                chores.pick_up(play, who, [Lying(gear, place) for gear in pile])


def spoil_the_blood(play: Play[State], cards: Sequence[str]) -> None:
    public = play.state.public
    about = [who for who in MEN if not roster.has(public, who, Condition.SAFE)]
    keeper = roster.holder_of(public, Gear.KEYS, about)
    if keeper and not public.blood_ruined:
        report(play, news.BLOOD_SAFE(keeper))
    else:
        public.blood_ruined = True
        report(play, news.BLOOD_RUINED())


class Sabotage(Question, tag="sabotage"):
    def needed(self, state: State) -> bool:
        return bool(chores.working(state.public))

    def chooser(self, public: Public) -> int:
        return public.next_seat

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        label = _("%(seat)s picks what is wrecked", seat=names(state.public.next_seat))
        machine = first_of("machine", label, chores.working(state.public))
        return [Prompt("sabotage", name_of(Combo.EQUIPMENT_SABOTAGE), (machine,))]

    def answered(self, play: Play[State], answer: Answer) -> None:
        chores.wreck(play, Machine(answer.choice("machine")))
