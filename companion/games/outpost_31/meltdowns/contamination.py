"""How the Things spread in a meltdown, and how Bestiality catches them at it."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.cards import Event
from companion.games.outpost_31.components.cast import SLED_DOGS
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.real_cards.laying import take_them_back, takes_cards
from companion.games.outpost_31.secrets import secrets
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import Question, report
from companion.games.outpost_31.things.exposure import expose
from companion.games.outpost_31.things.taint import (
    has_turned,
    holder,
    is_alive,
    is_monster,
    is_turned,
    withdraw_card,
)
from companion.games.outpost_31.turn.sealed import (
    own,
    real_prompt,
    sealed_prompt,
    stake_in,
    volunteers,
)
from companion.games.outpost_31.words import WHO_IS_ALONE, any_of, listed, name_of, named, options

TIE = "tie"


def spread(play: Play[State], cards: Sequence[str]) -> None:
    """Both cards share one question and one prompt. The Norwegian Dog needs no monster near."""
    anywhere = Event.NORWEGIAN_DOG in cards
    if anywhere:
        _replace_stray(play)
    play.then(WhoIsIsolated(anywhere))


def _replace_stray(play: Play[State]) -> None:
    state, public = play.state, play.state.public
    dogs = [who for who in roster.in_camp(public, SLED_DOGS) if is_alive(state, who)]
    if dogs and roster.has(public, public.strays[-1], Condition.DEAD):
        dog = play.chance.one_of(dogs)
        public.strays.append(dog)
        withdraw_card(play, dog)
        harm.turn_face_up(play, dog)
        roster.vanish(public, dog)
        report(play, news.NEW_STRAY(dog))


def _turnable(public: Public, among: Sequence[str]) -> list[str]:
    return [
        who
        for who in roster.in_camp(public, among)
        if who not in public.strays and not roster.has(public, who, Condition.SHIELDED)
    ]


def _title(anywhere: bool) -> Text:
    return name_of(Event.NORWEGIAN_DOG if anywhere else Event.CONTAMINATION)


class WhoIsIsolated(Question, tag="who-is-isolated"):
    """Asked about everybody, or the question would show whom a Thing holds."""

    anywhere: bool

    def from_map(self, state: State) -> Reply:
        public = state.public
        return {"isolated": survey.isolated(public, _turnable(public, roster.present(public)))}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        alone = any_of("isolated", WHO_IS_ALONE, _turnable(public, roster.present(public)))
        hint = _("The Things may turn their own characters who are isolated or Missing.")
        return [Prompt("isolated", _title(self.anywhere), (alone,), _("Next"), hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        isolated = answer.values["isolated"]
        report(play, news.ISOLATED(isolated))
        _ask_on(play, isolated, (), anywhere=self.anywhere)


def _ask_on(
    play: Play[State], isolated: tuple[str, ...], nearest: tuple[str, ...], *, anywhere: bool
) -> None:
    if anywhere or len(nearest) == len(isolated):
        play.then(Turning(isolated, nearest, anywhere))
    else:
        play.then(WhoIsNearest(isolated, nearest))


class WhoIsNearest(Question, tag="who-is-nearest"):
    isolated: tuple[str, ...]
    nearest: tuple[str, ...]

    def from_map(self, state: State) -> Reply:
        return {"nearest": [survey.nearest(state.public, self.isolated[len(self.nearest)]) or TIE]}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        who = self.isolated[len(self.nearest)]
        others = (*options(roster.targets(state.public, who)), Option(TIE, _("It is a tie")))
        label = _("Who is nearest to %(who)s?", who=name_of(who))
        nearest = Choice("nearest", label, others, TIE)
        # After the last, Undo would vanish as the first phone answered.
        more = len(self.nearest) + 1 < len(self.isolated)
        return [Prompt("nearest", _title(anywhere=False), (nearest,), undoable=more)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        _ask_on(play, self.isolated, (*self.nearest, answer.choice("nearest")), anywhere=False)


class Turning(Step[State], tag="turning"):
    isolated: tuple[str, ...]
    nearest: tuple[str, ...]
    anywhere: bool

    def _candidates(self, public: Public) -> list[str]:
        return [*self.isolated, *_turnable(public, roster.having(public, Condition.MISSING))]

    def ask(self, state: State) -> Ask | None:
        return Ask(state.public.seats) if self._candidates(state.public) else None

    def call(self, state: State) -> Text:
        return _("%(card)s: does a Thing turn anybody?", card=_title(self.anywhere))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        everyone = self._candidates(state.public)
        hint = _("Within reach: %(who)s. Nobody learns who was turned.", who=named(everyone))
        if state.public.real_cards:
            known = secrets(state, seat)
            return [
                real_prompt("real-turn", self.call(state), hint, _("Turn now"), everyone, known)
            ]
        mine = [who for who in own(state, seat, everyone) if who not in state.turned]
        stake = stake_in(state, seat, mine)
        return [sealed_prompt("turn", self.call(state), hint, _("Turn now"), everyone, stake)]

    def _has_source(self, state: State, who: str) -> bool:
        if who in self.isolated:
            near = [self.nearest[self.isolated.index(who)]]
        else:
            near = roster.having(state.public, Condition.MISSING)
        return any(
            each != who and is_turned(state, each) and is_alive(state, each) for each in near
        )

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if not answers:
            return
        state = play.state
        # All at once: somebody turned now is no source until the next time.
        tried = [
            (who, seat)
            for who, seat in volunteers(play, answers, self._candidates(state.public))
            if not has_turned(state, seat, who)
        ]
        turned = [(who, s) for who, s in tried if self.anywhere or self._has_source(state, who)]
        for who, seat in turned:
            state.turned.append(who)
            if state.public.real_cards:
                state.hands[seat].turned[who] = state.public.round
            play.tell(seat, news.YOU_TURNED(who))
            play.record(news.TURNED(who, seat=seat))
        for seat, answer in enumerate(answers):
            if state.hands[seat].things and answer.choice("answer") == "yes":
                his = [who for who, by in tried if by == seat]
                if failed := [who for who in his if (who, seat) not in turned]:
                    play.tell(seat, news.YOU_FAILED(failed))
                elif not his:
                    play.tell(seat, news.YOU_TURNED_NOBODY())
        report(play, news.TURNING_OVER())


def _in_words(pairs: Sequence[tuple[str, ...]]) -> Text:
    return listed(
        _("%(one)s with %(other)s", one=name_of(pair[0]), other=name_of(pair[-1])) for pair in pairs
    )


def look_for_pairs(play: Play[State], cards: Sequence[str]) -> None:
    public = play.state.public
    play.then(Pairs(tuple(survey.pairs(public)) if public.board else ()))


class Pairs(Question, tag="pairs"):
    """Every pair is named before any is looked at, so that no answer can follow a result."""

    pairs: tuple[tuple[str, ...], ...] = ()

    def from_map(self, state: State) -> Reply:
        return {"pair": [], "then": ["done"]}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        paired = [who for pair in self.pairs for who in pair]
        free = [who for who in roster.present(state.public) if who not in paired]
        hint = _("Name every two who share an area, with nobody else there or in sight.")
        ways = (
            Option("more", _("Add another pair")),
            Option("again", _("Start again"), enabled=bool(self.pairs)),
            Option("done", _("That is all: look")),
        )
        fields = (
            any_of("pair", _("Tick a pair, if there is one"), free, 0, 2),
            Choice("then", _("And then"), ways, "done"),
        )
        return [Prompt("pairs", name_of(Event.BESTIALITY), fields, hint=hint)]

    def _with(self, answer: Answer) -> tuple[tuple[str, ...], ...]:
        return tuple(filter(None, (*self.pairs, answer.values["pair"])))

    def check(self, state: State, answer: Answer) -> None:
        if len(answer.values["pair"]) == 1:
            raise Refusal(_("It takes two to make a pair."))

    def proposal(self, state: State, answer: Answer) -> Text | None:
        pairs = self._with(answer)
        if not pairs or answer.choice("then") != "done" or state.public.real_cards:
            return None
        return _(
            "Alone together, out of sight: %(pairs)s. A monster in a pair is shown to everybody.",
            pairs=_in_words(pairs),
        )

    def answered(self, play: Play[State], answer: Answer) -> None:
        pairs = self._with(answer)
        if answer.choice("then") == "again":
            play.then(Pairs())
        elif answer.choice("then") == "more":
            play.state.public.report += [news.PAIRED(pair) for pair in pairs]
            play.then(Pairs(pairs))
        elif pairs and play.state.public.real_cards:
            play.then(PairsLayCards(pairs))
        else:
            _catch(play, pairs, [who for pair in pairs for who in _at_it(play.state, pair)])


class PairsLayCards(Question, tag="pairs-lay-cards"):
    pairs: tuple[tuple[str, ...], ...]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hidden = [who for pair in self.pairs for who in pair if takes_cards(state.public, who)]
        hint = _(
            "For each pair in turn, everybody lays a card face down: %(pairs)s. A Thing-Player who "
            "holds just one of the two must lay that card, and all others lay their normal card.",
            pairs=_in_words(self.pairs),
        )
        shown = any_of("shown", _("Whose cards turned up?"), hidden)
        title = name_of(Event.BESTIALITY)
        return [Prompt("pairs-show", title, (shown,), _("Next"), hint, undoable=True)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        known = [who for pair in self.pairs for who in pair if not takes_cards(public, who)]
        shown = [*answer.values["shown"], *known]
        _catch(play, self.pairs, shown)
        if not shown:
            play.then(take_them_back())


def _at_it(state: State, pair: tuple[str, ...]) -> list[str]:
    """A Thing-Player who holds both has no cause to attack."""
    first, second = (holder(state, who) for who in pair)
    same_hand = first is not None and first == second
    return [] if same_hand else [who for who in pair if is_monster(state, who)]


def _catch(play: Play[State], pairs: Sequence[tuple[str, ...]], monsters: Sequence[str]) -> None:
    caught: dict[str, str] = {}
    for pair in pairs:
        shown = [who for who in pair if who in monsters]
        if len(shown) == 1:
            report(play, news.CAUGHT(shown, [who for who in pair if who not in shown]))
        else:
            report(play, (news.BOTH_CAUGHT if shown else news.PAIR_QUIET)(pair))
        caught |= {who: pair[1 - pair.index(who)] for who in shown}
    if caught:
        expose(play, caught)
