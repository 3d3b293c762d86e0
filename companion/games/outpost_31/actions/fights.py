"""Attacks: fists, guns, flame, dynamite and the bulldozer."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Field, Number, Option
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.actions.brawls import brawl
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.board import marks, survey
from companion.games.outpost_31.components.cast import CAN_INJECT, CAST
from companion.games.outpost_31.components.equipment import ATTACK_BONUS, GUNS, Gear
from companion.games.outpost_31.components.terms import HELPLESS, UNAWARE, Condition, Machine
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import Question, report, roll
from companion.games.outpost_31.words import (
    any_of,
    first_of,
    indoors_field,
    name_of,
    named,
    options,
    victim_among,
)

FISTS = "fists"
LONGEST_RANGE = 5
BULLDOZER_REACH = 6
MOST_AREAS = 9


def weapon_field(weapons: Sequence[Gear]) -> Choice:
    offered = (*options(weapons), Option(FISTS, _("Bare hands")))
    return Choice("weapon", _("With"), offered, offered[0].value)


def fight(
    play: Play[State], who: str, target: str, weapon: Gear | None, *, away: bool = False
) -> None:
    margin = brawl(play, who, target, weapon)
    strikes_back = not roster.has(play.state.public, target, *HELPLESS)
    if margin > 0:
        harm.strike(play, who, target, weapon, deadly=weapon is not None)
    elif margin < 0 and weapon is None and strikes_back:
        harm.knock_out(play, who)
    else:
        report(play, news.STANDOFF())
        if margin < 0:
            play.then(ShootBack(target, who, away))


def shoot(
    play: Play[State], who: str, target: str, gun: Gear, distance: int, *, indoors: bool
) -> None:
    die = roll(play)
    roster.meet(play.state.public, who, target)
    hit = die > distance + GUNS[gun]
    report(play, (news.HIT if hit else news.MISSED)(who, target, range=distance, die=die))
    roster.spend(play, who, gun)
    if indoors:
        roster.wake_everyone(play)
    if hit and roster.holds(play.state.public, target, Gear.FLAMETHROWER):
        report(play, news.EXPLODES(target))
        play.then(Explosion(target, indoors))
    elif hit:
        harm.strike(play, who, target, gun, deadly=True)


def flame(play: Play[State], who: str, victims: Sequence[str], areas: int) -> None:
    roster.meet(play.state.public, who, *victims)
    roster.spend(play, who, Gear.FLAMETHROWER)
    harm.burn(play, victims)
    harm.set_fires(play, areas)


def attack_proposal(public: Public, claim: Text, target: str, weapon: str) -> Text | None:
    if weapon == FISTS:
        return proposals.contact(public, claim, [target])
    if weapon == Gear.FLAMETHROWER:
        return proposals.destruction(public, claim, [target])
    return proposals.lethal_hit(public, claim, [target])


class ShootBack(Question, tag="shoot-back"):
    who: str
    attacker: str
    # On the way to the coast, and so outdoors.
    away: bool

    def _arms(self, public: Public) -> list[Gear]:
        return roster.holds(public, self.who, *GUNS, Gear.FLAMETHROWER)

    def needed(self, state: State) -> bool:
        awake = not roster.has(state.public, self.who, *UNAWARE)
        return awake and bool(self._arms(state.public))

    def chooser(self, public: Public) -> int:
        return public.next_seat

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        arms = (*options(self._arms(state.public)), Option("none", _("Hold fire")))
        weapon = Choice("weapon", _("The next player decides"), arms, "none")
        title = _("%(who)s may shoot %(whom)s", who=name_of(self.who), whom=name_of(self.attacker))
        known = self.away or state.public.board
        return [Prompt("shoot-back", title, (weapon,) if known else (indoors_field(), weapon))]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if (weapon := answer.choice("weapon")) == "none":
            return None
        claim = _(
            "%(who)s fires back at %(whom)s.", who=name_of(self.who), whom=name_of(self.attacker)
        )
        return attack_proposal(state.public, claim, self.attacker, weapon)

    def answered(self, play: Play[State], answer: Answer) -> None:
        weapon, indoors = answer.choice("weapon"), answer.values.get("where") == ("indoors",)
        public = play.state.public
        if public.board and not self.away:
            indoors = survey.is_indoors(public, self.who)
            marks.ignite(public, [public.board.at[self.who]] * (weapon == Gear.FLAMETHROWER))
        if weapon == Gear.FLAMETHROWER:
            flame(play, self.who, [self.attacker], int(indoors))
        elif weapon != "none":
            shoot(play, self.who, self.attacker, Gear(weapon), 0, indoors=indoors)


class Explosion(Question, tag="explosion"):
    who: str
    # Where the shot came from, which is the likely answer.
    indoors: bool

    def _party(self, public: Public) -> list[str]:
        """Empty unless he is on a journey."""
        return next((e.travellers for e in public.journeys if self.who in e.travellers), [])

    def from_map(self, state: State) -> Reply:
        public = state.public
        if party := self._party(public):
            return {"victims": [who for who in party if who != self.who], "where": ["outdoors"]}
        where = "indoors" if survey.is_indoors(public, self.who) else "outdoors"
        return {"victims": survey.beside(public, self.who), "where": [where]}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        near = [who for who in self._party(public) or roster.targets(public) if who != self.who]
        return [
            Prompt(
                "explosion",
                _("The flamethrower explodes, with %(who)s", who=name_of(self.who)),
                (
                    any_of("victims", _("Who else is in that area?"), near),
                    indoors_field(indoors=self.indoors),
                ),
                _("Destroy the area"),
            )
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        victims = answer.values["victims"]
        claim = _("The explosion also kills: %(who)s.", who=named(victims))
        return proposals.death(state.public, claim, victims)

    def answered(self, play: Play[State], answer: Answer) -> None:
        public, victims = play.state.public, (self.who, *answer.values["victims"])
        if public.board and not self._party(public):
            marks.blast(public, public.board.at[self.who])
        harm.blow_up(play, victims, indoors=answer.choice("where") == "indoors")


class Attack(Deed):
    limit = "attack"

    def fit(self, public: Public, who: str) -> bool:
        return roster.can_fight(public, who) and roster.obeys(public, who)


class Assault(Attack):
    """Only a character who is being moved attacks, so a fight risks a meltdown."""

    def fit(self, public: Public, who: str) -> bool:
        return super().fit(public, who) and public.die is not None


def _at_close_quarters(who: str, target: str) -> Text:
    return _("%(who)s attacks %(whom)s in the same area.", who=name_of(who), whom=name_of(target))


class Brawl(Assault):
    key = "brawl"
    label = _("Brawl")
    hint = _("In the same area. A weapon kills and is spent; bare hands knock the loser out.")

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        target = victim_among(_("Against"), roster.targets(public, who))
        return target, weapon_field(roster.holds(public, who, *ATTACK_BONUS))

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        target = answer.choice("target")
        return attack_proposal(
            public, _at_close_quarters(who, target), target, answer.choice("weapon")
        )

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        weapon = answer.choice("weapon")
        fight(play, who, answer.choice("target"), None if weapon == FISTS else Gear(weapon))


class Finish(Assault):
    key = "finish"
    label = _("Kill the unconscious")
    hint = _("In the same area. Somebody who is knocked out cannot defend himself.")

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        out = [each for each in roster.targets(public) if roster.has(public, each, Condition.OUT)]
        return (victim_among(_("Whom"), out),)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        target = answer.choice("target")
        return proposals.lethal_hit(public, _at_close_quarters(who, target), [target])

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        play.announce(news.BRAWL_UNSEEN(who, answer.choice("target")))
        harm.strike(play, who, answer.choice("target"), None, deadly=True)


class Shoot(Assault):
    key = "shoot"
    label = _("Shoot")
    hint = _("In line of sight, which a blizzard blocks outdoors. A shot indoors wakes everyone.")
    needs = tuple(GUNS)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (
            victim_among(_("At"), roster.targets(public, who)),
            Number("range", _("Range"), 0, LONGEST_RANGE, 0, _("areas apart; 0 is the same area")),
            first_of("gun", _("With"), roster.holds(public, who, *GUNS)),
            indoors_field(),
        )

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        target = answer.choice("target")
        claim = _(
            "%(who)s has %(whom)s in sight at range %(range)s, and shoots.",
            who=name_of(who),
            whom=name_of(target),
            range=answer.number("range"),
        )
        return proposals.lethal_hit(public, claim, [target])

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        target, gun = answer.choice("target"), Gear(answer.choice("gun"))
        indoors = answer.choice("where") == "indoors"
        shoot(play, who, target, gun, answer.number("range"), indoors=indoors)


class Flame(Assault):
    key = "flame"
    label = _("Use the flamethrower")
    hint = _("Burns whoever you choose in this area and those next to it. No roll.")
    needs = (Gear.FLAMETHROWER,)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (
            any_of("victims", _("Who burns"), roster.targets(public, who), 1),
            Number("areas", _("Indoor areas hit"), 0, MOST_AREAS, 1, _("each catches fire")),
        )

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        victims = answer.values["victims"]
        claim = _(
            "%(who)s has a flamethrower within reach of %(whom)s, and uses it.",
            who=name_of(who),
            whom=named(victims),
        )
        return proposals.destruction(public, claim, victims)

    def can_be_undone(self, state: State, who: str) -> bool:
        return harm.burning_is_certain(state)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        flame(play, who, answer.values["victims"], answer.number("areas"))


class Dynamite(Assault):
    key = "dynamite"
    label = _("Throw dynamite")
    hint = _("Into the next area. It kills everything there, and starts a fire indoors.")
    needs = (Gear.DYNAMITE,)

    def possible(self, public: Public, who: str) -> bool:
        return public.sterilized

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        there = any_of("victims", _("Who is in that area?"), roster.targets(public, who))
        return there, indoors_field()

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        victims = answer.values["victims"]
        claim = _(
            "%(who)s throws dynamite into the next area, at %(whom)s.",
            who=name_of(who),
            whom=named(victims),
        )
        return proposals.death(public, claim, victims)

    def can_be_undone(self, state: State, who: str) -> bool:
        return True

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.spend(play, who, Gear.DYNAMITE)
        harm.blow_up(play, answer.values["victims"], indoors=answer.choice("where") == "indoors")


class Torch(Attack):
    key = "torch"
    label = _("Set a room on fire")
    hint = _("Monsters, sleepers and the helpless in it burn. Anyone else may walk out.")
    needs = (Gear.GASOLINE,)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (any_of("victims", _("Who is in that room?"), roster.trapped(public)),)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        victims = answer.values["victims"]
        claim = _(
            "%(who)s sets fire to a room with %(whom)s in it.",
            who=name_of(who),
            whom=named(victims),
        )
        return proposals.destruction(public, claim, victims)

    def can_be_undone(self, state: State, who: str) -> bool:
        return harm.burning_is_certain(state)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.spend(play, who, Gear.GASOLINE)
        harm.burn(play, answer.values["victims"])
        harm.set_fires(play, 1)


class BurnBody(Attack):
    key = "burn-body"
    label = _("Burn a body")
    hint = _("Outdoors: somebody dead, or too helpless to stop it.")
    needs = (Gear.GASOLINE,)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        dead = roster.having(public, Condition.DEAD)
        bodies = [each for each in roster.targets(public) if roster.has(public, each, *HELPLESS)]
        bodies += [each for each in dead if not public.characters[each].burned]
        return (victim_among(_("Whose"), bodies),)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        target = answer.choice("target")
        claim = _(
            "%(who)s is outdoors with %(whom)s, and burns him.",
            who=name_of(who),
            whom=name_of(target),
        )
        return proposals.destruction(public, claim, [target])

    def can_be_undone(self, state: State, who: str) -> bool:
        return harm.burning_is_certain(state)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.spend(play, who, Gear.GASOLINE)
        harm.burn(play, [answer.choice("target")])


class CaughtInFire(Deed):
    key = "caught-in-fire"
    label = _("Is caught in a fire")
    hint = _("For a monster, a sleeper or somebody helpless, in an area that the fire has reached.")

    def fit(self, public: Public, who: str) -> bool:
        return public.fires > 0 and who in roster.trapped(public)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        claim = _("The fire has reached %(who)s.", who=name_of(who))
        return proposals.destruction(public, claim, [who])

    def can_be_undone(self, state: State, who: str) -> bool:
        return harm.burning_is_certain(state)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        harm.burn(play, [who])


class Bulldoze(Attack):
    key = "bulldoze"
    label = _("Drive the bulldozer")
    hint = _("Up to six areas, apart from the die. It flattens each outer room that it enters.")
    needs = (Gear.BULLDOZER,)

    def possible(self, public: Public, who: str) -> bool:
        return Machine.BULLDOZER not in public.wrecked

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        others = roster.targets(public, who)
        outdoors = _("Run down outdoors, one to an area")
        return (
            Number("rooms", _("Rooms flattened"), 0, BULLDOZER_REACH, 0),
            any_of("indoors", _("Who is in those rooms?"), others, folded=True),
            any_of("outdoors", outdoors, others, 0, BULLDOZER_REACH, folded=True),
        )

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        victims = (*answer.values["indoors"], *answer.values["outdoors"])
        claim = _(
            "%(who)s drives the bulldozer at %(whom)s.", who=name_of(who), whom=named(victims)
        )
        return proposals.destruction(public, claim, victims)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        inside, outside = answer.values["indoors"], answer.values["outdoors"]
        if set(inside) & set(outside):
            raise Refusal(_("Nobody can be both indoors and outdoors."))
        play.state.public.damaged |= bool(answer.number("rooms") or inside)
        rolls = []
        for each in (*inside, *outside):
            die, strength = roll(play), harm.strength_of(play.state, each)
            rolls.append(news.Roll(each, die, die > strength * (1 if each in inside else 2)))
        caught = [each.who for each in rolls if each.failed]
        report(play, news.BULLDOZED(caught, who, rolls=rolls))
        for each in caught:
            harm.crush(play, each)

        if not play.state.public.old_rulings:
            roster.wear(play, who, Gear.BULLDOZER)


class Tie(Deed):
    key = "tie"
    label = _("Tie up")
    hint = _("Anyone in this room. It takes a knife to free them.")
    needs = (Gear.ROPE,)
    undoable = True

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        free = [e for e in roster.present(public) if not roster.has(public, e, Condition.TIED)]
        return (any_of("victims", _("Whom"), [each for each in free if each != who], 1),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        report(play, news.TIED(who, answer.values["victims"]))
        roster.spend(play, who, Gear.ROPE)
        for each in answer.values["victims"]:
            roster.afflict(play.state.public, each, Condition.TIED)


class Drug(Deed):
    key = "drug"
    label = _("Give morphine")
    hint = _("To anyone in this room. It lasts a die of rounds for each.")
    needs = (Gear.MORPHINE,)

    def possible(self, public: Public, who: str) -> bool:
        return who in CAN_INJECT

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (any_of("victims", _("To"), roster.present(public, CAST), 1),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.spend(play, who, Gear.MORPHINE)
        for each in answer.values["victims"]:
            rounds = roll(play)
            roster.afflict(play.state.public, each, Condition.DRUGGED, rounds)
            report(play, news.DRUGGED(who, each, rounds=rounds))


DEEDS = (
    *(Brawl(), Shoot(), Flame(), Dynamite(), Torch(), BurnBody(), Bulldoze()),
    *(Finish(), Tie(), Drug(), CaughtInFire()),
)
