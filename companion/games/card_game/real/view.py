"""What everybody may know of a game with real cards."""

import msgspec

from companion.engine.text import Text, names
from companion.engine.text import gettext_noop as _
from companion.games.card_game.cards import jokers
from companion.games.card_game.real.contradictions import contradictions
from companion.games.card_game.state import State, Verdict


class Debrief(msgspec.Struct):
    contradictions: tuple[Text, ...]
    unsealed: Text | None


class Referee(msgspec.Struct):
    fixes: bool
    jokers: int
    dealer: Text
    opening: Text
    dealing: bool
    deal: int
    check: int
    verdict: Verdict | None
    # Only once the game is over.
    debrief: Debrief | None


def referee(state: State) -> Referee:
    public, real, players = state.public, state.real_pack, len(state.hands)
    return Referee(
        public.fixes,
        jokers(players),
        _("%(who)s deals five cards each.", who=names(public.last_to_play)),
        _("%(who)s begins.", who=names((public.last_to_play + 1) % players)),
        real.dealing,
        real.deal,
        real.check,
        real.verdict,
        _debrief(state) if public.ending else None,
    )


def _debrief(state: State) -> Debrief:
    real = state.real_pack
    at_first = set(range(len(state.hands))) - {seal.seat for seal in real.seals if seal.check == 0}
    at_last = set(state.public.hidden) - {seal.seat for seal in real.unopened}
    unsealed = names(*sorted(at_first | at_last))
    guessed = _(
        "The first or last seal is missing for %(who)s. "
        "The record uses the nearest side known, or else “Human”.",
        who=unsealed,
    )
    words = tuple(each.words() for each in contradictions(state))
    return Debrief(words, guessed if unsealed.seats else None)
