"""A meltdown: when it comes, the turning of its cards, and the order of its effects."""

from collections.abc import Callable, Collection, Sequence

from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Play, Step
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news
from companion.games.outpost_31.actions import ideas, journeys, mayday
from companion.games.outpost_31.components.cards import (
    CARDS,
    COMBINATIONS,
    WHERES,
    Combo,
    Event,
    Idea,
    combinations,
)
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.meltdowns import contamination, madness, supplies, whereabouts
from companion.games.outpost_31.real_cards.declarations import end_check
from companion.games.outpost_31.state import Meltdown, Public, State
from companion.games.outpost_31.table import FACES, Question, move_counters, report
from companion.games.outpost_31.turn import weather
from companion.games.outpost_31.turn.hands import is_void
from companion.games.outpost_31.words import name_of


def risk(public: Public, more: int = 0) -> int:
    """How many faces of the die would set it off."""
    return max(0, min(FACES, public.middle + more - public.players - 1))


def is_due(public: Public) -> bool:
    """Under the fixes, a pile that any roll would set off goes off without one."""
    if public.die is None:
        return public.fixes and risk(public) == FACES
    return public.die <= risk(public)


def begin(play: Play[State]) -> None:
    # Sorted first, so that not even a weak shuffle could show the order of play.
    play.state.middle.sort()
    start(play, play.chance.shuffled(play.state.middle))
    play.announce(news.MELTING())
    play.then(Reveal())


def start(play: Play[State], cards: list[str]) -> None:
    """With the middle pile, in the order in which it shows."""
    public = play.state.public
    public.meltdowns += 1
    public.middle, public.die, public.melted_in = 0, None, public.turn
    public.meltdown = Meltdown(cards)
    play.then(*map(Effect, ORDER), ClearAway(), end_check(public))


def _melting(state: State) -> Meltdown:
    assert state.public.meltdown is not None
    return state.public.meltdown


