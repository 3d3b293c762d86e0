"""Despair and Cabin Fever, and what becomes of the mad."""

from collections.abc import Sequence

from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.cards import COMBINATIONS, Combo, Event
from companion.games.outpost_31.components.cast import CAST, MEN
from companion.games.outpost_31.components.terms import HELPLESS, Condition
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import FACES, Question, report, roll
from companion.games.outpost_31.things import claims
from companion.games.outpost_31.words import any_of, first_of, name_of, named

RULE = _("He goes mad if the die is more than twice his Strength.")


def _madmen(public: Public) -> list[str]:
    assert public.meltdown is not None
    return public.meltdown.madmen


def _sane(public: Public, among: Sequence[str]) -> list[str]:
    return [who for who in among if not roster.has(public, who, Condition.MAD)]


def _roll_for(play: Play[State], cause: str, tried: Sequence[str]) -> None:
    public = play.state.public
    dice = {who: roll(play) for who in tried}
    rolls = [news.Roll(who, die, die > 2 * CAST[who].strength) for who, die in dice.items()]
    mad = [each.who for each in rolls if each.failed]
    for who in mad:
        roster.afflict(public, who, Condition.MAD)
    _madmen(public).extend(mad)
    report(play, news.MADNESS(mad, what=cause, rolls=rolls))


class Despair(Question, tag="despair"):
    def _open_to_it(self, public: Public) -> list[str]:
        spared = (Condition.TIED, Condition.DRUGGED)
        return _sane(
            public, [e for e in roster.present(public) if not roster.has(public, e, *spared)]
        )

    def needed(self, state: State) -> bool:
        return bool(self._open_to_it(state.public))

    def chooser(self, public: Public) -> int:
        return public.next_seat

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        label = _("%(seat)s picks who rolls", seat=names(state.public.next_seat))
        who = first_of("who", label, self._open_to_it(state.public))
        return [Prompt("despair", name_of(Event.DESPAIR), (who,), hint=RULE)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        who = answer.choice("who")
        claim = _(
            "%(seat)s picks %(who)s to roll against madness.",
            seat=names(state.public.next_seat),
            who=name_of(who),
        )
        return (
            proposals.madness(state.public, claim, who) if 2 * CAST[who].strength < FACES else None
        )

    def answered(self, play: Play[State], answer: Answer) -> None:
        _roll_for(play, Event.DESPAIR, answer.values["who"])


class CabinFever(Question, tag="cabin-fever"):
    def _men(self, public: Public) -> list[str]:
        gone = (Condition.DEAD, Condition.EXPOSED, Condition.SAFE)
        return _sane(public, [who for who in MEN if not roster.has(public, who, *gone)])

    def needed(self, state: State) -> bool:
        return bool(self._men(state.public))

    def from_map(self, state: State) -> Reply:
        return {}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = COMBINATIONS[Combo.CABIN_FEVER].name
        hint = _("Every man rolls, the Missing too. %(rule)s", rule=RULE)
        return [Prompt("cabin-fever", title, button=_("Roll for everybody"), hint=hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        _roll_for(play, Combo.CABIN_FEVER, self._men(play.state.public))


class ClaimMadmen(Step[State], tag="claim-madmen"):
    """One prompt for all who went mad in this meltdown."""

    def ask(self, state: State) -> Ask | None:
        return claims.ask(state.public) if _madmen(state.public) else None

    def call(self, state: State) -> Text:
        return _(
            "Gone mad: %(who)s. Does a Thing-Player take control?", who=named(_madmen(state.public))
        )

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hint = _(
            "The first in turn order who does is shown as a Thing-Player, and fights with the mad."
        )
        return [claims.prompt(state, seat, self.call(state), hint, _madmen(state.public))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public, claimed, free = play.state.public, dict[int, list[str]](), []
        for who in _madmen(public):
            if (seat := claims.claimer(play, answers, _madmen(public), who)) is not None:
                public.characters[who].master = seat
                claimed.setdefault(seat, []).append(who)
            elif roster.is_present(public, who) and not roster.has(public, who, *HELPLESS):
                free.append(who)
        for seat, madmen in claimed.items():
            report(play, news.MADMAN_CLAIMED(madmen, seat=seat))
        if free:
            play.then(Flee(tuple(free)))


class Flee(Question, tag="flee"):
    madmen: tuple[str, ...]

    def from_map(self, state: State) -> Reply:
        return {"blocked": [e for e in self.madmen if not survey.can_get_outdoors(state.public, e)]}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        blocked = any_of("blocked", _("Is anybody locked in?"), self.madmen)
        hint = _("Nobody has claimed them, so they run: put them in the Missing box.")
        return [Prompt("flee", _("The mad flee"), (blocked,), _("Next"), hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        roster.send_missing(play, (e for e in self.madmen if e not in answer.values["blocked"]))
