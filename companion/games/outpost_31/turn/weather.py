"""The blizzard, and those whom it catches outdoors."""

from collections.abc import Iterable, Sequence

from companion.engine.fields import Field
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.actions import harm, journeys
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.equipment import BOTTLES
from companion.games.outpost_31.components.terms import Condition, Ride
from companion.games.outpost_31.state import Public, State, Weather
from companion.games.outpost_31.table import Question, report
from companion.games.outpost_31.words import any_of, named


def forecast(play: Play[State], *, warned: bool) -> None:
    """Eternity: it ends a blizzard or the threat of one, and otherwise brings one."""
    public = play.state.public
    if public.weather is not Weather.CLEAR:
        raged = public.weather is Weather.BLIZZARD
        public.iced |= raged and Ride.HELICOPTER not in public.gone
        public.weather = Weather.CLEAR
        report(play, news.STORM_OVER() if raged else news.STORM_PASSES())
        return
    public.weather = Weather.WARNED if warned else Weather.DUE
    report(play, news.STORM_LATE() if warned else news.STORM_DUE())


def meet_meltdown(play: Play[State]) -> None:
    public = play.state.public
    if public.weather is Weather.DUE:
        break_out(play)
    elif public.weather is Weather.WARNED:
        public.weather, public.storm_at = Weather.COMING, public.after(1)


def break_out(play: Play[State]) -> None:
    public = play.state.public
    public.damaged = public.may_be_ruined
    public.weather, public.fires = Weather.BLIZZARD, 0
    if public.board:
        public.board.fires = []
    report(play, news.BLIZZARD())
    journeys.crash(play)
    play.then(CaughtOutside())


def _freeze(play: Play[State], frozen: Iterable[str]) -> None:
    if frozen := list(frozen):
        report(play, news.FROZE(frozen))
    for who in frozen:
        harm.remove(play, who)


def _drinkers(public: Public) -> list[str]:
    return [who for who in roster.present(public) if roster.holds(public, who, *BOTTLES)]


def _lose(play: Play[State], lost: Sequence[str]) -> None:
    public = play.state.public
    for who in lost:
        roster.vanish(public, who)
        public.characters[who].lost_at = public.meltdowns
    if lost:
        report(play, news.LOST(lost))


def catch(play: Play[State], lost: Sequence[str], outdoors: Sequence[str]) -> None:
    frozen = [who for who in _drinkers(play.state.public) if who in outdoors]
    _freeze(play, frozen)
    _lose(play, [who for who in lost if who not in frozen])


def freeze_the_lost(play: Play[State]) -> None:
    """At the end of a meltdown. Whoever Shape has put back on the map is spared."""
    state, public = play.state, play.state.public
    overdue = [
        who
        for who in roster.having(public, Condition.MISSING)
        if (since := public.characters[who].lost_at) is not None and since < public.meltdowns
    ]
    _freeze(play, (who for who in overdue if who not in state.face_down.values()))


def _freezing_proposal(public: Public, outside: Sequence[str]) -> Text | None:
    """The lost die later, with no further question, so this is the claim to agree to."""
    claim = _("Out in the blizzard, and freezing: %(who)s.", who=named(outside))
    return proposals.death(public, claim, outside)


def _unsheltered(public: Public) -> list[str]:
    at = public.map.at
    return [who for who in roster.present(public) if not survey.is_sheltered(public, at[who])]


class CaughtOutside(Question, tag="caught-outside"):
    def needed(self, state: State) -> bool:
        return bool(roster.present(state.public))

    def from_map(self, state: State) -> Reply:
        public = state.public
        outdoors = [who for who in _drinkers(public) if not survey.is_indoors(public, who)]
        return {"lost": _unsheltered(public), "drinkers": outdoors}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        label = _("Who is outdoors, with no tether in his area and no door beside it?")
        fields: list[Field] = [any_of("lost", label, roster.present(public))]
        if drinkers := _drinkers(public):
            fields.append(any_of("drinkers", _("Who is outdoors at all, with a bottle?"), drinkers))
        hint = _("The lost go Missing, and freeze if the next meltdown does not bring them back.")
        return [Prompt("blizzard", _("The blizzard"), tuple(fields), _("Next"), hint)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        outside = dict.fromkeys((*answer.values["lost"], *answer.values.get("drinkers", ())))
        return _freezing_proposal(state.public, list(outside))

    def answered(self, play: Play[State], answer: Answer) -> None:
        lost = answer.values["lost"]
        catch(play, lost, (*lost, *answer.values.get("drinkers", ())))


class GetLost(Deed):
    key = "lost"
    label = _("Is lost in the blizzard")
    hint = _("Outdoors, with no tether in his area and no door beside it.")
    undoable = True

    def fit(self, public: Public, who: str) -> bool:
        out_in_it = public.weather is Weather.BLIZZARD and roster.is_present(public, who)
        return out_in_it and who not in _drinkers(public)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        return _freezing_proposal(public, [who])

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        _lose(play, [who])


class Freeze(Deed):
    key = "freeze"
    label = _("Goes outdoors with a bottle")
    hint = _("In a blizzard that is his death, tether or no tether.")

    def fit(self, public: Public, who: str) -> bool:
        return public.weather is Weather.BLIZZARD and who in _drinkers(public)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        return _freezing_proposal(public, [who])

    def can_be_undone(self, state: State, who: str) -> bool:
        return True

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        _freeze(play, [who])


DEEDS = (GetLost(), Freeze())
