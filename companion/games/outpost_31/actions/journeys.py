"""Expeditions by helicopter, and every way to the coast."""

from collections.abc import Iterable

from companion.engine.fields import Field
from companion.engine.prompts import Answer
from companion.engine.refusal import Refusal
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.actions import fights, harm
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.actions.ideas import reach
from companion.games.outpost_31.components.cast import DOCTORS, DOGS, MEN, PILOTS, Who
from companion.games.outpost_31.components.equipment import ATTACK_BONUS, GUNS, Gear
from companion.games.outpost_31.components.terms import (
    SEATS,
    SLED_TEAM,
    Condition,
    Machine,
    Milestone,
    Ride,
)
from companion.games.outpost_31.real_cards.laying import takes_cards
from companion.games.outpost_31.state import Journey, Public, State, Weather
from companion.games.outpost_31.table import report
from companion.games.outpost_31.things.taint import is_monster
from companion.games.outpost_31.words import any_of, name_of, named, victim_among

ROUNDS_AWAY = 2
SMALLEST_PACK = 3
DIG_ESCORTS = (*PILOTS, Who.BENNINGS)


def set_out(
    play: Play[State], ride: Ride, travellers: Iterable[str], goal: Milestone | None = None
) -> None:
    public, aboard = play.state.public, list(travellers)
    for who in aboard:
        roster.relieve(public, who, Condition.MISSING, Condition.ASLEEP, Condition.HELD)
        roster.afflict(public, who, Condition.LEAVING if goal is None else Condition.AWAY)
    public.journeys.append(Journey(ride, aboard, public.after(ROUNDS_AWAY), goal))
    report(play, news.FLED(aboard, what=ride) if goal is None else news.FLEW(aboard, what=goal))


def arrive(play: Play[State], journey: Journey) -> None:
    state, public = play.state, play.state.public
    public.journeys.remove(journey)
    if journey.goal is not None:
        for who in journey.travellers:
            roster.relieve(public, who, Condition.AWAY)
        report(play, news.LANDED(journey.travellers))
        reach(play, journey.goal)
        return
    report(play, news.ARRIVED(journey.travellers))
    public.gone.append(journey.ride)
    for who in journey.travellers:
        unknown = takes_cards(public, who)
        growing = roster.has(public, who, Condition.MUTATING, Condition.SPIKED)
        if growing or (not unknown and is_monster(state, who)):
            state.escaped = True
            continue
        public.characters[who].conditions.clear()
        roster.afflict(public, who, Condition.SAFE)
        if unknown:
            public.arrivals.append(who)
            public.arrivals_due = public.turn


def crash(play: Play[State]) -> None:
    state, public = play.state, play.state.public
    for journey in [each for each in public.journeys if each.ride is Ride.HELICOPTER]:
        report(play, news.CRASHED())
        public.journeys.remove(journey)
        public.gone.append(Ride.HELICOPTER)
        for who in journey.travellers:
            if roster.holds(public, who, Gear.HELICOPTER):
                public.characters[who].gear.remove(Gear.HELICOPTER)
                state.removed.append(Gear.HELICOPTER)
            roster.lose_gear(state, who)
            harm.kill(play, who)


def run_as_a_pack(play: Play[State]) -> bool:
    public = play.state.public
    if _is_a_pack(public):
        for who in roster.in_camp(public, DOGS):
            harm.turn_face_up(play, who)
    if not _is_a_pack(public):
        report(play, news.NO_PACK())
        return False
    set_out(play, Ride.DOG_PACK, roster.in_camp(public, DOGS))
    return True


def _is_a_pack(public: Public) -> bool:
    dogs = roster.in_camp(public, DOGS)
    return public.strays[-1] in dogs and len(dogs) - 1 >= SMALLEST_PACK


def _has_a_driver(public: Public, journey: Journey) -> bool:
    able = [who for who in journey.travellers if not roster.has(public, who, Condition.OUT)]
    if journey.ride is Ride.DOG_PACK:
        return public.strays[-1] in able
    team = [who for who in journey.travellers if who in DOGS]
    if journey.ride is Ride.DOGSLED and len(team) < SLED_TEAM:
        return False
    drivers = {Ride.HELICOPTER: PILOTS, Ride.SAUCER: able}.get(journey.ride, MEN)
    return any(who in drivers for who in able)


def break_down(play: Play[State], journey: Journey) -> None:
    """The saucer is built once, so whatever stops it stops it for good."""
    public = play.state.public
    public.journeys.remove(journey)
    public.saucer_found |= journey.ride is Ride.SAUCER
    for who in journey.travellers:
        roster.relieve(public, who, Condition.AWAY, Condition.LEAVING)
        roster.vanish(public, who)
    if journey.travellers:
        report(play, news.STRANDED(journey.travellers))


