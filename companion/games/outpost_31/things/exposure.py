"""A monster comes into the open: who claims it, what it becomes and who is afraid."""

from collections.abc import Mapping, Sequence

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.board import marks, survey
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.matrices import MATRICES, PILE, Form, sheet
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.real_cards.testimony import take_back_claim
from companion.games.outpost_31.state import LASTING, Body, Keeper, Monster, Public, State
from companion.games.outpost_31.table import Question, report, roll
from companion.games.outpost_31.things import claims
from companion.games.outpost_31.things.taint import withdraw_card
from companion.games.outpost_31.words import OFFSPRING, any_of, name_of, named


def unmask(play: Play[State], who: str) -> None:
    """No rope or drug holds a monster, and it carries nothing."""
    roster.leave_journey(play.state.public, who)
    roster.drop_gear(play, who)
    character = play.state.public.characters[who]
    missing = character.has(Condition.MISSING)
    character.conditions = {Condition.EXPOSED: LASTING}
    character.master = character.sire = character.held_by = character.lost_at = None
    if missing:
        roster.afflict(play.state.public, who, Condition.MISSING)


def expose(play: Play[State], monsters: Mapping[str, str | None]) -> None:
    """Each with whoever is known to be looking on."""
    for who, onlooker in monsters.items():
        unmask(play, who)
        play.state.public.characters[who].onlooker = onlooker
    play.then(ClaimMonsters(tuple(monsters)))


def reopen_claim(play: Play[State], who: str) -> None:
    """With real cards. The wrong player has seen two matrices, so the pile is shuffled."""
    state = play.state
    keeper = state.public.monsters.pop(who).keeper
    if keeper.claimed:
        take_back_claim(play, keeper.seat, who)
    state.matrices = play.chance.shuffled([*state.matrices, state.bodies.pop(who).form])
    state.public.characters[who].onlooker = None
    play.then(ClaimMonsters((who,)))


def _hand_over_the_young(public: Public, keeper: Keeper) -> None:
    """A monster has young before it is claimed only if an earlier claim was corrected."""
    fallen = [each.monster for each in public.fallen.values() if each.monster]
    for monster in (*public.monsters.values(), *fallen):
        if monster.keeper.ancestor == keeper.ancestor:
            monster.keeper = keeper
    for character in public.characters.values():
        if character.sire and character.sire.ancestor == keeper.ancestor:
            character.sire = keeper


def _embody(play: Play[State], who: str, form: Form, keeper: Keeper) -> None:
    state = play.state
    state.public.monsters[who] = Monster(keeper)
    state.bodies[who] = Body(form, MATRICES[form].strength or CAST[who].strength)
    if keeper.claimed:
        play.record(news.PICKED_FORM(who, what=form))
        report(play, news.MUTATED_UNSEEN(who, seat=keeper.seat))
    else:
        report(play, news.MUTATED(who, what=form))


def _draw_form(play: Play[State]) -> Form:
    pile = play.state.matrices
    return pile.pop() if pile else play.chance.one_of(PILE)


def convert(play: Play[State], who: str, keeper: Keeper, form: Form | None = None) -> None:
    """A victim becomes offspring. His player loses the card, but not the side."""
    unmask(play, who)
    withdraw_card(play, who)
    play.state.public.bred = True
    marks.note_birth(play.state.public, who)
    _embody(play, who, form or _draw_form(play), keeper)
    play.then(Fear((who,)))


def spawn(
    play: Play[State], parent: str, form: Form, keeper: Keeper, count: int = 1
) -> tuple[str, ...]:
    public = play.state.public
    born = tuple(f"{OFFSPRING}{public.offspring + number + 1}" for number in range(count))
    if born:
        public.offspring += count
        public.bred = True
        marks.note_birth(public, parent)
        report(play, (news.SPAWNED if public.board else news.BORN)(born))
        for who in born:
            if public.board:
                marks.put(public, who, public.board.at[parent])
            _embody(play, who, form, keeper)
        play.then(Fear(born))
    return born


