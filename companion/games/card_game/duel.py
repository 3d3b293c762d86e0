"""A monster's attack: spades against hearts, one card at a time and face up."""

from collections.abc import Sequence

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.refusal import Refusal
from companion.engine.steps import Play, Step
from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game import endings, entries, hands, pack
from companion.games.card_game.cards import Card, Suit, of_suit
from companion.games.card_game.choosing import NOT_THAT
from companion.games.card_game.secrets import secrets
from companion.games.card_game.state import Duel, State


def begin(play: Play[State], attacker: int, defender: int) -> None:
    play.state.public.duel = Duel(attacker, defender, [])
    _lay_spade(play)


def _duel(state: State) -> Duel:
    assert state.public.duel is not None
    return state.public.duel


def _lay(state: State, seat: int, suit: Suit) -> Card:
    """Ranks count for nothing here, so nobody is asked which card."""
    card = state.hands[seat].of(suit)[0]
    state.hands[seat].cards.remove(card)
    _duel(state).cards.append(card)
    state.public.last_to_play = seat
    return card


def _lay_spade(play: Play[State]) -> None:
    duel = _duel(play.state)
    card = _lay(play.state, duel.attacker, Suit.SPADE)
    play.announce(entries.Attacked(duel.defender, duel.attacker, card))
    play.then(Defend())


def _take_back(state: State) -> None:
    duel = _duel(state)
    state.hands[duel.attacker].cards += of_suit(Suit.SPADE, duel.cards)
    state.hands[duel.defender].cards += of_suit(Suit.HEART, duel.cards)
    state.public.duel = None


def _overcome(play: Play[State]) -> None:
    state, duel = play.state, _duel(play.state)
    victim = state.hands[duel.defender]
    gift, *spades = of_suit(Suit.SPADE, duel.cards)
    pack.discard(state, of_suit(Suit.HEART, duel.cards))
    state.hands[duel.attacker].cards += spades
    victim.cards.append(gift)
    victim.monster = state.public.places[duel.defender].revealed = True
    state.public.duel, state.public.quiet_turns = None, 0
    play.announce(entries.Overcome(duel.defender))
    hands.infect(play, duel.defender, "attack", by=duel.attacker)
    endings.end_if_one_side_is_left(play)


class Defend(Step[State], tag="defend"):
    """The defender has no choice, and taps the same button whatever is about to come out."""

    def ask(self, state: State) -> Ask:
        return Ask((_duel(state).defender,))

    def call(self, state: State) -> Text:
        return _("%(who)s must answer the spade.", who=names(_duel(state).defender))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        duel = _duel(state)
        title = _("%(by)s attacks you", by=names(duel.attacker))
        hint = _("If you have a heart, it is played. If not, you are revealed as a monster.")
        return [Prompt("defend", title, button=_("Defend yourself"), hint=hint)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state, seat = play.state, _duel(play.state).defender
        if state.hands[seat].monster:
            state.public.places[seat].revealed = True
            _take_back(state)
            play.announce(entries.Unmasked(seat))
        elif state.hands[seat].of(Suit.HEART):
            play.announce(entries.Parried(seat, _lay(state, seat, Suit.HEART)))
            play.then(PressOn())
        else:
            _overcome(play)


class PressOn(Step[State], tag="press-on"):
    """Asked of an attacker with no spade left too, who can then seem to have stopped early."""

    def ask(self, state: State) -> Ask:
        return Ask((_duel(state).attacker,))

    def call(self, state: State) -> Text:
        return _("%(who)s may play another spade.", who=names(_duel(state).attacker))

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        duel = _duel(state)
        options = (Option("yes", _("Another spade")), Option("no", _("Stop")))
        title = _("%(who)s blocked it with a heart. Attack again?", who=names(duel.defender))
        field = Choice("answer", _("Your answer"), options, "no")
        return [Prompt("press-on", title, (field,), secret=secrets(state, duel.attacker))]

    def check(self, state: State, answer: Answer) -> None:
        spades = state.hands[_duel(state).attacker].of(Suit.SPADE)
        if answer.choice("answer") == "yes" and not spades:
            raise Refusal(NOT_THAT)

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if answers[0].choice("answer") == "yes":
            _lay_spade(play)
        else:
            play.announce(entries.Repelled(_duel(play.state).defender))
            _take_back(play.state)
