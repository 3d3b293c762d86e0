"""A monster's turn and its attacks. On the app's map, prowling.py moves it first."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.actions.brawls import brawl
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.matrices import MATRICES, Blow, Form
from companion.games.outpost_31.components.terms import Condition
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import Question, report, roll
from companion.games.outpost_31.things import prowling
from companion.games.outpost_31.things.exposure import convert, spawn
from companion.games.outpost_31.words import name_of, named, options

INTO_THE_DUCTS = 3


class Stir(Step[State], tag="stir"):
    who: str

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        if self.who not in roster.monsters_about(public):
            return
        monster = public.monsters[self.who]
        if monster.stunned or roster.has(public, self.who, Condition.OUT):
            monster.stunned = False
            report(play, news.LOSES_TURN(self.who))
            return
        monster.turns += 1
        # Rolled whatever its pace, or the lack of a roll would hint at a secret form.
        die = roll(play)
        report(play, news.STIRS(self.who, die=die))
        play.then(*[prowling.Prowl(self.who, die)] * bool(public.board), Rampage(self.who, die))


def _attack_proposal(public: Public, who: str, prey: Sequence[str]) -> Text | None:
    claim = _("%(who)s attacks %(whom)s in the same area.", who=name_of(who), whom=named(prey))
    return proposals.lethal_hit(public, claim, prey)


class Rampage(Step[State], tag="rampage"):
    who: str
    die: int

    def ask(self, state: State) -> Ask | None:
        public = state.public
        if self.who not in roster.monsters_about(public):
            return None
        keeper = public.monsters[self.who].keeper
        if public.board and not (keeper.claimed and prowling.prey(public, self.who)):
            return None
        return Ask((keeper.seat,)) if keeper.claimed else Ask()

    def call(self, state: State) -> Text:
        seat = state.public.monsters[self.who].keeper.seat
        return _("%(seat)s moves %(who)s.", seat=names(seat), who=name_of(self.who))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, body = state.public, state.bodies[self.who]
        monster, matrix = public.monsters[self.who], MATRICES[body.form]
        offered = options(prowling.prey(public, self.who))
        title = _(
            "%(who)s moves (turn %(turn)s of its life)", who=name_of(self.who), turn=monster.turns
        )
        if monster.keeper.claimed:
            targets = Pick("targets", _("Whom it attacks"), offered, 0, len(offered))
            orders = prowling.orders(state, self.who, self.die)
            on_map = _("Name its targets. Its form says how many it may attack.")
            hint = on_map if public.board else _("Move it on the map, then name its targets.")
            turn = Prompt("rampage", title, (targets,), _("End its turn"), hint, orders)
            asked_anyway = not public.board or prowling.is_cornered(public, self.who)
            return [turn, self._puddle(public)] if asked_anyway else [turn]
        most = matrix.targets or len(offered)
        label = _(
            "It attacks up to %(most)s in its area: flamethrower men first, then other men, "
            "dogs and the helpless",
            most=most,
        )
        targets = Pick("targets", label, offered, 0, most)
        hint = _(
            "Areas that it may move: %(reach)s. %(strategy)s %(notes)s",
            reach=matrix.reach(self.die),
            strategy=matrix.strategy,
            notes=matrix.notes,
        )
        turn = Prompt("monster", title, (targets,), _("End its turn"), hint)
        return [turn, self._puddle(public)] if body.form is Form.PUDDLE else [turn]

    def _puddle(self, public: Public) -> Prompt:
        fates = (
            Option("ducts", _("It is cornered"), _("roll for the ducts")),
            Option("freeze", _("It is stuck outdoors"), _("it freezes")),
        )
        fate = Choice("fate", _("Instead"), fates[:1] if public.board else fates)
        return Prompt("puddle", _("For a Puddle only"), (fate,))

    def check(self, state: State, answer: Answer) -> None:
        form = state.bodies[self.who].form
        most = MATRICES[form].targets
        if answer.prompt == "puddle":
            allowed = form is Form.PUDDLE
        else:
            allowed = most is None or len(answer.values["targets"]) <= most
        if not allowed:
            raise Refusal(_("Its form does not allow that. Hold the panel to read it."))

    def proposal(self, state: State, answer: Answer) -> Text | None:
        """Only an unclaimed monster is the table's question, so its form is public."""
        if answer.prompt == "puddle":
            claim = _("%(who)s is stuck outdoors, and freezes.", who=name_of(self.who))
            freezes = answer.choice("fate") == "freeze"
            return proposals.death(state.public, claim, [self.who]) if freezes else None
        if MATRICES[state.bodies[self.who].form].blow in (Blow.KNOCKS_OUT, Blow.CLUTCHES):
            return None
        return _attack_proposal(state.public, self.who, answer.values["targets"])

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        public = play.state.public
        if not answers:
            self._by_itself(play)
            return
        [answer] = answers
        public.report.clear()
        if answer.prompt == "puddle":
            self._ooze(play, answer.choice("fate"))
            return
        prey = answer.values["targets"]
        unchecked = answer.prompt == "rampage" and not public.board
        if unchecked and _attack_proposal(public, self.who, prey):
            play.then(Pounce(self.who, self.die, prey))
        else:
            self.attack(play, prey)

    def _by_itself(self, play: Play[State]) -> None:
        state = play.state
        if self.who not in roster.monsters_about(state.public):
            return
        if prowling.takes_to_the_ducts(state, self.who):
            self._ooze(play, "ducts")
        else:
            self.attack(play, prowling.victims(state, self.who))

    def attack(self, play: Play[State], prey: Sequence[str]) -> None:
        state = play.state
        body = state.bodies[self.who]
        roster.meet(state.public, self.who, *prey)
        if not prey:
            report(play, news.NO_ATTACK(self.who))
        elif body.form is Form.PINCUSHION:
            self._burst(play, prey)
            return
        for who in prey:
            if brawl(play, self.who, who) > 0:
                self._land(play, who)
            else:
                report(play, news.FENDED_OFF(who))
        if body.form is Form.PEELER and body.strength > 1:
            body.strength -= 1
            spawn(play, self.who, Form.FINGER, state.public.monsters[self.who].keeper)

    def _ooze(self, play: Play[State], fate: str) -> None:
        if fate == "freeze":
            prowling.freeze(play, self.who)
        elif (die := roll(play)) <= INTO_THE_DUCTS:
            roster.vanish(play.state.public, self.who)
            report(play, news.DUCTS(self.who, die=die))
        else:
            report(play, news.NO_DUCTS(self.who, die=die))

    def _burst(self, play: Play[State], prey: Sequence[str]) -> None:
        public = play.state.public
        keeper = public.monsters[self.who].keeper
        dice = {who: roll(play) for who in prey}
        rolls = [news.Roll(who, die, die > CAST[who].strength) for who, die in dice.items()]
        spiked = [each.who for each in rolls if each.failed]
        report(play, news.BURST(spiked, self.who, rolls=rolls))
        for who in spiked:
            roster.drop_gear(play, who)
            roster.afflict(public, who, Condition.SPIKED, 1)
            public.characters[who].sire = keeper
        harm.erase(play, self.who)
        public.bred = True
        spawn(play, self.who, Form.GLOB, keeper, len(prey) - len(spiked))

    def _land(self, play: Play[State], who: str) -> None:
        public = play.state.public
        keeper, victim = public.monsters[self.who].keeper, public.characters[who]
        match MATRICES[play.state.bodies[self.who].form].blow:
            case Blow.ENGULFS if not victim.has(Condition.SHIELDED):
                report(play, news.ENGULFED(who))
                convert(play, who, keeper, Form.PUDDLE)
            case Blow.MAULS:
                if not victim.has(Condition.MUTATING):
                    roster.afflict(public, who, Condition.MUTATING, 1)
                    victim.sire = keeper
                report(play, news.MAULED(who))
            case Blow.KNOCKS_OUT:
                harm.knock_out(play, who)
            case Blow.CLUTCHES:
                harm.knock_out(play, who)
                roster.afflict(public, who, Condition.HELD)
                victim.held_by = self.who
                report(play, news.CLUTCHED(who))
            case _:
                harm.strike(play, self.who, who, None, deadly=True)


class Pounce(Question, tag="pounce"):
    """Its claimer names a monster's targets on his own phone, so the table checks its reach."""

    who: str
    die: int
    prey: tuple[str, ...]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        title = _("%(who)s attacks %(whom)s", who=name_of(self.who), whom=named(self.prey))
        ways = (Option("yes", _("Yes: roll")), Option("no", _("No: move it again")))
        answer = Choice("answer", _("Are they in the same area?"), ways, "yes")
        return [
            Prompt(
                "pounce", title, (answer,), meant_for=state.public.monsters[self.who].keeper.seat
            )
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        reaches = answer.choice("answer") == "yes"
        return _attack_proposal(state.public, self.who, self.prey) if reaches else None

    def answered(self, play: Play[State], answer: Answer) -> None:
        rampage = Rampage(self.who, self.die)
        if answer.choice("answer") == "yes":
            rampage.attack(play, self.prey)
        else:
            play.then(rampage)
