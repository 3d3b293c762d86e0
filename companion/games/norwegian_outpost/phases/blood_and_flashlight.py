"""Phase 6: one Blood Test, and one player's Flashlight, in a round."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import tracker
from companion.games.norwegian_outpost.at_hand import InTheBase
from companion.games.norwegian_outpost.calling_off import call_off, called_off
from companion.games.norwegian_outpost.data import Role, Teeth
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import action_cards, exposure
from companion.games.norwegian_outpost.state import State
from companion.games.norwegian_outpost.view import secrets


def _flashlight_targets(state: State, tester: int) -> list[int]:
    public, done = state.public, state.public.tests
    if done.flashlight_by not in (None, tester):
        return []
    if not public.rules.real_cards and not state.hands[tester].cards:
        return []
    tested = [*done.flashlight_on, *([done.blood_on] if done.blood_by == tester else [])]
    return [seat for seat in public.in_play if seat not in tested]


def _blood_targets(state: State, tester: int, suspects: Sequence[int]) -> tuple[int, ...]:
    done = state.public.tests
    lit = done.flashlight_on if done.flashlight_by == tester else []
    return tuple(seat for seat in suspects if seat not in lit)


def _blood_prompt(state: State) -> Prompt:
    public, crew = state.public, seat_options(state.public.in_play)
    tester = Choice("tester", _("Who spends a Blood Bag"), crew)
    prompt = Prompt("blood", _("Blood Test"), (tester,), _("Test the blood"))
    if public.tracker:
        suspects = names(*tracker.most_suspected(public))
        prompt.hint = _("Highest on the Suspicion Track: %(who)s.", who=suspects)
    else:
        prompt.fields += (
            Pick("suspects", _("Highest on the Suspicion Track"), crew, 1, len(crew)),
        )
    return prompt


def _suspects(state: State, answer: Answer) -> tuple[int, ...]:
    public = state.public
    return tracker.most_suspected(public) if public.tracker else answer.numbers("suspects")


class Tests(InTheBase, tag="tests"):
    """Blood Bags and Flashlights are on the real table, so anybody may be named as the tester."""

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, prompts = state.public, []
        if public.tests.blood_by is None:
            prompts.append(_blood_prompt(state))
        unable = [each for each in public.in_play if not _flashlight_targets(state, each)]
        testers = Choice("tester", _("Who has a Flashlight"), seat_options(public.in_play, unable))
        if testers.answerable:
            prompts.append(Prompt("flashlight", _("Flashlight Test"), (testers,)))
        done = _("No more tests")
        prompts.append(Prompt("tests-done", done, button=done, fallback=True))
        for prompt in prompts:
            prompt.undoable, prompt.meant_for = True, public.leader
        return prompts

    def check(self, state: State, answer: Answer) -> None:
        if answer.prompt == "blood" and not _blood_targets(
            state, answer.number("tester"), _suspects(state, answer)
        ):
            raise Refusal(_("One player's two tests must be on different characters."))

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt == "blood":
            return _(
                "%(who)s has a Blood Bag. Most suspected: %(suspects)s. "
                "The test will show a role to everyone.",
                who=names(answer.number("tester")),
                suspects=names(*_suspects(state, answer)),
            )
        if answer.prompt == "flashlight":
            return _(
                "%(who)s has a Flashlight. Each look will show somebody's teeth to everyone.",
                who=names(answer.number("tester")),
            )
        return None

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        [answer] = answers
        if answer.prompt == "blood":
            tester = answer.number("tester")
            suspects = _blood_targets(play.state, tester, _suspects(play.state, answer))
            play.then(BloodTest(tester, suspects), self)
        elif answer.prompt == "flashlight":
            play.then(FlashlightTest(answer.number("tester")), self)


class BloodTest(Step[State], tag="blood-test"):
    """The tester has the last tap: it breaks a tie, and it guards against a slip on the tablet."""

    tester: int
    suspects: tuple[int, ...]

    def ask(self, state: State) -> Ask:
        return Ask((self.tester,))

    def call(self, state: State) -> Text:
        return _("%(who)s makes a Blood Test.", who=names(self.tester))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        field = Choice("target", _("Test the blood of"), seat_options(self.suspects))
        hint = _("Discard your Blood Bag. Everyone sees the role.")
        return [Prompt("draw-blood", _("Blood Test"), (field,), hint=hint), call_off(_("Not now"))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if called_off(play, answers):
            return
        public, target = play.state.public, answers[0].number("target")
        role = play.state.hands[target].role
        public.tests.blood_by, public.tests.blood_on = self.tester, target
        exposure.show(public, target, role)
        play.announce(News(Event.BLOOD, (self.tester,), (target,), role))
        if role is Role.ALIEN:
            exposure.expose(play, target)
        else:
            tracker.clear_of_suspicion(play, target)


class FlashlightTest(Step[State], tag="flashlight-test"):
    tester: int

    def ask(self, state: State) -> Ask | None:
        return Ask((self.tester,)) if _flashlight_targets(state, self.tester) else None

    def call(self, state: State) -> Text:
        return _("%(who)s has the Flashlight.", who=names(self.tester))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, targets = state.public, _flashlight_targets(state, self.tester)
        spared = [each for each in public.in_play if each not in targets]
        target = Choice("target", _("Look at the teeth of"), seat_options(public.in_play, spared))
        hint = _("Each look costs an Action Card, discarded face down.")
        shine = Prompt("shine", _("Flashlight Test"), (target,), hint=hint)
        if not public.rules.real_cards:
            shine.fields = (action_cards.card_field(state, self.tester, _("Discard")), target)
            shine.secret = secrets(state, self.tester)
            shine.menu = action_cards.hand_menu(state, self.tester, then=target)
        done = _("Put the Flashlight away")
        return [
            shine,
            Prompt("put-away", done, button=done, keeps_undo=True, fallback=True),
        ]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if not answers or answers[0].prompt == "put-away":
            return
        state, public, target = play.state, play.state.public, answers[0].number("target")
        if not public.rules.real_cards:
            state.discards.append(action_cards.chosen_card(state, self.tester, answers[0]))
        public.tests.flashlight_by = self.tester
        public.tests.flashlight_on.append(target)
        teeth = state.hands[target].teeth
        exposure.show(public, target, teeth)
        play.announce(News(Event.FLASHLIGHT, (self.tester,), (target,), teeth))
        if teeth is Teeth.FILLINGS:
            tracker.clear_of_suspicion(play, target)
        play.then(self)
