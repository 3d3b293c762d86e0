"""When the game is over, and how each player fares."""

from collections.abc import Sequence

from companion.engine.fields import Option, Pick
from companion.engine.outcome import Allegiance, Outcome, Result, Side, Standing, by_side
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import roster
from companion.games.outpost_31.board import survey
from companion.games.outpost_31.components.cast import CAST, DOGS, MEN, PILOTS
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.terms import SEATS, SLED_TEAM, Condition, Ending, Ride
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import Question, says
from companion.games.outpost_31.things.taint import is_alive, is_monster
from companion.games.outpost_31.words import name_of, named, yes_or_no

HUMANS = Side("human", _("Human"), _("The humans win"))
THINGS = Side("thing", _("Thing"), _("The Things win"))
WINNERS = {
    Ending.CLEANSED: HUMANS,
    Ending.WARNED: HUMANS,
    Ending.OVERRUN: THINGS,
    Ending.MADNESS: THINGS,
    Ending.ESCAPE: THINGS,
}
EPILOGUES = {
    Ending.CLEANSED: _("The last monster is dead, and the survivors will see the spring."),
    Ending.WARNED: _("It is a stalemate in the snow, but the world has been warned."),
    Ending.STALEMATE: _("Neither side can finish it, and no warning got out."),
    Ending.OVERRUN: _("No man at the outpost is human any more."),
    Ending.MADNESS: _("Every living man is mad, and a monster walks among them."),
    Ending.ESCAPE: _("A monster has reached the coast."),
    Ending.ABANDONED: _("The table gave the game up as a draw."),
}
# Both snowmobiles, each under a name of its own.
_FLEET = {
    "helicopter": Ride.HELICOPTER,
    "tractor": Ride.TRACTOR,
    "dogsled": Ride.DOGSLED,
    "snowmobile-1": Ride.SNOWMOBILE,
    "snowmobile-2": Ride.SNOWMOBILE,
}


def end(play: Play[State], ending: Ending) -> None:
    state = play.state
    warned = ending is Ending.STALEMATE and (state.taped or state.public.radioed)
    state.public.ending = Ending.WARNED if warned else ending
    play.instead()


def _stranded(state: State) -> list[str]:
    """The living men who are not at the coast, or on their way there."""
    gone = (Condition.SAFE, Condition.LEAVING)
    return [w for w in MEN if is_alive(state, w) and not roster.has(state.public, w, *gone)]


def has_escaped(state: State) -> bool:
    return state.escaped or any(is_monster(state, who) for who in state.public.arrivals)


def reached(state: State) -> Ending | None:
    """Whether the survivors of a cleansed camp can live is for the table to say."""
    public = state.public
    figures = [who for who in dict.fromkeys((*CAST, *public.monsters)) if is_alive(state, who)]
    men = [who for who in figures if who in MEN and who not in public.monsters]
    humans = [who for who in men if not is_monster(state, who)]
    if has_escaped(state):
        return Ending.ESCAPE
    if any(is_monster(state, who) for who in figures):
        if not humans:
            return Ending.OVERRUN
        if all(roster.has(public, who, Condition.MAD) for who in men):
            return Ending.MADNESS
        away = all(roster.has(public, who, Condition.SAFE) for who in humans)
        return Ending.STALEMATE if away else None
    if any(roster.has(public, who, Condition.MUTATING, Condition.SPIKED) for who in figures):
        return None
    return Ending.CLEANSED if humans else Ending.STALEMATE


class CheckTheEnd(Step[State], tag="check-the-end"):
    """Only after a turn or a meltdown: that play goes on tells everyone that a monster lives."""

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        ending = reached(state)
        if ending is Ending.CLEANSED and state.public.may_be_ruined and _stranded(state):
            play.then(Aftermath())
        elif ending is not None:
            end(play, ending)


def _fleet(public: Public) -> list[str]:
    taken = [*public.gone, *(each.ride for each in public.journeys if each.goal is None)]
    left = []
    for key, ride in _FLEET.items():
        if ride in taken:
            taken.remove(ride)
        elif ride.value not in public.wrecked:
            left.append(key)
    return left


