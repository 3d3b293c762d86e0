"""The Blood Test shows a true status; the Host Test shows only cards."""

from collections.abc import Sequence
from enum import StrEnum

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.looks import Blood, Look, ShownCards
from companion.games.who_goes_there.pairs import (
    call_off,
    called_off,
    pair_of,
    partner_field,
    player_field,
)
from companion.games.who_goes_there.state import State

PARTNER_SHOWS = "host-partner"


class Method(StrEnum):
    BLOOD = "blood"
    HOST_BOTH = "host-both"
    HOST_ONE = "host-one"


class Examination(Step[State], tag="test"):
    """In a one-way Host Test the first player shows."""

    first: int
    second: int
    method: Method

    def ask(self, state: State) -> Ask:
        return Ask((self.first, self.second))

    def call(self, state: State) -> Text:
        pair = {"first": names(self.first), "second": names(self.second)}
        if self.method is Method.BLOOD:
            return _("Blood Test: %(first)s and %(second)s see each other's status.", **pair)
        if self.method is Method.HOST_BOTH:
            return _("Host Test: %(first)s and %(second)s see each other's cards.", **pair)
        return _("Host Test: %(second)s sees the cards of %(first)s.", **pair)

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        hint = _("Nothing is shown until you have both agreed.")
        return [
            Prompt("take-test", self.call(state), (), _("Take the test"), hint, keeps_undo=True),
            call_off(_("Call off the test")),
        ]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        if called_off(play, answers, self.call(state)):
            return
        play.close_undo()
        showings = [(self.first, self.second)]
        if self.method is not Method.HOST_ONE:
            showings.append((self.second, self.first))
        if self.method is Method.BLOOD:
            play.announce(entries.BloodTested(self.first, self.second))
        for tested, viewer in showings:
            hand = state.hands[tested]
            play.tell(viewer, entries.SawTest(state.public.round, tested))
            if self.method is Method.BLOOD:
                play.open(Look(viewer, Blood(tested, hand.status)))
            else:
                play.announce(entries.HostTested(tested, viewer))
                # Sorted, because the order of a hand would say which draw was which.
                play.open(Look(viewer, ShownCards(tested, tuple(sorted(hand.cards)))))


class OrderTest(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat in state.public.dead:
            return []
        living, on_screen = state.public.living, seat is None
        host_test = _("Host Test")
        methods = (
            Option(Method.BLOOD, _("Blood Test"), _("both see a true status")),
            Option(Method.HOST_BOTH, host_test, _("both show their cards")),
            Option(
                PARTNER_SHOWS, host_test, _("the second shows") if on_screen else _("they show me")
            ),
            Option(
                Method.HOST_ONE, host_test, _("the first shows") if on_screen else _("I show them")
            ),
        )
        fields = (
            *player_field(seat, _("Who plays the test?"), living, busy),
            partner_field(seat, _("With whom?"), living, busy),
            Choice("test", _("Which test?"), methods),
        )
        hint = _("The card says who can be tested. Both players confirm on their phones.")
        return [Prompt("test", _("Play a test"), fields, hint=hint, undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        player, partner = pair_of(answer)
        if answer.choice("test") == PARTNER_SHOWS:
            play.open(Examination(partner, player, Method.HOST_ONE))
        else:
            play.open(Examination(player, partner, Method(answer.choice("test"))))
