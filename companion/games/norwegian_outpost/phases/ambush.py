"""The exposed Alien's secret placements, in the base and on the UFO."""

from collections.abc import Sequence

from companion.engine.chance import Chance
from companion.engine.fields import Field, Number, Option, Pick
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost.data import LABELS, SECTORS, Room, sector_name
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import deaths, npcs
from companion.games.norwegian_outpost.phases.exposure import strength_field
from companion.games.norwegian_outpost.state import State


def _least(place: str) -> int:
    """A place is a room, or the number of a sector."""
    return SECTORS[int(place)] if place.isdigit() else 1


class Ambush(Step[State], tag="ambush"):
    """The exposed Aliens are one team, so the first to answer places for all."""

    def ask(self, state: State) -> Ask | None:
        return Ask(tuple(state.public.exposed)) if state.public.exposed else None

    def call(self, state: State) -> Text:
        return _("The Alien places its Strength in secret.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public, total = state.public, state.public.strength
        fields = [Number(room, LABELS[room], 0, total, 0) for room in public.locations]
        if public.ufo:
            fields = [
                Number(str(sector), sector_name(sector), 0, total, 0, _prize(state, sector))
                for sector in range(len(SECTORS))
            ]
        title = _("Place up to %(total)s Strength", total=total)
        hint = _("Shield your phone. Any exposed Alien can send this for the team.")
        return [Prompt("ambush", title, tuple(fields), _("Place it"), hint, decisive=True)]

    def check(self, state: State, answer: Answer) -> None:
        placed, total = _placed(answer), state.public.strength
        if sum(placed.values()) > total:
            raise Refusal(_("That is more than your Strength of %(total)s.", total=total))
        if any(strength < _least(place) for place, strength in placed.items()):
            raise Refusal(_("A sector takes at least its value in Strength, or none."))

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers:
            play.state.ambush, play.state.public.ambush = _placed(answers[0]), {}
            play.announce(News(Event.AMBUSH_SET))


def _prize(state: State, sector: int) -> Text:
    value, token = SECTORS[sector], state.ufo.sectors[sector]
    if token:
        return _("needs %(value)s, holds a %(token)s", value=value, token=token)
    return _("needs %(value)s", value=value)


def _placed(answer: Answer) -> dict[str, int]:
    return {str(place): answer.number(place) for place in answer.values if answer.number(place)}


def scatter(prompt: Prompt, chance: Chance) -> Reply:
    """A legal placement at random, for a bot."""
    fields = [field for field in prompt.fields if isinstance(field, Number)]
    left, reply = fields[0].most, {}
    for field in chance.shuffled(fields):
        strength = chance.between(_least(field.name), left) if _least(field.name) <= left else 0
        reply[field.name], left = [str(strength)], left - strength
    return reply


def turn_up(play: Play[State]) -> None:
    state, public = play.state, play.state.public
    public.ambush, state.ambush = state.ambush if public.exposed else {}, {}
    event = Event.SECTOR_AMBUSH if public.ufo else Event.AMBUSH
    for place, strength in public.ambush.items():
        play.announce(News(event, thing=place, numbers=(strength,)))


class Strike(Step[State], tag="strike"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        turn_up(play)
        if play.state.public.ambush:
            play.then(Fight())


class Fight(Step[State], tag="fight"):
    def ask(self, state: State) -> Ask:
        return Ask()

    def offers(self, state: State) -> Sequence[deaths.Death]:
        return [deaths.Death()]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        public = state.public
        fields: list[Field] = []
        if caught := sorted(seat for room in public.attacks for seat in public.in_room(room)):
            fields.append(deaths.victims_field(caught))
        if prey := [
            Option(room, LABELS[room]) for room in public.npc_rooms if room in public.attacks
        ]:
            fields.append(Pick("npcs", _("NPCs lost"), tuple(prey), 0, len(prey)))
        title = _("What came of the Alien's attack?")
        hint = _("Settle fights and sabotage by the base rules. Enter 0 if the Alien is dead.")
        fields.append(strength_field(public, 0))
        return [Prompt("fight", title, tuple(fields), _("Go on"), hint, meant_for=public.leader)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        losses = deaths.losses(state.public, answer)
        return losses and _("%(losses)s This may end the game.", losses=losses)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        for room in answers[0].values.get("npcs", ()):
            npcs.lose(play, Room(room))
        if play.state.public.exposed:
            deaths.settle_fight(play, answers[0])
