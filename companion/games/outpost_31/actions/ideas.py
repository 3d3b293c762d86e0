"""Thinking up the three tests, and giving them."""

from collections.abc import Iterable, Sequence

from companion.engine.fields import Field
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.board.geometry import AREAS, ROOMS
from companion.games.outpost_31.components.cards import METHODS, Idea
from companion.games.outpost_31.components.cast import CAST, DOCTORS, DOGS, MEN, SCIENTISTS, Who
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.places import Place
from companion.games.outpost_31.components.terms import Condition, Milestone
from companion.games.outpost_31.real_cards.laying import card_shows, takes_cards
from companion.games.outpost_31.state import Public, State, Trial
from companion.games.outpost_31.table import Question, report, says
from companion.games.outpost_31.things.exposure import expose
from companion.games.outpost_31.things.taint import is_monster
from companion.games.outpost_31.words import any_of, name_of, named, yes_or_no

HOLDS_A_DOG = 3
TESTED = "tested"


def reach(play: Play[State], milestone: Milestone) -> None:
    if milestone not in play.state.public.milestones:
        play.state.public.milestones.append(milestone)
        report(play, news.MILESTONE(what=milestone))


def witnessed(public: Public) -> bool:
    gone = (Condition.DEAD, Condition.EXPOSED, Condition.MISSING, Condition.SAFE)
    men = [public.characters[who] for who in MEN]
    return any(each.saw_monster and not each.has(*gone) for each in men)


def consider(play: Play[State], idea: Idea) -> None:
    public = play.state.public
    if not witnessed(public):
        report(play, news.NO_WITNESS(what=idea))
    elif len(public.milestones) <= len(public.tests):
        report(play, news.NO_MILESTONE(what=idea))
    elif idea is Idea.SAME_ROOM and not public.bred:
        report(play, news.NO_OFFSPRING(what=idea))
    else:
        play.then(ThinkUp(idea))


def _two_meet(public: Public, men: Iterable[str], among: Iterable[str]) -> bool:
    areas = [public.map.at[who] for who in roster.present(public, men)]
    return any(areas.count(area) > 1 for area in among)


def is_in_the_air(public: Public, idea: Idea) -> bool:
    """Whether the app's map shows what the idea's own card asks for."""
    if idea is Idea.SAME_ROOM:
        return public.map.bred_in_sight
    if idea is Idea.DOG:
        return _two_meet(public, (*SCIENTISTS, Who.MACREADY), ROOMS)
    about = roster.present(public, SCIENTISTS)
    at_work = any(survey.is_at(public, who, Place.LABORATORY) for who in about)
    return at_work or _two_meet(public, SCIENTISTS, AREAS)