class Reveal(Question, tag="reveal"):
    """The cards stay on every screen until the table has read them."""

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        go = _("See what happens")
        return [Prompt("reveal", go, button=go)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        reveal(play)


def reveal(play: Play[State]) -> None:
    meltdown = _melting(play.state)
    meltdown.turning = False
    if meltdown.cards:
        play.announce(news.MELTDOWN(what=sorted(meltdown.cards, key=_by_name)))
    if formed := combinations(meltdown.cards):
        play.announce(news.COMBINED(what=formed))
    play.state.public.sterilized = False
    weather.meet_meltdown(play)


def _by_name(card: str) -> tuple[str, str]:
    return CARDS[card].name.message, card


Run = Callable[[Play[State], Sequence[str]], None]
Trigger = Callable[[Sequence[str]], list[str]]


def _any(*keys: str) -> Trigger:
    return _among(keys)


def _among(keys: Collection[str]) -> Trigger:
    return lambda cards: [card for card in cards if card in keys]


def _both(combo: Combo) -> Trigger:
    return lambda cards: list(COMBINATIONS[combo].cards) if combo in combinations(cards) else []


def _ask(step: Callable[[], Step[State]]) -> Run:
    return lambda play, _cards: play.then(step())


def _say(line: news.Line) -> Run:
    return lambda play, _cards: report(play, line())


def _waste_time(play: Play[State], cards: Sequence[str]) -> None:
    public, meltdown = play.state.public, _melting(play.state)
    public.wasted_until = public.after(1)
    report(play, news.WASTED())
    if played := [idea for idea in Idea if idea in meltdown.cards]:
        meltdown.cancelled = play.chance.one_of(played)
        report(play, news.IDEA_WASTED(what=meltdown.cancelled))


def _think(play: Play[State], cards: Sequence[str]) -> None:
    if cards[0] != _melting(play.state).cancelled:
        ideas.consider(play, Idea(cards[0]))


def _wait(play: Play[State], cards: Sequence[str]) -> None:
    play.then(whereabouts.Bedtime(Event.ROUTINE in _melting(play.state).cards))


def _dog_pack(play: Play[State], cards: Sequence[str]) -> None:
    if journeys.run_as_a_pack(play):
        hint = _("Take the dogs off the map. Only a chase by snowmobile can catch them now.")
        move_counters(play, name_of(Combo.DOG_PACK), hint)


def _sterilize(play: Play[State], cards: Sequence[str]) -> None:
    play.state.public.sterilized = True
    report(play, news.STERILIZED())


def _eternity(play: Play[State], cards: Sequence[str]) -> None:
    weather.forecast(play, warned=Event.WAIT in _melting(play.state).cards)


def _saucer(play: Play[State], cards: Sequence[str]) -> None:
    for card in cards:
        play.state.middle.remove(card)
    play.state.public.saucer_parts += len(cards)
    report(play, news.SAUCER_PARTS(parts=play.state.public.saucer_parts))


def _open_vents(play: Play[State], cards: Sequence[str]) -> None:
    play.state.public.entrances_until = play.state.public.after(1)
    report(play, news.ENTRANCES())


# Positions that players prepared count first, and the shield comes before the infection.
ORDER: dict[str, tuple[Trigger, Run]] = {
    "waste-of-time": (_any(Event.WASTE_OF_TIME), _waste_time),
    "equipment": (_any(*Gear), supplies.lay_out),
    **{idea.value: (_any(idea), _think) for idea in Idea},
    "tape": (_both(Combo.TAPE), _ask(mayday.Tape)),
    "radio": (_any(Event.HUMANITY), mayday.try_the_radio),
    "routine": (_any(Event.ROUTINE), whereabouts.routine),
    "characters": (_among(CAST), whereabouts.call_back),
    "wait": (_any(Event.WAIT), _wait),
    "solitude": (_any(Event.SOLITUDE), _ask(whereabouts.Solitude)),
    "wheres": (_among(WHERES), whereabouts.wheres),
    "humanity": (_any(Event.HUMANITY), whereabouts.humanity),
    "turning": (_any(Event.CONTAMINATION, Event.NORWEGIAN_DOG), contamination.spread),
    "death": (_both(Combo.DEATH), whereabouts.death),
    "shape": (_any(Event.SHAPE), whereabouts.shape),
    "bestiality": (_any(Event.BESTIALITY), contamination.look_for_pairs),
    "despair": (_any(Event.DESPAIR), _ask(madness.Despair)),
    "cabin-fever": (_both(Combo.CABIN_FEVER), _ask(madness.CabinFever)),
    "madmen": (_any(Event.DESPAIR), _ask(madness.ClaimMadmen)),
    "blood-sabotage": (_both(Combo.BLOOD_SABOTAGE), supplies.spoil_the_blood),
    "equipment-sabotage": (_both(Combo.EQUIPMENT_SABOTAGE), _ask(supplies.Sabotage)),
    "dog-pack": (_both(Combo.DOG_PACK), _dog_pack),
    "sterilization": (_any(Event.STERILIZATION), _sterilize),
    "eternity": (_any(Event.ETERNITY), _eternity),
    "saucer": (_any(Event.SAUCER), _saucer),
    "special-entrance": (_any(Event.SPECIAL_ENTRANCE), _open_vents),
    "underwear": (_any(Event.UNDERWEAR), _say(news.UNDERWEAR)),
}


class Effect(Step[State], tag="effect"):
    key: str

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        meltdown = _melting(play.state)
        trigger, run = ORDER[self.key]
        if cards := trigger(meltdown.cards):
            meltdown.spotlight = cards
            run(play, cards)


class ClearAway(Step[State], tag="clear-away"):
    """Placed equipment, ideas that took and saucer parts have left the pile by now."""

    def resolve(self, play: Play[State], answers: Sequence[Answer]) -> None:
        state = play.state
        weather.freeze_the_lost(play)
        if state.public.real_cards:
            _say_where_cards_go(play)
        for card in play.chance.shuffled(state.middle):
            (state.removed if is_void(state.public, card) else state.deck).insert(0, card)
        state.middle, state.public.meltdown = [], None


def _say_where_cards_go(play: Play[State]) -> None:
    state = play.state
    back = [card for card in state.middle if not is_void(state.public, card)]
    if out := [card for card in _melting(state).cards if card not in back]:
        report(play, news.KEEP_OUT(what=out))
    if back:
        report(play, news.PUT_BACK(what=back))
