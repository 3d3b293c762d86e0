"""Fights are settled on the real table. The app is told who was lost."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick, seat_options
from companion.engine.log import Infected
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings, exposure
from companion.games.norwegian_outpost.crew import leave_play
from companion.games.norwegian_outpost.data import Role
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import State


def assimilate(play: Play[State], seats: Sequence[int]) -> None:
    state, public = play.state, play.state.public
    play.announce(News(Event.ASSIMILATED, tuple(seats)))
    if public.ufo:
        public.ufo.assimilated += seats
    for seat in seats:
        member = public.crew[seat]
        if not public.rules.assimilated_join:
            member.dead = True
            continue
        member.joined = member.exposed = True
        if state.hands[seat].role is Role.HUMAN:
            play.record(Infected(seat, None, "assimilation", public.round))
    leave_play(play, seats)


def kill(play: Play[State], seats: Sequence[int]) -> None:
    state = play.state
    play.announce(News(Event.KILLED, tuple(seats)))
    for seat in seats:
        state.public.crew[seat].dead = True
    if not state.public.exposed:
        state.public.strength, state.public.ambush, state.ambush = 0, {}, {}
    leave_play(play, seats)


def victims_field(seats: Sequence[int]) -> Pick:
    return Pick("assimilated", _("Assimilated"), seat_options(seats), 0, len(seats))


def settle_fight(play: Play[State], answer: Answer) -> None:
    """An answer with `victims_field` and the Alien's new Strength."""
    public, strength = play.state.public, answer.number("strength")
    victims = answer.numbers("assimilated") if "assimilated" in answer.values else ()
    if victims:
        assimilate(play, victims)
    if strength != public.strength:
        exposure.set_strength(play, strength)
    if not strength:
        kill(play, public.exposed)
    endings.after_leaving(play, victims)


class Death(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if busy:
            return []
        who = Choice("who", _("Who"), seat_options(sorted(public.in_play + public.exposed)))
        ways = (
            Option("assimilated", _("Assimilated"), enabled=bool(public.exposed)),
            Option("killed", _("Killed")),
        )
        hint = _("No role is shown. If this was the last Human, the game ends.")
        prompts = [
            Prompt("death", _("Somebody is out"), (who, Choice("how", _("How"), ways)), hint=hint)
        ]
        if out := [seat for seat, each in enumerate(public.crew) if each.dead or each.joined]:
            field = Choice("who", _("Still in the game"), seat_options(out))
            prompts.append(Prompt("not-dead", _("Take back a death"), (field,), aside=True))
        return prompts

    def take(self, play: Play[State], answer: Answer) -> None:
        public, seat = play.state.public, answer.number("who")
        if answer.prompt == "not-dead":
            _bring_back(play, seat)
            return
        hidden = [seat] if seat in public.in_play else []
        if answer.choice("how") == "killed":
            kill(play, [seat])
        elif hidden:
            assimilate(play, hidden)
            exposure.ask_for_strength(play)
        else:
            raise Refusal(_("An exposed Alien can be killed, but not assimilated."))
        endings.after_leaving(play, hidden)


def _bring_back(play: Play[State], seat: int) -> None:
    state, public = play.state, play.state.public
    member = public.crew[seat]
    if member.dead:
        member.dead = False
    else:
        member.joined = member.exposed = False
    if public.ufo and seat in public.ufo.assimilated:
        public.ufo.assimilated.remove(seat)
    play.announce(News(Event.BACK_IN, (seat,)))
    # Nobody hides on the UFO.
    if public.ufo and not member.exposed and state.hands[seat].role is Role.ALIEN:
        member.exposed = True
        play.announce(News(Event.EXPOSED, (seat,)))
    if member.exposed:
        public.strength = max(1, public.strength)
        exposure.ask_for_strength(play)
    elif not public.exposed:
        public.strength, public.ambush, state.ambush = 0, {}, {}
        endings.after_leaving(play, [])
