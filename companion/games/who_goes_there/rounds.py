"""The Phase Meter: ordinary rounds, Food and Sleep."""

from collections.abc import Sequence
from itertools import combinations

from companion.engine.fields import Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, commas, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.attack import Attack
from companion.games.who_goes_there.blood_and_host_tests import OrderTest
from companion.games.who_goes_there.boarding import HelicopterRound, leave_helicopter_round
from companion.games.who_goes_there.clickers import Exchange, passes_due
from companion.games.who_goes_there.contacts import OrderPass, Revive, Trade
from companion.games.who_goes_there.crew import CHANGE_CHARACTER, Reorder
from companion.games.who_goes_there.data import Contact, DrawCause
from companion.games.who_goes_there.deaths import Death, NotDead
from companion.games.who_goes_there.state import Public, Special, Stage, State
from companion.games.who_goes_there.tracker import limits, turns, upkeep
from companion.games.who_goes_there.tracker.camp import ChangeCamp
from companion.games.who_goes_there.tracker.rows import ChangeRow
from companion.games.who_goes_there.vulnerable import OrderDraw, ReenterCards, become_vulnerable

AT_HAND = (
    Trade(),
    OrderDraw(),
    Revive(),
    OrderTest(),
    Attack(),
    Death(),
    OrderPass(),
    ReenterCards(),
    NotDead(),
    Reorder(),
    CHANGE_CHARACTER,
)
WITH_TRACKER = (*AT_HAND, ChangeRow(), ChangeCamp(), limits.WaiveLimits(), turns.CorrectTurn())


class CampQuestion(Step[State]):
    """A question for the table, with the moves of a round at hand beside it."""

    def ask(self, state: State) -> Ask:
        return Ask()

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return WITH_TRACKER if state.public.tracker else AT_HAND


