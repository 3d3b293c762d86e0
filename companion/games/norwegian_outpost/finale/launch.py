"""Departure Tokens, and paying for the launch with them."""

from collections.abc import Sequence
from itertools import combinations

from companion.engine.fields import Choice, Option
from companion.engine.position import Ask
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.norwegian_outpost import endings
from companion.games.norwegian_outpost.data import LAUNCH_CARDS_A_ROUND, LAUNCH_COSTS, SECTORS
from companion.games.norwegian_outpost.news import Event, News
from companion.games.norwegian_outpost.state import Ending, State, Ufo

KEEP = "keep"


def collect(play: Play[State], humans: Sequence[int], aliens: Sequence[int]) -> None:
    """Each side collects in these sectors, the Humans first."""
    state, ufo = play.state, play.state.ufo
    for sector in humans:
        if taken := _from_reserve(state, 1) or _from_sector(ufo, sector):
            ufo.human_tokens += taken
            play.announce(News(Event.HUMANS_TOOK, thing=str(sector), numbers=tuple(taken)))
        if ufo.spare < 0:
            endings.end(play, Ending.GROUNDED)
            return
    for sector in aliens:
        if taken := _from_sector(ufo, sector) + _from_reserve(state, SECTORS[sector]):
            ufo.alien_tokens += taken
            play.announce(News(Event.ALIENS_TOOK, thing=str(sector), numbers=tuple(taken)))


def _from_reserve(state: State, count: int) -> list[int]:
    taken, state.reserve = state.reserve[:count], state.reserve[count:]
    return taken


def _from_sector(ufo: Ufo, sector: int) -> list[int]:
    token, ufo.sectors[sector] = ufo.sectors[sector], 0
    return [token] if token else []


def ways_to_pay(tokens: Sequence[int], cost: int) -> list[tuple[int, ...]]:
    """Every handful that covers the cost with no needless token, the least wasteful first."""
    # No handful holds more of one value than it takes to cover the cost with that value alone.
    useful = [
        value
        for value in sorted(set(tokens), reverse=True)
        for _copy in range(min(tokens.count(value), -(-cost // value)))
    ]
    handfuls = {each for size in range(1, cost + 1) for each in combinations(useful, size)}
    enough = [each for each in handfuls if sum(each) - min(each) < cost <= sum(each)]
    return sorted(enough, key=lambda each: (sum(each), len(each), each))


class Pay(Step[State], tag="pay"):
    paid_this_round: int = 0

    def ask(self, state: State) -> Ask | None:
        can_pay = sum(state.ufo.alien_tokens) >= _next_cost(state.ufo)
        if can_pay and self.paid_this_round < LAUNCH_CARDS_A_ROUND:
            return Ask(tuple(state.public.exposed))
        return None

    def call(self, state: State) -> Text:
        return _("The Aliens may pay for a launch card.")

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        ufo, cost = state.ufo, _next_cost(state.ufo)
        ways = ways_to_pay(ufo.alien_tokens, cost)
        options = [
            Option("-".join(map(str, way)), " + ".join(map(str, way)), _waste(ufo, sum(way) - cost))
            for way in ways
        ]
        # A skipped Alien or a bot pays as cheaply as it can, unless that throws the game away.
        default = KEEP if _fatal(ufo, sum(ways[0]) - cost) else options[0].value
        field = Choice("tokens", _("Pay with"), (*options, Option(KEEP, _("Keep them"))), default)
        title = _("The next launch card costs %(cost)s", cost=cost)
        hint = _("Up to two cards a round, and no change is given.")
        return [Prompt("pay", title, (field,), hint=hint, decisive=True)]

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        if not answers:
            return
        ufo, choice = play.state.ufo, answers[0].choice("tokens")
        if choice == KEEP:
            play.announce(News(Event.SAVED_UP))
            return
        tokens = tuple(map(int, choice.split("-")))
        play.announce(News(Event.PAID, thing=str(_next_cost(ufo)), numbers=tokens))
        for token in tokens:
            ufo.alien_tokens.remove(token)
        ufo.payments.append(sum(tokens))
        if not ufo.owed:
            endings.end(play, Ending.LAUNCHED)
        elif ufo.spare < 0:
            endings.end(play, Ending.GROUNDED)
        else:
            play.then(Pay(self.paid_this_round + 1))


def _next_cost(ufo: Ufo) -> int:
    return LAUNCH_COSTS[len(ufo.payments)]


def _fatal(ufo: Ufo, lost: int) -> bool:
    """What is lost on the last card is never missed."""
    return lost > ufo.spare and ufo.owed > _next_cost(ufo)


def _waste(ufo: Ufo, lost: int) -> Text:
    if _fatal(ufo, lost):
        return _("%(lost)s lost, and the game with it", lost=lost)
    return _("%(lost)s lost", lost=lost) if lost else _("exact")
