"""Leaving the base by Snow Cat or helicopter."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings
from companion.games.norwegian_outpost.calling_off import call_off, called_off
from companion.games.norwegian_outpost.data import LABELS, PARKED_IN, Role, Vehicle
from companion.games.norwegian_outpost.finale import ufo
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases.exposure import show
from companion.games.norwegian_outpost.set_up.crew import leave_play
from companion.games.norwegian_outpost.state import Ending, Public, Stage, State


class Escape(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if busy:
            return []
        # The base rulebook times the rescue, so the app takes it at any moment.
        acting = public.stage is Stage.ACTIONS
        vehicles = tuple(
            Option(
                each,
                LABELS[each],
                _("in Phase 4") if each in PARKED_IN and not acting else None,
                enabled=each in public.exits and (acting or each not in PARKED_IN),
            )
            for each in Vehicle
        )
        crew, me = seat_options(public.in_play), str(seat) if seat in public.in_play else None
        fields = (
            Choice("vehicle", _("Vehicle"), vehicles),
            Choice("driver", _("Who drives, or boards the rescue first"), crew, me),
            Pick("invited", _("Invited along"), crew, 0, len(crew)),
        )
        hint = _(
            "A base vehicle takes a Use card, Keys and no damage, and only those who are there. "
            "The rescue takes anyone, once it has landed."
        )
        return [Prompt("escape", _("Escape"), fields, _("Ask them to board"), hint, undoable=True)]

    def proposal(self, state: State, answer: Answer) -> Text:
        vehicle, driver, invited = _party(answer)
        who = names(driver, *invited)
        if vehicle in PARKED_IN:
            claim = _(
                "The %(vehicle)s is ready to leave with %(who)s.", vehicle=LABELS[vehicle], who=who
            )
        else:
            claim = _("The Rescue Helicopter has landed, and can take %(who)s.", who=who)
        if len(state.public.exits) == 1:
            return _(
                "%(claim)s All aboard show a role. It is the last way out, "
                "so play in the base ends.",
                claim=claim,
            )
        return _("%(claim)s All aboard show a role, and that may end the game.", claim=claim)

    def take(self, play: Play[State], answer: Answer) -> None:
        vehicle, driver, invited = _party(answer)
        if not play.state.public.rules.real_cards and vehicle in PARKED_IN:
            _check_rooms(play.state.public, vehicle, driver, invited)
        play.open(Boarding(vehicle, driver, invited))


def _party(answer: Answer) -> tuple[Vehicle, int, tuple[int, ...]]:
    driver = answer.number("driver")
    invited = tuple(seat for seat in answer.numbers("invited") if seat != driver)
    return Vehicle(answer.choice("vehicle")), driver, invited


def _check_rooms(public: Public, vehicle: Vehicle, driver: int, invited: Sequence[int]) -> None:
    room = public.crew[driver].room
    elsewhere = [seat for seat in invited if public.crew[seat].room != room]
    if absent := elsewhere if room in PARKED_IN[vehicle] else [driver]:
        raise Refusal(
            _(
                "Not at that vehicle: %(who)s. If the board differs, correct a room under Table.",
                who=names(*absent),
            )
        )


class Boarding(Step[State], tag="boarding"):
    vehicle: Vehicle
    driver: int
    invited: tuple[int, ...]

    def ask(self, state: State) -> Ask:
        return Ask(tuple(sorted((self.driver, *self.invited))))

    def call(self, state: State) -> Text:
        vehicle = LABELS[self.vehicle]
        return _("%(who)s is leaving by %(vehicle)s.", who=names(self.driver), vehicle=vehicle)

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        if seat != self.driver:
            options = (Option("board", _("Board")), Option("stay", _("Stay behind")))
            field = Choice("go", _("You are invited"), options, "stay")
            hint = _("Everyone aboard shows their role.")
            return [Prompt("board", self.call(state), (field,), hint=hint)]
        hint = _("Your role is shown to everyone.")
        if self.invited:
            hint = _(
                "Invited: %(who)s. You leave even if they stay. Everyone aboard shows their role.",
                who=names(*self.invited),
            )
        title = _("Leave by %(vehicle)s?", vehicle=LABELS[self.vehicle])
        return [Prompt("drive", title, (), _("Leave the base"), hint), call_off(_("Call it off"))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if called_off(play, answers):
            return
        staying = [each.seat for each in answers if each.values.get("go") == ("stay",)]
        if stayed := tuple(seat for seat in self.invited if seat in staying):
            play.announce(News(Event.STAYED, stayed))
        _depart(play, self.vehicle, sorted({self.driver, *self.invited} - set(stayed)))


def _depart(play: Play[State], vehicle: Vehicle, aboard: Sequence[int]) -> None:
    state, public = play.state, play.state.public
    public.exits.remove(vehicle)
    public.shown = []
    play.announce(News(Event.BOARDED, tuple(aboard), thing=vehicle))
    for seat in aboard:
        show(public, seat, state.hands[seat].role)
        play.announce(News(Event.ABOARD_IS, (seat,), thing=state.hands[seat].role))
    roles = {state.hands[seat].role for seat in aboard}
    if roles == {Role.HUMAN}:
        for seat in aboard:
            public.crew[seat].escaped = True
        play.announce(News(Event.ESCAPED, tuple(aboard)))
        leave_play(play, aboard)
        endings.after_leaving(play, aboard)
    elif vehicle is not Vehicle.SNOW_CAT:
        endings.end(play, Ending.ALIEN_FLEW)
    elif Role.HUMAN in roles:
        endings.end(play, Ending.ALIEN_RODE)
    else:
        ufo.begin(play)


class Weather(Offer[State]):
    """The rescue and frost tracks stay on the board. The app hears when one runs out."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        exits = state.public.exits
        if busy:
            return []
        hint = _("The Aliens win, if one is alive. This cannot be undone.")
        prompts = [Prompt("frozen", _("The base has frozen"), (), _("End the game"), hint)]
        if Vehicle.RESCUE_HELICOPTER in exits:
            last = len(exits) == 1
            title = _("The Rescue Helicopter has left")
            hint = _("It is the last way out, so the game ends.") if last else _("Nobody boarded.")
            left = Prompt("rescue-left", title, (), _("It is gone"), hint, undoable=not last)
            prompts.insert(0, left)
        elif state.public.rescue_missed:
            back = _("The Rescue Helicopter has not left after all")
            prompts.append(Prompt("rescue-back", back, button=back, undoable=True, aside=True))
        return prompts

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.prompt == "frozen":
            return _("The base has frozen. The game ends, and the Aliens win if one is alive.")
        if answer.prompt == "rescue-left" and len(state.public.exits) == 1:
            return _("The Rescue Helicopter has left. It was the last way out, so the game ends.")
        return None

    def take(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        if answer.prompt == "frozen":
            endings.end(play, Ending.FROZEN)
        elif answer.prompt == "rescue-back":
            public.exits.append(Vehicle.RESCUE_HELICOPTER)
            public.rescue_missed = False
            play.announce(News(Event.RESCUE_BACK))
        else:
            public.exits.remove(Vehicle.RESCUE_HELICOPTER)
            public.rescue_missed = True
            play.announce(News(Event.RESCUE_LEFT))
            endings.after_leaving(play, [])
