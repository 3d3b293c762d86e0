"""Fights are settled on the real table. The app is told who was lost."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option, Pick, seat_options
from companion.engine.log import Infected, InfectionRetracted
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings
from companion.games.norwegian_outpost.data import Role
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.phases import exposure
from companion.games.norwegian_outpost.set_up.crew import leave_play, return_to_play
from companion.games.norwegian_outpost.state import Public, State


def assimilate(play: Play[State], seats: Sequence[int]) -> None:
    state, public = play.state, play.state.public
    play.announce(News(Event.ASSIMILATED, tuple(seats)))
    if public.ufo:
        public.ufo.assimilated += seats
    for seat in seats:
        member = public.crew[seat]
        member.strength_before = public.strength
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
    leave_play(play, seats)


def victims_field(seats: Sequence[int]) -> Pick:
    return Pick("assimilated", _("Assimilated"), seat_options(seats), 0, len(seats))


def _victims(answer: Answer) -> tuple[int, ...]:
    return answer.numbers("assimilated") if "assimilated" in answer.values else ()


def losses(public: Public, answer: Answer) -> Text | None:
    """Whom an answer for `settle_fight` puts out of the game."""
    victims, alien_dies = names(*_victims(answer)), public.exposed and not answer.number("strength")
    if victims.seats and alien_dies:
        return _("The Alien has assimilated %(who)s, and has been killed.", who=victims)
    if victims.seats:
        return _("The Alien has assimilated %(who)s.", who=victims)
    return _("The exposed Alien has been killed.") if alien_dies else None


def settle_fight(play: Play[State], answer: Answer) -> None:
    """An answer with `victims_field` and the Alien's new Strength."""
    public, strength, victims = play.state.public, answer.number("strength"), _victims(answer)
    if victims:
        assimilate(play, victims)
    if not strength:
        kill(play, public.exposed)
    elif strength != public.strength:
        exposure.set_strength(play, strength)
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

    def proposal(self, state: State, answer: Answer) -> Text:
        public, seat = state.public, answer.number("who")
        who = names(seat)
        if answer.prompt == "not-dead":
            if public.ufo:
                return _(
                    "%(who)s was put out by mistake, and comes back. "
                    "On the UFO that shows their role, and may end the game.",
                    who=who,
                )
            return _("%(who)s was put out by mistake, and comes back into the game.", who=who)
        if answer.choice("how") == "assimilated":
            claim = _("The Alien has assimilated %(who)s.", who=who)
        else:
            claim = _("%(who)s has been killed.", who=who)
        if seat in public.in_play:
            return _("%(claim)s If no Human is left, the game ends.", claim=claim)
        if public.ufo and public.exposed == [seat]:
            return _("%(claim)s No Alien is left on the UFO, so the Humans win.", claim=claim)
        return _("%(claim)s That Alien is out of the game.", claim=claim)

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
    member, role = public.crew[seat], state.hands[seat].role
    play.announce(News(Event.BACK_IN, (seat,)))
    if member.dead:
        member.dead = False
    else:
        member.joined = member.exposed = False
        if role is Role.HUMAN:
            play.record(InfectionRetracted(seat))
    if not member.exposed:
        _undo_assimilation(play, seat)
        return_to_play(play, seat)
    # Nobody hides on the UFO.
    if public.ufo and not member.exposed and role is Role.ALIEN:
        member.exposed = True
        play.announce(News(Event.EXPOSED, (seat,)))
        leave_play(play, [seat])
        exposure.ask_for_strength(play)
    elif member.exposed and not public.strength:
        public.strength = 1
        exposure.ask_for_strength(play)
    elif not public.exposed:
        endings.after_leaving(play, [])


def _undo_assimilation(play: Play[State], seat: int) -> None:
    public = play.state.public
    member = public.crew[seat]
    if public.ufo and seat in public.ufo.assimilated:
        public.ufo.assimilated.remove(seat)
    before, member.strength_before = member.strength_before, None
    if before and before != public.strength and public.exposed:
        exposure.set_strength(play, before)
        # Not all of the change need have come from this victim, so the table has the last word.
        exposure.ask_for_strength(play)
