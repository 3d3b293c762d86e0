"""Every hidden player seals a side, and the app says redeal, play on, or who has won."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from companion.engine.fields import Choice, Option
from companion.engine.outcome import DRAW
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.card_game import endings, pack
from companion.games.card_game.entries import Deals
from companion.games.card_game.real import entries, sightings
from companion.games.card_game.state import Ending, Holding, State, Verdict

# After this many checks in a row with no seal at all, the table is offered a draw.
SILENT_CHECKS = 3

_NOTHING = _("Seal nothing")
# For a skipped player or a bot. Their last seal may be out of date, so it is not used again.
NO_SEAL = Prompt("no-seal", _NOTHING, button=_NOTHING, aside=True, fallback=True)
_CALL_OFF = _("Call off the check")
CALL_OFF = Prompt("call-off", _CALL_OFF, button=_CALL_OFF, aside=True)


def _seal(state: State, seat: int, title: Text, *, aside: bool = False) -> Prompt:
    notes = {
        Holding.HUMAN: _("a heart, and no joker"),
        Holding.INFECTED: _("a heart and a joker"),
        Holding.MONSTER: _("no heart"),
    }
    if state.real_pack.dealing:
        notes[Holding.MONSTER] = _("no heart, but a spade or a joker")
        notes[Holding.NEITHER] = _("only clubs and diamonds")
    options = tuple(Option(side, entries.SIDES[side], note) for side, note in notes.items())
    field = Choice("side", _("Shield your screen, and tap one"), options, secret=True)
    return Prompt("seal", title, (field,), secret=sightings.last_seal(state, seat), aside=aside)


def _missing(state: State) -> int:
    return len(state.public.hidden) - len(state.real_pack.unopened)


class NameTheDealer(Step[State], tag="name-the-dealer"):
    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        play.announce(Deals(play.state.public.last_to_play))


class Seal(Step[State], tag="seal"):
    """The dead and the revealed are not asked: everybody knows their sides."""

    # Called by a monster, with too few hidden to stand against it.
    showdown: bool = False

    def ask(self, state: State) -> Ask | None:
        hidden = tuple(state.public.hidden)
        return Ask(hidden, amendable=True) if hidden else None

    def call(self, state: State) -> Text:
        if state.real_pack.verdict is Verdict.REDEAL:
            return _("Redeal. Then seal the side of your new hand.")
        if state.real_pack.dealing:
            return _("Deal the cards, look at yours, and seal your side.")
        return _("Is the game over? The hidden players seal their sides.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        assert seat is not None
        if state.real_pack.verdict is Verdict.REDEAL:
            title = _("Redeal. What is your new hand?")
        elif state.real_pack.dealing:
            title = _("What were you dealt?")
        else:
            title = _("What are you now?")
        return [_seal(state, seat, title), NO_SEAL]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        sides = {
            answer.seat: Holding(answer.choice("side")) if answer.prompt == "seal" else None
            for answer in answers
            if answer.seat is not None
        }
        sightings.seal(play, sides)
        play.state.real_pack.verdict = None
        play.then(OpenSeals(self.showdown))


class ChangeSeal(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat is None or seat not in state.public.hidden:
            return []
        return [_seal(state, seat, _("Change my seal"), aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        assert answer.seat is not None
        sightings.seal(play, {answer.seat: Holding(answer.choice("side"))}, late=True)


class OpenSeals(Step[State], tag="open-seals"):
    """A tap of its own, or whoever sealed last could never take back a slip of the thumb."""

    showdown: bool = False

    def ask(self, state: State) -> Ask:
        return Ask()

    def offers(self, state: State) -> Sequence[Offer[State]]:
        return [ChangeSeal()]

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        opening = self._opening(state)
        return [opening] if state.real_pack.dealing else [opening, CALL_OFF]

    def _opening(self, state: State) -> Prompt:
        if self._silent(state):
            ways = (Option(Verdict.PLAY_ON, _("Play on")), Option(DRAW, _("End in a draw")))
            field = Choice("then", _("With no seals, the app cannot name a winner."), ways, DRAW)
            return Prompt("open-seals", _("Nobody is sealing"), (field,))
        button = _("Get the answer")
        if not state.public.hidden:
            return Prompt("open-seals", _("Nobody is left hidden"), button=button)
        title = _("A seal is missing") if _missing(state) else _("Everybody has answered")
        if self.showdown:
            hint = _("This ends the game. To change a seal first, open Table on that phone.")
        elif not _missing(state):
            hint = _("A wrong tap? Change your seal first, under Table on your phone.")
        elif state.real_pack.dealing:
            hint = _("Without it, a bad deal may pass. It can be given under Table on that phone.")
        else:
            hint = _("Without it, nobody can win. It can be given under Table on that phone.")
        return Prompt("open-seals", title, button=button, hint=hint)

    def _silent(self, state: State) -> bool:
        real = state.real_pack
        since = real.check - SILENT_CHECKS
        unheard = since >= 0 and all(seal.check <= since for seal in real.seals)
        return unheard and _missing(state) > 0 and not self.showdown

    def proposal(self, state: State, answer: Answer) -> Text | None:
        if answer.values.get("then") != (DRAW,):
            return None
        return _("Nobody is sealing a side. The game ends in a draw, and every secret is shown.")

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        real, [answer] = play.state.real_pack, answers
        if answer.prompt == CALL_OFF.key:
            play.announce(entries.CalledOff())
            sightings.revise(play, real.unopened, [])
            recall_verdict(play.state)
        elif answer.values.get("then") == (DRAW,):
            endings.end(play, Ending.UNSEALED)
        elif real.dealing and not _could_be_worth_playing(play.state):
            _say(play, Verdict.REDEAL)
            sightings.revise(play, real.unopened, [])
            real.deal += 1
            play.then(Seal())
        else:
            sightings.note_infections(play)
            if real.dealing or not self._ends(play):
                _say(play, Verdict.PLAY_ON)
                real.check, real.checked = real.check + 1, play.state.marks

    def _ends(self, play: Play[State]) -> bool:
        """With a seal missing the rest go unread, so that skipping a player probes nobody."""
        if not _missing(play.state) and endings.end_if_one_side_is_left(play):
            return True
        return self.showdown and endings.end_if_overrun(play)


def _could_be_worth_playing(state: State) -> bool:
    """Missing seals get the benefit of the doubt, so they alone never force a redeal."""
    sealed = [seal.side for seal in state.real_pack.unopened]
    guesses = combinations_with_replacement(Holding, _missing(state))
    return any(pack.worth_playing([*sealed, *guess]) for guess in guesses)


def recall_verdict(state: State) -> None:
    """The last "Play on" holds while the marks are what they were then."""
    real = state.real_pack
    real.verdict = Verdict.PLAY_ON if real.checked == state.marks else None


def _say(play: Play[State], verdict: Verdict) -> None:
    real = play.state.real_pack
    real.verdict = verdict
    play.announce(entries.SealsOpened(real.check, verdict, not _missing(play.state)))