class ThinkUp(Question, tag="think-up"):
    idea: Idea

    def from_map(self, state: State) -> Reply:
        return says(is_in_the_air(state.public, self.idea))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        method = METHODS[self.idea]
        answer = yes_or_no(_("Is that so?"), _("Yes: it is thought up"), _("No"))
        title = _("An idea: the %(test)s", test=method.name)
        return [Prompt("idea", title, (answer,), hint=method.to_think)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice("answer") == "no":
            report(play, news.NO_IDEA(what=self.idea))
            return
        play.state.middle.remove(self.idea)
        play.state.public.tests.append(self.idea)
        report(play, news.IDEA(what=self.idea))


class Autopsy(Deed):
    key = "autopsy"
    label = _("Autopsy")
    hint = _("In the Laboratory or the Infirmary, with a monster’s burned remains.")
    undoable = True

    def possible(self, public: Public, who: str) -> bool:
        return who in DOCTORS and public.remains and Milestone.AUTOPSY not in public.milestones

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        reach(play, Milestone.AUTOPSY)


class Test(Deed):
    def __init__(self, method: Idea) -> None:
        self.method = method
        self.key, self.label, self.hint = method, METHODS[method].name, METHODS[method].to_give

    def possible(self, public: Public, who: str) -> bool:
        return who in MEN and self.method in public.tests and TESTED not in public.tried

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        others = [each for each in roster.present(public) if each != who]
        return (any_of("subjects", _("Whom he tests"), others, 1, 1 if public.fixes else None),)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        # With real cards the players lay them, and nobody can do that alone.
        if public.real_cards:
            return None
        return _(
            "%(who)s is in place to give the %(test)s. Everybody learns the result for: %(whom)s.",
            who=name_of(who),
            test=self.label,
            whom=named(answer.values["subjects"]),
        )

    def can_be_undone(self, state: State, who: str) -> bool:
        return state.public.real_cards

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        if play.state.public.fixes:
            play.state.public.tried.append(TESTED)
        holders = answer.values.get("holders", ())
        play.then(*(LayCards(self.method, who, e, holders) for e in answer.values["subjects"]))


class FridgeTest(Test):
    needs = (Gear.KEYS,)

    def possible(self, public: Public, who: str) -> bool:
        return super().possible(public, who) and not public.blood_ruined

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.wear(play, who, Gear.KEYS)
        super().do(play, who, answer)


def can_hold_a_dog(holders: Sequence[str]) -> bool:
    return Who.CLARK in holders or sum(CAST[who].strength for who in holders) >= HOLDS_A_DOG


class DogTest(Test):
    def possible(self, public: Public, who: str) -> bool:
        return super().possible(public, who) and bool(roster.present(public, DOGS))

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        helpers = [each for each in MEN if each != who and roster.can_act(public, each)]
        return *super().fields(public, who), any_of("holders", _("Who holds the dog"), helpers, 1)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        holders = answer.values["holders"]
        if set(holders) & set(answer.values["subjects"]):
            raise Refusal(_("Nobody can hold the dog while he is being tested."))
        if set(roster.present(play.state.public, DOGS)) <= set(answer.values["subjects"]):
            raise Refusal(_("It takes a dog that is not being tested."))
        if not can_hold_a_dog(holders):
            raise Refusal(_("It takes Clark, or Strength 3 in all, to hold the dog."))
        super().do(play, who, answer)


class LayCards(Step[State], tag="lay-cards"):
    """The rules leave nobody a choice of card, so only real ones have to be asked about."""

    method: Idea
    tester: str
    subject: str
    holders: tuple[str, ...] = ()

    def _unable(self, public: Public) -> list[str]:
        """A monster found by an earlier test of this batch may have frozen them with fear."""
        if not roster.can_act(public, self.tester):
            return [self.tester]
        able = [who for who in self.holders if roster.can_act(public, who)]
        return [] if can_hold_a_dog(able) else [who for who in self.holders if who not in able]

    def ask(self, state: State) -> Ask | None:
        public = state.public
        return Ask() if takes_cards(public, self.subject) and not self._unable(public) else None

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        return [card_shows(_title(self.subject), self.subject)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        if not answers and (unable := self._unable(state.public)):
            report(play, news.NO_TEST(unable, self.subject))
            return
        positive = (
            answers[0].choice("answer") == "yes" if answers else is_monster(state, self.subject)
        )
        trial = Trial(self.method, self.tester, self.subject, positive)
        play.announce(news.TESTING(self.tester, self.subject, what=self.method))
        if answers:
            _conclude(play, trial)
        else:
            state.public.trial = trial
            play.then(Verdict())


def _title(subject: str) -> Text:
    return _("The test of %(who)s", who=name_of(subject))


def _conclude(play: Play[State], trial: Trial) -> None:
    public = play.state.public
    line = news.POSITIVE if trial.positive else news.NEGATIVE
    report(play, line(trial.tester, trial.subject, what=trial.method))
    if trial.positive:
        expose(play, {trial.subject: trial.tester})
    else:
        public.characters[trial.subject].cleared = public.round


class Verdict(Question, tag="verdict"):
    """The claims wait for this, so that no phone is called before the result has been shown."""

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert state.public.trial is not None
        return [Prompt("verdict", _title(state.public.trial.subject), button=_("Go on"))]

    def answered(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        trial, public.trial = public.trial, None
        assert trial is not None
        _conclude(play, trial)


DEEDS = (FridgeTest(Idea.FRIDGE), DogTest(Idea.DOG), Test(Idea.SAME_ROOM), Autopsy())
