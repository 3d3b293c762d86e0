"""The moves that call for a Clicker: a trade, a Revive, and a card's order."""

from collections.abc import Sequence

from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there.clickers import Exchange, passes_due, revived
from companion.games.who_goes_there.data import Contact
from companion.games.who_goes_there.pairs import pair_of, partner_field, player_field
from companion.games.who_goes_there.state import State
from companion.games.who_goes_there.tracker import limits


def _holders(state: State) -> list[int]:
    return [seat for seat in state.public.living if state.cards_held(seat)]


class Trade(Offer[State]):
    """Offered only where a Clicker is due. Any other trade never touches a phone."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat in state.public.dead:
            return []
        living, holders = state.public.living, _holders(state)
        barred = busy | limits.cannot_meet(state.public, seat)
        if seat is None:
            rows = [
                ("trade-give", _("Give cards"), _("gives cards to"), holders, living),
                ("trade-swap", _("Swap cards"), _("swaps cards with"), holders, living),
            ]
        else:
            vulnerable = seat in holders
            rows = [
                ("trade-get", _("Get cards"), _("Get from"), [], holders),
                ("trade-give", _("Give cards"), _("Give to"), [], living if vulnerable else []),
                (
                    "trade-swap",
                    _("Swap cards"),
                    _("Swap with"),
                    [],
                    living if vulnerable else holders,
                ),
            ]
        return [
            Prompt(
                key,
                title,
                (
                    *player_field(seat, _("This holder of a Vulnerable card"), players, barred),
                    partner_field(seat, label, partners, barred),
                ),
                undoable=True,
            )
            for key, title, label, players, partners in rows
        ]

    def take(self, play: Play[State], answer: Answer) -> None:
        player, partner = pair_of(answer)
        limits.check_reach(play.state.public, player, partner)
        pairs = {
            "trade-get": [(partner, player)],
            "trade-give": [(player, partner)],
            "trade-swap": [(partner, player), (player, partner)],
        }[answer.prompt]
        play.open(Exchange(passes_due(play.state, pairs), Contact.TRADE))


class Revive(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat in state.public.dead:
            return []
        public, living = state.public, state.public.living
        no_helper = busy | limits.unconscious(public)
        no_patient = busy | limits.conscious(public) | limits.out_of_reach(public, seat)
        fields = (
            *player_field(seat, _("Who plays the First Aid?"), living, no_helper),
            partner_field(seat, _("Who is Revived?"), living, no_patient),
        )
        hint = _("A helper with a Vulnerable card passes their Clicker, and it cannot be dodged.")
        if public.tracker:
            hint = _(
                "%(clicker)s You must share a space. If their turn has gone by, mark its "
                "Frostbite first. The tracker takes off one Strike.",
                clicker=hint,
            )
        return [Prompt("revive", _("Revive a player"), fields, hint=hint, undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        pair = pair_of(answer)
        limits.check_reach(play.state.public, *pair)
        if passes := passes_due(play.state, [pair]):
            play.open(Exchange(passes, Contact.REVIVE))
        else:
            revived(play, *pair)


class OrderPass(Offer[State]):
    """For card texts, which the app does not have."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat is not None and not state.cards_held(seat):
            return []
        fields = (
            *player_field(seat, _("Who passes?"), _holders(state), busy),
            partner_field(seat, _("Who looks?"), state.public.living, busy),
        )
        hint = _("For when a card calls for it. It can infect, like any other pass.")
        return [Prompt("pass-clicker", _("Pass a Clicker"), fields, hint=hint, undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        play.open(Exchange(passes_due(play.state, [pair_of(answer)]), Contact.CARD))