class ClaimMonsters(Step[State], tag="claim-monsters"):
    monsters: tuple[str, ...]

    def ask(self, state: State) -> Ask | None:
        return claims.ask(state.public)

    def call(self, state: State) -> Text:
        return _("Unmasked: %(who)s. Does a Thing-Player take control?", who=named(self.monsters))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hint = _(
            "The first in turn order who does is shown as a Thing-Player, and moves the monster."
        )
        return [claims.prompt(state, seat, self.call(state), hint, self.monsters)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        return _(
            "Everybody has been asked: %(claims)s. A form is then drawn from the matrices.",
            claims=claims.in_words(state.public, answer, self.monsters),
        )

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        steps = []
        for who in self.monsters:
            claimer = claims.claimer(play, answers, self.monsters, who)
            withdraw_card(play, who, to=claimer)
            if claimer is not None:
                report(play, news.MONSTER_CLAIMED(who, seat=claimer))
            steps.append(Mutate(who, claimer))
        play.then(*steps)


class Mutate(Step[State], tag="mutate"):
    """A claimer picks from the top two matrices, while the pile has two."""

    who: str
    claimer: int | None

    def ask(self, state: State) -> Ask | None:
        return None if self.claimer is None or len(state.matrices) < 2 else Ask((self.claimer,))

    def call(self, state: State) -> Text:
        assert self.claimer is not None
        return _(
            "%(seat)s picks a form for %(who)s.", seat=names(self.claimer), who=name_of(self.who)
        )

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        both = (Option("1", _("The first")), Option("2", _("The second")))
        return [
            Prompt(
                "matrix",
                _("Pick a form for %(who)s", who=name_of(self.who)),
                (Choice("matrix", _("Keep"), both, "1", secret=True),),
                hint=_("It stays your secret. The other goes back on top of the pile."),
                secret=[sheet(form) for form in state.matrices[:-3:-1]],
            )
        ]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        form = state.matrices.pop(-answers[0].number("matrix")) if answers else _draw_form(play)
        seat = state.public.seat if self.claimer is None else self.claimer
        keeper = Keeper(seat, self.claimer is not None, self.who)
        _hand_over_the_young(state.public, keeper)
        _embody(play, self.who, form, keeper)
        play.then(Fear((self.who,)))


class Fear(Question, tag="fear"):
    """Monsters that appear together are of one form, and are feared once."""

    monsters: tuple[str, ...]

    def _onlooker(self, public: Public) -> str | None:
        first = self.monsters[0]
        return public.characters[first].onlooker if first in CAST else None

    def needed(self, state: State) -> bool:
        public = state.public
        return self.monsters[0] in roster.monsters_about(public) and bool(roster.present(public))

    def from_map(self, state: State) -> Reply:
        near = survey.seen_by(state.public, self.monsters[0])
        return {"witnesses": [who for who in roster.present(state.public) if who in near]}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        about = roster.present(public)
        witnesses = any_of("witnesses", _("In its area or in sight"), about)
        if (onlooker := self._onlooker(public)) in about:
            witnesses.default = (str(onlooker),)
        title = _("Who sees %(who)s appear?", who=named(self.monsters))
        return [Prompt("fear", title, (witnesses,), _("Roll for fear"))]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        public, witnesses = state.public, answer.values["witnesses"]
        if set(witnesses) <= {self._onlooker(public)}:
            return None
        claim = _(
            "In sight of %(whom)s, and rolling for fear: %(who)s.",
            who=named(witnesses),
            whom=named(self.monsters),
        )
        return proposals.contact(public, claim, self.monsters)

    def answered(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        fear = MATRICES[play.state.bodies[self.monsters[0]].form].fear
        rolls = []
        for who in answer.values["witnesses"]:
            public.characters[who].saw_monster = True
            die = roll(play)
            rolls.append(news.Roll(who, die, die > CAST[who].strength + fear))
        afraid = [each.who for each in rolls if each.failed]
        for who in afraid:
            roster.afflict(public, who, Condition.AFRAID, 1)
        if rolls:
            report(play, news.FEAR(afraid, rolls=rolls))