def travel(play: Play[State]) -> None:
    public = play.state.public
    for journey in list(public.journeys):
        if not _has_a_driver(public, journey):
            break_down(play, journey)
        elif journey.due <= public.turn:
            arrive(play, journey)


def _may_leave(public: Public) -> bool:
    """Nobody sets out for the coast before the first meltdown."""
    return public.meltdowns > 0 or public.old_rulings


def passengers(public: Public, who: str, ride: Ride, among: Iterable[str] = MEN) -> Field:
    others = [each for each in roster.present(public, among) if each != who]
    return any_of("passengers", _("Who comes along"), others, 0, SEATS[ride] - 1)


def _party(driver: str, answer: Answer) -> tuple[str, ...]:
    return (driver, *answer.values["passengers"], *answer.values.get("team", ()))


def _escape_proposal(ride: Ride, party: Iterable[str]) -> Text:
    return _(
        "At the %(ride)s, and leaving for the coast: %(who)s. If a monster is among them, the "
        "Things win in two rounds.",
        ride=name_of(ride),
        who=named(party),
    )


class Flight(Deed):
    undoable = True

    def possible(self, public: Public, who: str) -> bool:
        grounded = public.iced or public.weather is Weather.BLIZZARD
        at_hand = roster.holder_of(public, Gear.HELICOPTER, roster.present(public, MEN))
        whole = Machine.HELICOPTER not in public.wrecked
        return who in PILOTS and at_hand is not None and whole and not grounded

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (passengers(public, who, Ride.HELICOPTER, public.characters),)

    def take_off(self, play: Play[State], crew: tuple[str, ...], goal: Milestone | None) -> None:
        """The card goes with the pilot, so that nobody left behind can fly it too."""
        public = play.state.public
        holder = roster.holder_of(public, Gear.HELICOPTER, MEN)
        assert holder is not None
        public.characters[holder].gear.remove(Gear.HELICOPTER)
        public.characters[crew[0]].gear.append(Gear.HELICOPTER)
        set_out(play, Ride.HELICOPTER, crew, goal)


class VisitCamp(Flight):
    key = "visit-camp"
    label = _("Fly to the Norwegian Camp")
    hint = _("With Blair or Copper aboard. It takes two rounds, and a blizzard brings them down.")

    def possible(self, public: Public, who: str) -> bool:
        return super().possible(public, who) and Milestone.CAMP not in public.milestones

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        crew = (who, *answer.values["passengers"])
        if not set(crew) & set(DOCTORS):
            raise Refusal(_("Blair or Copper must be aboard."))
        self.take_off(play, crew, Milestone.CAMP)


class VisitDig(Flight):
    key = "visit-dig"
    label = _("Fly to the Dig Site")
    hint = _("Norris, and two of Bennings, MacReady and Palmer. It takes two rounds.")

    def possible(self, public: Public, who: str) -> bool:
        next_up = Milestone.CAMP in public.milestones and Milestone.DIG not in public.milestones
        return super().possible(public, who) and next_up

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        crew = (who, *answer.values["passengers"])
        if Who.NORRIS not in crew or len(set(crew) & set(DIG_ESCORTS)) < 2:
            raise Refusal(_("It takes Norris, and two of Bennings, MacReady and Palmer."))
        self.take_off(play, crew, Milestone.DIG)


class Hop(Flight):
    key = "hop"
    label = _("Fly to another helipad")
    hint = _("Up to four counters go from one helipad to the other.")

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return ()

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        report(play, news.HOPPED(who))


class FlyAway(Flight):
    key = "escape-by-helicopter"
    label = _("Escape by helicopter")
    hint = _("From its helipad, two rounds to the coast. One monster aboard wins for the Things.")

    def possible(self, public: Public, who: str) -> bool:
        return _may_leave(public) and super().possible(public, who)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        return _escape_proposal(Ride.HELICOPTER, _party(who, answer))

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        self.take_off(play, _party(who, answer), None)


class Drive(Deed):
    ride: Ride
    undoable = True

    def burns_gasoline(self, public: Public) -> bool:
        return False

    def possible(self, public: Public, who: str) -> bool:
        fuelled = not self.burns_gasoline(public) or bool(roster.holds(public, who, Gear.GASOLINE))
        return fuelled and _may_leave(public)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (passengers(public, who, self.ride, public.characters),)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        return _escape_proposal(self.ride, _party(who, answer))

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        set_out(play, self.ride, _party(who, answer))
        if self.burns_gasoline(play.state.public):
            roster.spend(play, who, Gear.GASOLINE)