class BeginRound(Step[State], tag="begin-round"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        public.stage = Stage.ROUNDS
        public.round += 1
        special = public.special_due(public.round)
        play.announce(entries.RoundBegan(public.round, public.phase_of(public.round), special))
        upkeep.begin_round(play, public.round)
        play.then(*_steps_of_round(public, special))


def _steps_of_round(public: Public, special: Special | None) -> list[Step[State]]:
    steps: list[Step[State]] = []
    if special:
        steps.append(Food() if special is Special.FOOD else Sleep())
    if public.tracker:
        steps.append(upkeep.TemperatureDrop())
    return [*steps, Turns()]


def resume_round(play: Play[State]) -> None:
    """After a correction. Its Food or Sleep is asked unless this Phase has already had it."""
    public = play.state.public
    had_ended = public.stage is not Stage.ROUNDS
    leave_helicopter_round(play)
    for number, special in public.harmless:
        if number > public.round:
            public.resolved.remove((public.phase_of(number), special))
    public.harmless = [each for each in public.harmless if each[0] <= public.round]
    for attack in public.attacks:
        attack.round = min(attack.round, public.round)
    upkeep.follow_correction(play, had_ended=had_ended)
    play.resume_at(*_steps_of_round(public, public.special_due(public.round)))


def _note_resolved(public: Public, special: Special, *, harmless: bool = True) -> None:
    public.resolved.append((public.phase_of(public.round), special))
    if harmless:
        public.harmless.append((public.round, special))


class Turns(CampQuestion, tag="turns"):
    """With the tracker on it is asked for each turn, and otherwise once for the round."""

    def played_by(self, state: State) -> int | None:
        return state.public.active

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        if public.active is not None:
            return [turns.prompt(public, public.active)]
        following = public.round + 1
        if following > public.last_round:
            button = _("To the helicopter")
        elif public.special_due(following) is Special.FOOD:
            button = _("Begin round %(round)s: Food", round=following)
        elif public.special_due(following) is Special.SLEEP:
            button = _("Begin round %(round)s: Sleep", round=following)
        else:
            button = _("Begin round %(round)s", round=following)
        hint = _("Take your turns on the board first, and then any Caution.")
        title = _("Round %(round)s: has everybody played?", round=public.round)
        return [Prompt("next-round", title, (), button, hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        if public.active is not None and len(public.still_to_play) > 1:
            play.then(self)
        else:
            play.then(BeginRound() if public.round < public.last_round else HelicopterRound())
        if public.active is not None:
            turns.end_turn(play, public.active)


class Food(CampQuestion, tag="food"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        living = state.public.living
        down = limits.unconscious(state.public)
        options = tuple(
            Option(str(each), names(each), _("cannot eat"), enabled=False)
            if each in down
            else Option(str(each), names(each))
            for each in living
        )
        hungry = Pick("hungry", _("Who has no food?"), options, 0, len(living))
        if "kinner" in state.public.characters:
            hint = _(
                "Each plays a Canned Food or draws a Vulnerable card. Kinner, once unlocked, "
                "may eat a Snack. The unconscious cannot eat."
            )
        else:
            hint = _(
                "Each plays a Canned Food or draws a Vulnerable card. The unconscious cannot eat."
            )
        button = _("Everyone else has eaten")
        return [Prompt("food", _("Food round"), (hungry,), button, hint, undoable=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        unfed = {*answers[0].numbers("hungry"), *limits.unconscious(public)}
        hungry = tuple(seat for seat in public.living if seat in unfed)
        _note_resolved(public, Special.FOOD)
        play.announce(entries.Ate(hungry))
        upkeep.feed(play, hungry)
        become_vulnerable(play, hungry, DrawCause.FOOD)


class Sleep(CampQuestion, tag="sleep"):
    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        living = sorted(state.public.living)
        pairs = [
            (first, second)
            for first, second in combinations(living, 2)
            if second not in limits.cannot_meet(state.public, first)
        ]
        options = tuple(Option(_bunk_value(pair), names(*pair)) for pair in pairs)
        as_before = tuple(_bunk_value(pair) for pair in state.public.bunks if pair in pairs)
        excused = seat_options(living)
        fields = (
            Pick("bunks", _("Who bunks together?"), options, 0, len(living) // 2, as_before),
            Pick(
                "excused",
                _("Does a card let somebody sleep alone safely?"),
                excused,
                0,
                len(living),
                (),
                True,
            ),
        )
        hint = _(
            "Pairs must agree and share a location. Everyone else, the unconscious included, "
            "draws a Vulnerable card."
        )
        return [Prompt("sleep", _("Sleep round"), fields, _("Lights out"), hint, undoable=True)]

    def check(self, state: State, answer: Answer) -> None:
        sleepers = [seat for pair in _bunks(answer) for seat in pair]
        for seat in sleepers:
            if sleepers.count(seat) > 1:
                raise Refusal(_("%(who)s can bunk with only one player.", who=names(seat)))

    def proposal(self, state: State, answer: Answer) -> Text | None:
        """A bunkmate cannot decline a Clicker, so one phone could otherwise infect anybody."""
        bunks = [
            _("%(who)s share a bunk", who=names(*pair))
            for pair in _bunks(answer)
            if passes_due(state, [pair, (pair[1], pair[0])])
        ]
        if not bunks:
            return None
        return _(
            "%(bunks)s. Whoever holds a Vulnerable card passes a Clicker.", bunks=commas(bunks)
        )

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, [answer] = play.state, answers
        state.public.bunks = _bunks(answer)
        for first, second in state.public.bunks:
            play.announce(entries.Bunked(first, second))
            if passes := passes_due(state, [(first, second), (second, first)]):
                play.open(Exchange(passes, Contact.BUNK))
        paired = {seat for pair in state.public.bunks for seat in pair}
        alone = tuple(seat for seat in state.public.living if seat not in paired)
        excused = tuple(seat for seat in alone if seat in answer.numbers("excused"))
        if alone:
            play.announce(entries.SleptAlone(alone))
        if excused:
            play.announce(entries.Excused(excused))
        # A card can still be declined, but a bunkmate's Clicker cannot.
        _note_resolved(state.public, Special.SLEEP, harmless=not any(map(state.cards_held, paired)))
        become_vulnerable(play, set(alone) - set(excused), DrawCause.SLEEP)


def _bunk_value(pair: tuple[int, int]) -> str:
    return f"{pair[0]}-{pair[1]}"


def _bunks(answer: Answer) -> list[tuple[int, int]]:
    halves = (value.split("-") for value in answer.values["bunks"])
    return [(int(first), int(second)) for first, second in halves]
