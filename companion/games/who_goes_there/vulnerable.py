"""Drawing Vulnerable cards, from the app's deck or the real one."""

from collections.abc import Collection, Sequence

from companion.engine.fields import Choice, Option, Pick, seat_options
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import DRAW_CAUSES, Card, DrawCause
from companion.games.who_goes_there.infection import exposed
from companion.games.who_goes_there.looks import Look, OwnCard
from companion.games.who_goes_there.state import Special, State
from companion.games.who_goes_there.tracker.wounds import strike

SPECIALS = {DrawCause.FOOD: Special.FOOD, DrawCause.SLEEP: Special.SLEEP}


def become_vulnerable(play: Play[State], seats: Collection[int], cause: DrawCause) -> None:
    """Set the cards aside at once, so that two draws open together cannot share the last one."""
    public = play.state.public
    in_order = tuple(seat for seat in public.living if seat in seats)
    drawers, struck = in_order[: public.cards_left], in_order[public.cards_left :]
    public.cards_left -= len(drawers)
    play.open(Draw(drawers, struck, cause))


def receive(play: Play[State], seat: int, card: Card, by: int | None, cause: str) -> None:
    state = play.state
    play.close_undo()
    play.record(entries.CardWas(seat, card))
    with exposed(play, seat, by, cause) as hand:
        hand.cards.append(card)
    play.tell(seat, entries.SawCard(state.public.round))
    if not state.public.real_cards:
        play.open(Look(seat, OwnCard(card)))


def real_card_prompt(title: Text) -> Prompt:
    faces = (Option(Card.CLEAN, _("Clean")), Option(Card.CONTAMINATED, _("Contaminated")))
    return Prompt(
        "real-card",
        title,
        (Choice("card", _("What does it show?"), faces, Card.CLEAN, secret=True),),
        hint=_("Only this phone is told. The two buttons change places each time."),
    )


def real_cards(answers: Sequence[Answer]) -> dict[int | None, Card]:
    return {answer.seat: Card(answer.choice("card")) for answer in answers}


class Draw(Step[State], tag="draw"):
    """Each drawer confirms on their own phone, so a mis-tap elsewhere deals nothing."""

    drawers: tuple[int, ...]
    struck: tuple[int, ...]
    cause: DrawCause

    def ask(self, state: State) -> Ask | None:
        return Ask(self.drawers) if self.drawers else None

    def call(self, state: State) -> Text:
        who, cause = names(*self.drawers), DRAW_CAUSES[self.cause]
        return _("A Vulnerable card for %(who)s (%(cause)s).", who=who, cause=cause)

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        cause = DRAW_CAUSES[self.cause]
        if state.public.real_cards:
            take = real_card_prompt(_("%(cause)s: draw from the real deck", cause=cause))
        else:
            title = _("%(cause)s: you are vulnerable", cause=cause)
            button, hint = _("Draw my card"), self.call(state)
            take = Prompt("take-card", title, button=button, hint=hint, keeps_undo=True)
        mistake = _("I should not be drawing")
        return [take, Prompt("decline-card", mistake, button=mistake, aside=True, keeps_undo=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        taken = [answer for answer in answers if answer.prompt != "decline-card"]
        drawing = {answer.seat for answer in taken}
        if taken or (self.struck and not self.drawers):
            # The Food or Sleep round that called for this can no longer be taken back.
            called_by = (state.public.round, SPECIALS.get(self.cause))
            state.public.harmless = [each for each in state.public.harmless if each != called_by]
        for seat in self.drawers:
            if seat in drawing:
                card = real_cards(taken)[seat] if state.public.real_cards else state.deck.pop(0)
                play.announce(entries.Drew(seat, self.cause))
                receive(play, seat, card, by=None, cause="vulnerable-card")
                if self.cause is DrawCause.THING_ATTACK:
                    strike(play, seat)
            else:
                state.public.cards_left += 1
                play.announce(entries.Declined(seat, self.cause))
        if len(taken) < len(self.drawers):
            # A declined card goes to the next in line.
            become_vulnerable(play, self.struck, self.cause)
            return
        for seat in self.struck:
            if seat not in state.public.dead:
                play.announce(entries.Struck(seat, self.cause))
                strike(play, seat)


class OrderDraw(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        living = state.public.living
        myself = (str(seat),) if seat in living else ()
        who = Pick("who", _("Who draws?"), seat_options(living, busy), 1, len(living), myself)
        causes = tuple(Option(cause, label) for cause, label in DRAW_CAUSES.items())
        if state.public.tracker:
            hint = _(
                "The tracker adds the Strike for a Thing Attack or an empty deck, and calls the "
                "draw itself when the Door breaks."
            )
        elif state.public.cards_left:
            hint = _("For a broken Door, tick everyone inside. Each confirms on their phone.")
        else:
            hint = _("The deck is empty, so each of them takes one Strike instead.")
        fields = (who, Choice("cause", _("Why?"), causes))
        return [Prompt("draw", _("Draw a Vulnerable card"), fields, hint=hint, undoable=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        become_vulnerable(play, answer.numbers("who"), DrawCause(answer.choice("cause")))


class ReenterCards(Offer[State]):
    """The way back from tapping the wrong real card. It is logged whatever was entered."""

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat is None or not state.public.real_cards or not state.cards_held(seat):
            return []
        hands = (Option(Card.CLEAN, _("All clean")), Option(Card.CONTAMINATED, _("Contaminated")))
        field = Choice("card", _("What do your real cards show?"), hands, secret=True)
        hint = _("For a wrong tap. The log says that you did this, but not what you entered.")
        return [Prompt("reenter-cards", _("Enter my cards again"), (field,), hint=hint, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        assert answer.seat is not None
        play.announce(entries.CardsReentered(answer.seat))
        # The deck has no contaminated card to give once an attack has shown it.
        attackers = [each.host for each in play.state.public.attacks if answer.seat in each.targets]
        by, cause = (attackers[-1], "infection-attack") if attackers else (None, "vulnerable-card")
        with exposed(play, answer.seat, by, cause) as hand:
            hand.cards = [Card(answer.choice("card")), *[Card.CLEAN] * (len(hand.cards) - 1)]
            play.record(entries.HandWas(answer.seat, hand.host))