class Aftermath(Question, tag="aftermath"):
    def from_map(self, state: State) -> Reply:
        public = state.public
        frozen = public.iced and not roster.holder_of(public, Gear.FLAMETHROWER, _stranded(state))
        left = [key for key in _fleet(public) if key != Ride.HELICOPTER or not frozen]
        return {"vehicles": left, **says(survey.camp_stands(public))}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        fleet = _fleet(state.public)
        offered = tuple(Option(key, name_of(_FLEET[key])) for key in fleet)
        ready = tuple(key for key in fleet if key != Ride.HELICOPTER or not state.public.iced)
        label = _("Is any room of the main building still fit to live in?")
        return [
            Prompt(
                "aftermath",
                _("The last monster is dead"),
                (
                    Pick("vehicles", _("Vehicles left"), offered, 0, len(fleet), ready),
                    yes_or_no(label, _("Yes, the camp stands"), _("No, it has burned down")),
                ),
                hint=_("Count a vehicle only if it is whole, and can be thawed or fuelled."),
            )
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.choice("answer") == "yes":
            return _("A room of the main building is still fit to live in. The game ends.")
        if not answer.values["vehicles"]:
            return _("The camp has burned down, and no vehicle is left. The game ends.")
        left = named(_FLEET[key] for key in answer.values["vehicles"])
        return _("The camp has burned down. Vehicles left: %(left)s. The game ends.", left=left)

    def answered(self, play: Play[State], answer: Answer) -> None:
        state = play.state
        survivors = _stranded(state)
        dogs = [who for who in roster.in_camp(state.public, DOGS) if is_alive(state, who)]
        usable = {
            Ride.HELICOPTER: any(who in survivors for who in PILOTS),
            Ride.DOGSLED: len(dogs) >= SLED_TEAM,
        }
        rides = [_FLEET[key] for key in answer.values["vehicles"]]
        seats = sum(SEATS[ride] for ride in rides if usable.get(ride, True))
        saved = answer.choice("answer") == "yes" or seats >= len(survivors)
        end(play, Ending.CLEANSED if saved else Ending.STALEMATE)


def allegiances(state: State) -> list[Allegiance]:
    """No Thing turns human, so one who says that he is human was not dealt the card."""
    return [
        Allegiance(THINGS.key if hand.dealt_thing else HUMANS.key, THINGS.key)
        if hand.things
        else Allegiance(HUMANS.key, HUMANS.key)
        for hand in state.hands
    ]


def _has_survivor(state: State, seat: int) -> bool:
    public = state.public
    if public.real_cards and not (public.declared or state.hands[seat].declared):
        # The app has never been told his characters, and everybody is dealt some.
        return True
    monsters = public.monsters
    kept = [who for who, e in monsters.items() if e.keeper.claimed and e.keeper.seat == seat]
    return any(is_alive(state, who) for who in (*state.hands[seat].characters, *kept))


def outcome(state: State) -> Outcome | None:
    ending = state.public.ending
    return None if ending is None else _scored(state, WINNERS.get(ending), ending is Ending.WARNED)


def ended_early(state: State, verdict: str) -> Outcome:
    """A monster at the coast has won, whatever the table says."""
    if has_escaped(state):
        return _scored(state, THINGS)
    for side in (HUMANS, THINGS):
        if side.key == verdict:
            return _scored(state, side)
    return by_side(verdict, (HUMANS, THINGS), allegiances(state))


def _scored(state: State, winner: Side | None, warned: bool = False) -> Outcome:
    """A winner with no living character only draws, unless the world was warned."""

    def result(seat: int, side: str) -> Result:
        if winner is None:
            return Result.DRAW
        if side != winner.key:
            return Result.LOSS
        return Result.WIN if warned or _has_survivor(state, seat) else Result.DRAW

    standings = tuple(
        Standing(each.dealt, each.final, result(seat, each.final))
        for seat, each in enumerate(allegiances(state))
    )
    return Outcome(winner.victory if winner else _("Stalemate"), standings)
