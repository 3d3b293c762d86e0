"""The first phase of a turn: everybody moves at once."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.nechto import slots
from companion.games.nechto.data import OUTDOORS, PLACES, PLACES_RULED_OUT, Kit, Place
from companion.games.nechto.menus import STAY, for_moving
from companion.games.nechto.news import Event, News
from companion.games.nechto.phase import Phase
from companion.games.nechto.state import Item, Person, State
from companion.games.nechto.view import secrets

PLAN = Choice(
    "place",
    _("Where to"),
    (Option(STAY, _("Stay")), *(Option(place, name) for place, name in PLACES.items())),
    STAY,
)


class Move(Step[State], tag="move"):
    def ask(self, state: State) -> Ask | None:
        return Ask(tuple(state.living), amendable=True)

    def call(self, state: State) -> Text:
        return _("Turn %(turn)s: everybody moves.", turn=state.public.turn)

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        others = seat_options(each for each in state.living if each != seat)
        track = Pick(
            "track",
            _("If they leave, your Tracking card gives a clue to where they went."),
            others,
            0,
            1,
            folded=True,
        )
        return [
            Prompt(
                "move",
                _("Turn %(turn)s: where do you go?", turn=state.public.turn),
                (track, slots.DROP, PLAN),
                hint=_("Pick a room to go to. Everybody moves at once, in secret."),
                secret=secrets(state, seat),
                menu=for_moving(state, seat, track, slots.DROP),
            )
        ]

    def check(self, state: State, answer: Answer) -> None:
        assert answer.seat is not None
        person = state.people[answer.seat]
        slots.named(person, answer, "drop")
        has_card = person.carried(Kit.TRACKING)
        if any(not has_card or e not in state.at(person.place) for e in answer.numbers("track")):
            raise Refusal(slots.NOT_NOW)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        phase, state = Phase(play), play.state
        orders = {answer.seat: answer for answer in answers if answer.seat is not None}
        guesses = [play.chance.shuffled(Place) for _person in state.people]
        start = {seat: state.people[seat].place for seat in orders}
        goal = {
            seat: start[seat]
            if answer.choice("place") == STAY or state.is_paralysed(seat)
            else Place(answer.choice("place"))
            for seat, answer in orders.items()
        }
        for seat, answer in orders.items():
            if answer.skipped:
                phase.tell(seat, News(Event.TOO_LATE))
            slots.drop(phase, seat, _dropped(state.people[seat], answer))
            for quarry in answer.numbers("track"):
                if start[seat] is start[quarry] is not goal[quarry]:
                    _track(phase, seat, quarry, goal[quarry], guesses[seat])
            slots.drop(phase, seat, slots.excess(state.people[seat]))
            _watch(phase, seat, start, goal)
        for seat in orders:
            state.people[seat].place = goal[seat]
            if goal[seat] is not start[seat]:
                play.record(News(Event.WENT_TO, (seat,), places=(goal[seat],)))
        state.public.moving = False
        phase.deliver()


def _dropped(person: Person, answer: Answer) -> list[Item]:
    """The card that he tracks with is kept for that."""
    tracker = person.carried(Kit.TRACKING)[-1] if answer.values["track"] else None
    return [item for item in slots.named(person, answer, "drop") if item is not tracker]


def _watch(phase: Phase, seat: int, start: dict[int, Place], goal: dict[int, Place]) -> None:
    """He sees who leaves the place where he began, and, if he stays, who comes to it."""
    here = start[seat]
    leavers = [each for each in start if each != seat and start[each] is here is not goal[each]]
    seen = {
        Event.LEFT: [each for each in leavers if goal[each] not in OUTDOORS],
        Event.WENT_OUT: [each for each in leavers if goal[each] in OUTDOORS],
        Event.ARRIVED: [e for e in start if goal[seat] is here is goal[e] is not start[e]],
    }
    for event, who in seen.items():
        if who:
            phase.tell(seat, News(event, tuple(who), places=(here,)))


def _track(phase: Phase, seat: int, quarry: int, goal: Place, guesses: list[Place]) -> None:
    person = phase.people[seat]
    card = person.carried(Kit.TRACKING)[-1]
    person.items.remove(card)
    person.carded_at = phase.public.turn
    if goal in OUTDOORS:
        phase.tell(seat, News(Event.TRACKED_TO, (quarry,), places=(goal,)))
        return
    wrong = [each for each in guesses if each not in (person.place, goal)]
    named = wrong[: PLACES_RULED_OUT[card.level]]
    places = tuple(each for each in Place if each in named)
    phase.tell(seat, News(Event.TRACKED_AWAY, (quarry,), places=places))
