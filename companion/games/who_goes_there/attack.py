"""The Host's Infection Attack."""

from collections.abc import Sequence

from companion.engine.fields import Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import Card
from companion.games.who_goes_there.state import Announcement, State
from companion.games.who_goes_there.tracker.limits import out_of_reach
from companion.games.who_goes_there.vulnerable import real_card_prompt, real_cards, receive


class Attack(Offer[State]):
    """Every living player has the same form, or having it would name the Host."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        living = state.public.living
        if seat not in living:
            return []
        barred = busy | out_of_reach(state.public, seat)
        others = seat_options((each for each in living if each != seat), barred)
        return [
            Prompt(
                "attack",
                _("Infection Attack"),
                (Pick("targets", _("Targets in your location"), others, 1, len(others)),),
                _("Announce the attack"),
                _(
                    "Every phone has this, but it works only for the Host. It costs 5 Actions and "
                    "a clean card for each target, and tells everyone that you are infected."
                ),
            )
        ]

    def take(self, play: Play[State], answer: Answer) -> None:
        assert answer.seat is not None
        targets = answer.numbers("targets")
        hand = play.state.hands[answer.seat]
        # One refusal for both reasons, so that a glimpse of it says nothing about the Host.
        if not hand.host or len(hand.cards) <= len(targets):
            raise Refusal(
                _(
                    "No attack, and nobody was told. It takes the contaminated card, "
                    "and a clean one for each target."
                )
            )
        play.announce(entries.Attacked(answer.seat, targets))
        public = play.state.public
        public.attacks.append(Announcement(answer.seat, targets, public.round))
        play.open(AttackDeal(answer.seat, targets))


class AttackDeal(Step[State], tag="attack-deal"):
    host: int
    targets: tuple[int, ...]

    def ask(self, state: State) -> Ask | None:
        return Ask((*self.targets, self.host)) if state.public.real_cards else None

    def call(self, state: State) -> Text:
        return _(
            "Infection Attack: %(host)s shuffles and fans the cards for %(targets)s.",
            host=names(self.host),
            targets=names(*self.targets),
        )

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        if seat == self.host:
            return [real_card_prompt(_("Infection Attack: keep the last card"))]
        return [real_card_prompt(_("Infection Attack: take one of the cards"))]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        hand = play.state.hands[self.host]
        # Everybody has seen the card, so it was not mistyped.
        hand.turned, hand.second_infection = True, None
        takers = (*self.targets, self.host)
        hand.cards.sort(key=lambda card: card is not Card.CONTAMINATED)
        fanned, hand.cards = hand.cards[: len(takers)], hand.cards[len(takers) :]
        if play.state.public.real_cards:
            dealt = [real_cards(answers)[seat] for seat in takers]
        else:
            dealt = play.chance.shuffled(fanned)
        for seat, card in zip(takers, dealt, strict=True):
            receive(play, seat, card, by=self.host, cause="infection-attack")
