"""With real cards, each phone seals what it holds: after the deal, and to check for the end."""

from collections.abc import Sequence

import msgspec

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text, Words
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import endings, news, roster
from companion.games.outpost_31.components.cast import MEN
from companion.games.outpost_31.components.terms import Condition, Ending
from companion.games.outpost_31.real_cards import testimony
from companion.games.outpost_31.secrets import secrets
from companion.games.outpost_31.state import Declaration, Public, State
from companion.games.outpost_31.table import Question, report
from companion.games.outpost_31.things.taint import taints
from companion.games.outpost_31.turn.orders import InTurn
from companion.games.outpost_31.turn.sealed import ticks_and_answers
from companion.games.outpost_31.words import any_of, named, yes_or_no

SIDE = Choice(
    "side",
    _("You are"),
    (Option(endings.HUMANS.key, _("Human-Player")), Option(endings.THINGS.key, _("Thing-Player"))),
    endings.HUMANS.key,
    secret=True,
)


def _says_thing(answer: Answer) -> bool:
    return answer.choice("side") == endings.THINGS.key


class DeclareTheDeal(Step[State], tag="declare-the-deal"):
    def ask(self, state: State) -> Ask | None:
        return Ask(state.public.seats, amendable=True)

    def call(self, state: State) -> Text:
        return _("Look at your cards, and tell your phone your side.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hint = _("Whoever was dealt the Thing card is the Thing-Player. Nobody sees your answer.")
        return [Prompt("dealt", _("What were you dealt?"), (SIDE,), hint=hint)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        things = [seat for seat, answer in enumerate(answers) if _says_thing(answer)]
        for seat in things:
            play.state.hands[seat].dealt_thing = True
            testimony.own_up(play, seat)
        if len(things) != 1:
            testimony.contradict(play, news.MISDEAL(things=len(things)))


def _is_finished(state: State) -> bool:
    """What everybody can see, and that leaves nothing to play for but the declarations."""
    public = state.public
    men = [who for who in MEN if not roster.has(public, who, Condition.DEAD, Condition.EXPOSED)]
    finished = any(
        all(roster.has(public, who, fate) for who in men)
        for fate in (Condition.MAD, Condition.SAFE)
    )
    return finished or state.escaped


def _is_due(public: Public) -> bool:
    arrived = bool(public.arrivals) and public.arrivals_due <= public.turn
    return arrived or public.turn == public.last_turn


def _latest_word(state: State, seat: int) -> Declaration:
    hand = state.hands[seat]
    said = hand.draft or Declaration(hand.things > 0, hand.characters)
    characters = [who for who in testimony.holdable(state.public) if who in said.characters]
    return Declaration(said.thing, characters)


class Declare(Step[State], tag="declare"):
    # By the table. Otherwise a turn or a meltdown has ended, which seldom needs the phones.
    called: bool = False
    # The game is a draw, unless it turns out to have been won.
    stuck: bool = False
    # Somebody has read his declaration back, and wants to change it.
    again: bool = False

    def ask(self, state: State) -> Ask | None:
        needed = self.called or _is_due(state.public) or _is_finished(state)
        return Ask(state.public.seats) if needed else None

    def call(self, state: State) -> Text:
        if self.again:
            return _("Somebody made a slip. Everybody declares again.")
        return _("Is it over? Declare your side and your characters.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        everyone = testimony.holdable(state.public)
        mine = any_of("mine", _("Tick the characters whose cards you hold"), everyone)
        if state.public.declared or self.again:
            # Only a folded field may start from a secret.
            mine.label, mine.folded = _("Your characters are as before. Change them?"), True
            mine.default = tuple(_latest_word(state, seat).characters)
        hint = _(
            "Say which characters you hold, and then your side. The table hears only whether to "
            "play on."
        )
        title = _("Somebody made a slip: declare again") if self.again else _("Is it over?")
        known, menu = secrets(state, seat), ticks_and_answers(mine, SIDE)
        return [Prompt("declare", title, (mine, SIDE), hint=hint, secret=known, menu=menu)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if not answers:
            return
        for hand, answer in zip(play.state.hands, answers, strict=True):
            if not answer.skipped:
                hand.draft = Declaration(_says_thing(answer), list(answer.values["mine"]))
        play.then(Confirm(self.stuck))


class ReadBack(msgspec.Struct):
    thing: bool
    characters: Words | None


class Confirm(Step[State], tag="confirm-declaration"):
    """Ticks are out of sight and a reload drops them, so nothing counts until it is read back."""

    stuck: bool

    def ask(self, state: State) -> Ask | None:
        return Ask(state.public.seats)

    def call(self, state: State) -> Text:
        return _("Read your declaration on your phone, and confirm it.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        said = _latest_word(state, seat)
        shown = ReadBack(said.thing, named(said.characters) if said.characters else None)
        right = yes_or_no(_("Is that what you hold?"), _("That is right"), _("Change it"))
        hint = _("Hold the panel and compare it with your cards. A slip could end the game.")
        return [Prompt("confirm", _("Check your declaration"), (right,), hint=hint, secret=shown)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        heard = tuple(seat for seat, answer in enumerate(answers) if not answer.skipped)
        if any(answers[seat].choice("answer") == "no" for seat in heard):
            play.then(Declare(called=True, stuck=self.stuck, again=True))
            return
        skipped = len(heard) < len(answers)
        state.public.declared |= not skipped
        state.public.report.clear()
        for seat, hand in enumerate(state.hands):
            if seat not in heard:
                hand.draft = None
            said = _latest_word(state, seat)
            hand.characters, hand.draft = said.characters, None
            if seat in heard:
                hand.declared = True
                line = news.SAID_THING if said.thing else news.SAID_HUMAN
                play.record(line(hand.characters, seat=seat))
                testimony.take_side(play, seat, thing=said.thing)
        testimony.cross_check(play)
        # With a declaration missing the rest go unread, so that skipping a player probes nobody.
        if self.stuck or skipped or endings.reached(state):
            play.then(Score(self.stuck, skipped, heard))
        else:
            testimony.forget_arrivals(state, *state.public.arrivals)
            report(play, news.PLAY_ON())


class Score(Question, tag="score"):
    """The last chance to put a slip right: it says that the game is over, but not who has won."""

    stuck: bool
    skipped: bool
    # The seats that confirmed a declaration. This is not public.
    heard: tuple[int, ...] = ()

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        score = Option("score", _("Score the game"))
        again = Option("again", _("Declare again"))
        play_on = Option("play-on", _("Play on regardless"))
        if self.skipped and not self.stuck:
            hint = _(
                "The app will not say whether the game is over. Scoring ends it for good, by "
                "everybody’s last word: as a draw, if nobody has won."
            )
            likely = "score" if _is_finished(state) else "play-on"
            then = Choice("then", _("What now?"), (again, play_on, score), likely)
            return [Prompt("score", _("A declaration is missing"), (then,), hint=hint)]
        hint = _("Keep your cards hidden. Hold your secrets to check what you declared.")
        if self.skipped:
            hint = _("%(check)s Whoever was skipped is taken at his last word.", check=hint)
        then = Choice("then", _("Is every declaration right?"), (score, again, play_on), "score")
        return [Prompt("score", _("The game is over"), (then,), hint=hint)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.choice("then") == "score":
            return _("Score the game by what the players have declared. Every secret is shown.")
        if answer.choice("then") == "play-on" and not (self.skipped or self.stuck):
            return _("Play on, although the declarations say that the game is over.")
        return None

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice("then") == "again":
            play.then(Declare(called=True, stuck=self.stuck))
        elif answer.choice("then") == "play-on":
            self._put_off(play)
        elif endings.reached(play.state):
            play.then(endings.CheckTheEnd())
        else:
            endings.end(play, Ending.ABANDONED)

    def _put_off(self, play: Play[State]) -> None:
        """Who reached the coast stays an open question, and is asked again within a round.

        Cards change hands meanwhile, so those who did declare are held to what they said.
        """
        state, public = play.state, play.state.public
        public.arrivals_due = public.after(1)
        for seat in self.heard if self.skipped else ():
            for who in public.arrivals:
                state.hands[seat].landed.setdefault(who, taints(state.hands[seat], who))
        report(play, news.PLAY_ON())


class CallTheCheck(InTurn):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        hint = _(
            "Every phone declares its side and characters, sealed. The app then says “play on”, "
            "or scores the game."
        )
        return [Prompt("check-end", _("Check for the end"), button=_("Ask the phones"), hint=hint)]

    def take(self, play: Play[State], answer: Answer) -> None:
        play.resume_at(Declare(called=True), self.resume)


def end_check(public: Public) -> Step[State]:
    """After a turn or a meltdown."""
    return Declare() if public.real_cards else endings.CheckTheEnd()
