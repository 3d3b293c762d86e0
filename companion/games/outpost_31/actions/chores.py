"""Deeds that hurt nobody: carrying, mending, breaking and waking."""

from companion.engine.fields import Field, Option, Pick
from companion.engine.prompts import Answer
from companion.engine.steps import Play
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.components.cast import CAST, MECHANICS, MEN
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.matrices import Form
from companion.games.outpost_31.components.places import PLACES
from companion.games.outpost_31.components.terms import VEHICLES, Condition, Machine
from companion.games.outpost_31.state import Lying, Public, State
from companion.games.outpost_31.table import report, roll
from companion.games.outpost_31.things.exposure import spawn
from companion.games.outpost_31.words import any_of, area_name, first_of, name_of, one_of

WAKES_ON = 5


def where_it_lies(item: Lying) -> Text:
    if item.place is not None:
        return PLACES[item.place]
    if item.area is not None:
        return area_name(item.area)
    return _("where %(who)s stood", who=name_of(item.left_by or ""))


def pick_up(play: Play[State], who: str, items: list[Lying]) -> None:
    public = play.state.public
    for item in items:
        public.lying.remove(item)
        public.characters[who].gear.append(item.gear)
    report(play, news.TOOK(who, what=[item.gear for item in items]))


def working(public: Public) -> list[Machine]:
    """What is here to be wrecked."""
    return [each for each in Machine if each not in (*public.wrecked, *public.rides_away)]


def wreck(play: Play[State], machine: Machine) -> None:
    play.state.public.wrecked.append(machine)
    report(play, news.WRECKED(what=machine))


class Chore(Deed):
    undoable = True