class Tractor(Drive):
    key = "escape-by-tractor"
    label = _("Escape by tractor")
    hint = _("From its spot, on his Gasoline. Two rounds to the coast; one monster aboard wins.")
    ride = Ride.TRACTOR

    def burns_gasoline(self, public: Public) -> bool:
        return not public.old_rulings

    def possible(self, public: Public, who: str) -> bool:
        at_hand = self.ride not in (*public.wrecked, *public.rides_away)
        return who in MEN and at_hand and super().possible(public, who)


class Snowmobile(Drive):
    key = "escape-by-snowmobile"
    label = _("Escape by snowmobile")
    hint = _("It burns his Gasoline. Two rounds to the coast; one monster aboard wins.")
    ride = Ride.SNOWMOBILE
    needs = (Gear.SNOWMOBILE,)

    def burns_gasoline(self, public: Public) -> bool:
        return True


class Dogsled(Drive):
    key = "escape-by-dogsled"
    label = _("Escape by dogsled")
    hint = _("Two rounds to the coast. One monster wins, even in harness.")
    ride = Ride.DOGSLED
    needs = (Gear.DOGSLED,)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        dogs = [each for each in DOGS if roster.can_act(public, each)]
        team = any_of("team", _("The six dogs that pull"), dogs, SLED_TEAM, SLED_TEAM)
        team.default = tuple(dogs[:SLED_TEAM])
        return passengers(public, who, self.ride), team


class Chase(fights.Assault):
    """It takes no card, or most escapes could not be answered."""

    key = "chase"
    label = _("Give chase from the Vehicle Shed")
    hint = _("On the camp’s spare snowmobile: one attack, at close range, on somebody escaping.")
    line = news.PURSUES

    def possible(self, public: Public, who: str) -> bool:
        return who in MEN and not public.old_rulings

    def catches(self, public: Public, journey: Journey) -> bool:
        return journey.ride is not Ride.HELICOPTER

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        quarry = [e for j in public.journeys if self.catches(public, j) for e in j.travellers]
        arms = roster.holds(public, who, Gear.FLAMETHROWER, *GUNS, *ATTACK_BONUS)
        return victim_among(_("Whom"), quarry), fights.weapon_field(arms)

    def claim(self, who: str, target: str) -> Text:
        return _(
            "%(who)s chases %(whom)s on a snowmobile, and attacks.",
            who=name_of(who),
            whom=name_of(target),
        )

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        target, weapon = answer.choice("target"), answer.choice("weapon")
        claim = self.claim(who, target)
        if self.needs:
            return fights.attack_proposal(public, claim, target, weapon)
        # Where he stands is then all that lets him stop a win, even with bare hands.
        return proposals.could_decide(claim)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        target, weapon = answer.choice("target"), answer.choice("weapon")
        report(play, self.line(who))
        if self.needs:
            roster.spend(play, who, Gear.GASOLINE)
        if weapon == Gear.FLAMETHROWER:
            fights.flame(play, who, [target], 0)
        elif weapon in GUNS:
            fights.shoot(play, who, target, Gear(weapon), 0, indoors=False)
        else:
            armed = None if weapon == fights.FISTS else Gear(weapon)
            fights.fight(play, who, target, armed, away=True)


class Pursue(Chase):
    key = "pursue"
    label = _("Give chase")
    hint = _("His Gasoline buys one attack, at close range, on somebody who is escaping.")
    needs = (Gear.SNOWMOBILE,)

    def possible(self, public: Public, who: str) -> bool:
        return bool(roster.holds(public, who, Gear.GASOLINE))


class RushHelicopter(Chase):
    key = "rush-helicopter"
    label = _("Rush the helicopter")
    hint = _("At its helipad, where it warms up for a round before it leaves for the coast.")
    line = news.RUSHES

    def catches(self, public: Public, journey: Journey) -> bool:
        leaving = journey.ride is Ride.HELICOPTER and journey.goal is None
        return leaving and public.after(1) <= journey.due

    def claim(self, who: str, target: str) -> Text:
        return _(
            "%(who)s is at the helipad, and attacks %(whom)s in the helicopter.",
            who=name_of(who),
            whom=name_of(target),
        )


DEEDS = (
    *(Pursue(), Chase(), RushHelicopter(), VisitCamp(), VisitDig(), Hop()),
    *(FlyAway(), Snowmobile(), Dogsled(), Tractor()),
)