class PickUp(Chore):
    key = "pick-up"
    label = _("Pick up")
    hint = _("Equipment that lies where he stands.")

    def possible(self, public: Public, who: str) -> bool:
        return who in MEN

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        items = tuple(
            Option(str(number), name_of(item.gear), where_it_lies(item))
            for number, item in enumerate(public.lying)
        )
        return (Pick("items", _("What"), items, 1, len(items), ("0",) * (len(items) == 1)),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        pick_up(play, who, [play.state.public.lying[each] for each in answer.numbers("items")])


class Give(Chore):
    key = "give"
    label = _("Hand over")
    hint = _("It costs a pip of the die. The helpless can be relieved of what they carry.")

    def fit(self, public: Public, who: str) -> bool:
        return roster.is_present(public, who)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        others = [each for each in roster.present(public, MEN) if each != who]
        item = first_of("item", _("What"), public.characters[who].gear)
        return item, one_of("to", _("To"), others)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        characters, gear = play.state.public.characters, Gear(answer.choice("item"))
        characters[who].gear.remove(gear)
        characters[answer.choice("to")].gear.append(gear)
        report(play, news.GAVE(who, answer.choice("to"), what=gear))


class Extinguish(Chore):
    key = "extinguish"
    label = _("Put out a fire")
    hint = _("One burning area, next to him.")
    needs = (Gear.EXTINGUISHER,)

    def possible(self, public: Public, who: str) -> bool:
        return public.fires > 0

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.spend(play, who, Gear.EXTINGUISHER)
        play.state.public.fires -= 1
        play.state.public.damaged = True
        report(play, news.ON_FIRE(fires=play.state.public.fires))


class Cut(Chore):
    key = "cut"
    label = _("Cut ropes or tethers")
    hint = _("In his own area. A tether stays cut for good.")
    needs = (Gear.KNIFE,)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        tied = roster.present(public, roster.having(public, Condition.TIED))
        return (any_of("freed", _("Whom he frees"), tied),) if tied else ()

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        freed = answer.values.get("freed", ())
        report(play, news.CUT(who, freed))
        roster.spend(play, who, Gear.KNIFE)
        for each in freed:
            roster.relieve(play.state.public, each, Condition.TIED)


class Chop(Chore):
    key = "chop"
    label = _("Chop down doors")
    hint = _("Any in his own area, locked or barricaded.")
    needs = (Gear.AXE,)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        report(play, news.CHOPPED(who))
        roster.spend(play, who, Gear.AXE)


class WreckWithAxe(Chore):
    key = "wreck-with-axe"
    label = _("Sabotage with the axe")
    hint = _("A vehicle or the radio, in his own area.")
    needs = (Gear.AXE,)
    machines: tuple[Machine, ...] = (*VEHICLES, Machine.RADIO)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (one_of("machine", _("What"), [m for m in working(public) if m in self.machines]),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        wreck(play, Machine(answer.choice("machine")))
        roster.spend(play, who, self.needs[0])


class WreckWithPick(WreckWithAxe):
    key = "wreck-with-pick"
    label = _("Sabotage with the ice pick")
    hint = _("A vehicle in his own area.")
    needs = (Gear.ICE_PICK,)
    machines = VEHICLES


class Barricade(Chore):
    key = "barricade"
    label = _("Barricade a door")
    hint = _("One in his own area. It takes an axe or dynamite to open it.")
    needs = (Gear.TOOLS,)

    def possible(self, public: Public, who: str) -> bool:
        return public.turn > public.wasted_until

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        report(play, news.BARRICADED(who))
        roster.spend(play, who, Gear.TOOLS)


class Mend(Chore):
    key = "mend"
    label = _("Mend sabotage")
    hint = _("A wrecked machine in his own area. Spoiled blood is past mending.")
    needs = (Gear.TOOLS,)

    def possible(self, public: Public, who: str) -> bool:
        return who in MECHANICS and public.turn > public.wasted_until

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        return (one_of("machine", _("What"), public.wrecked),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        play.state.public.wrecked.remove(Machine(answer.choice("machine")))
        report(play, news.MENDED(who, what=answer.choice("machine")))
        roster.spend(play, who, Gear.TOOLS)


class Unlock(Chore):
    key = "unlock"
    label = _("Unlock")
    hint = _("The Store Room or the Rifle Cabinet. It stays open.")
    needs = (Gear.KEYS,)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        report(play, news.UNLOCKED(who))
        roster.wear(play, who, Gear.KEYS)


class DeIce(Chore):
    key = "de-ice"
    label = _("Thaw the helicopter")
    hint = _("At its helipad. This spends the flamethrower.")
    needs = (Gear.FLAMETHROWER,)

    def possible(self, public: Public, who: str) -> bool:
        return public.iced

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        play.state.public.iced = False
        report(play, news.DE_ICED(who))
        roster.spend(play, who, Gear.FLAMETHROWER)


class Alarm(Chore):
    key = "alarm"
    label = _("Pull the fire alarm")
    hint = _("He must see a monster or a fire. It wakes every sleeper.")

    def possible(self, public: Public, who: str) -> bool:
        cause = public.fires or roster.monsters_about(public)
        return who in MEN and bool(cause and roster.having(public, Condition.ASLEEP))

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.wake_everyone(play)


class Wake(Deed):
    key = "wake"
    label = _("Try to wake")
    hint = _("He wakes on a 5 or a 6.")
    limit = "wake"

    def fit(self, public: Public, who: str) -> bool:
        return roster.has(public, who, Condition.ASLEEP)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        die = roll(play)
        if die >= WAKES_ON:
            roster.relieve(play.state.public, who, Condition.ASLEEP)
        report(play, (news.WOKE if die >= WAKES_ON else news.SLEEPS_ON)(who, die=die))


class PullSpike(Deed):
    key = "pull-spike"
    label = _("Pull out a spike")
    hint = _("His own, or one in the same area. He must roll his Strength or less.")
    limit = "spike"

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        spiked = roster.present(public, roster.having(public, Condition.SPIKED))
        return (one_of("target", _("From"), spiked),)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        public, target, die = play.state.public, answer.choice("target"), roll(play)
        if die > CAST[who].strength:
            report(play, news.SPIKE_STUCK(who, target, die=die))
            return
        report(play, news.SPIKE_OUT(who, target, die=die))
        roster.relieve(public, target, Condition.SPIKED)
        sire = public.characters[target].sire
        assert sire is not None
        spawn(play, target, Form.GLOB, sire)


class Vanish(Chore):
    key = "vanish"
    label = _("Goes Missing")
    hint = _("The price of a die that could not be spent in full.")

    def fit(self, public: Public, who: str) -> bool:
        return roster.is_present(public, who)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        roster.send_missing(play, [who])


DEEDS = (
    *(Wake(), PullSpike(), PickUp(), Give(), Extinguish(), Alarm(), Cut(), Chop()),
    *(WreckWithAxe(), WreckWithPick(), Barricade(), Mend(), Unlock(), DeIce(), Vanish()),
)
