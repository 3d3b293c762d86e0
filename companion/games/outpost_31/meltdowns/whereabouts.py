"""Meltdown effects that move counters: home, to bed, to the Missing box and out of it."""

from collections.abc import Iterable, Sequence

from companion.engine.prompts import Answer, Prompt, Reply
from companion.engine.steps import Play
from companion.engine.text import gettext_noop as _
from companion.engine.text import names
from companion.games.outpost_31 import news, roster
from companion.games.outpost_31.actions import harm
from companion.games.outpost_31.board import marks, survey
from companion.games.outpost_31.board.geometry import QUARTERS, STATIONS
from companion.games.outpost_31.components.cards import CARDS, COMBINATIONS, WHERES, Combo, Event
from companion.games.outpost_31.components.cast import CAST
from companion.games.outpost_31.components.equipment import BOTTLES, Gear
from companion.games.outpost_31.components.terms import HELPLESS, Condition
from companion.games.outpost_31.state import Public, State
from companion.games.outpost_31.table import Notice, Question, move_counters, report
from companion.games.outpost_31.turn import face_down
from companion.games.outpost_31.words import WHO_IS_ALONE, any_of, name_of

LOCKED_IN = _("Somebody who is locked in stays where he is.")


def _recall(play: Play[State], called: Iterable[str]) -> list[str]:
    """Those who go back. A monster that had gone Missing comes back too."""
    public = play.state.public
    missing = roster.having(public, Condition.MISSING)
    about = [who for who in called if who in missing or roster.is_present(public, who)]
    stuck = [who for who in about if roster.has(public, who, *HELPLESS)]
    going = [who for who in about if who not in stuck]
    for who in going:
        harm.turn_face_up(play, who)
        roster.relieve(public, who, Condition.MISSING, Condition.ASLEEP)
    going = [who for who in going if not roster.has(public, who, Condition.DEAD)]
    if found := [who for who in going if who in missing]:
        report(play, news.FOUND_AGAIN(found))
    if public.board:
        for who in found:
            marks.put(public, who, STATIONS[who])
        stuck += marks.send(public, going, STATIONS)
    if stuck:
        report(play, news.STAYS_PUT(stuck))
    return [who for who in going if who not in stuck]


def routine(play: Play[State], cards: Sequence[str]) -> None:
    _recall(play, CAST)
    hint = _(
        "Put every counter on its station, as the roster shows it, and dogs in the Kennels. "
        "%(but)s",
        but=LOCKED_IN,
    )
    move_counters(play, name_of(Event.ROUTINE), hint)


def call_back(play: Play[State], cards: Sequence[str]) -> None:
    going = _recall(play, cards)
    for who in going:
        report(play, news.GOES_BACK(who, place=CAST[who].station))
    if going:
        move_counters(play, _("Back to their stations"), LOCKED_IN)


def wheres(play: Play[State], cards: Sequence[str]) -> None:
    if lost := roster.present(play.state.public, (who for card in cards for who in WHERES[card])):
        roster.send_missing(play, lost)
        move_counters(play, _("Where have they gone?"))


class Bedtime(Question, tag="bedtime"):
    after_routine: bool

    def _in_doubt(self, public: Public) -> list[str]:
        """Whoever this meltdown has sent home is at his station, or locked out of his bed too."""
        assert public.meltdown is not None
        home = CAST if self.after_routine else public.meltdown.cards
        return [who for who in roster.up_and_about(public) if who not in home]

    def needed(self, state: State) -> bool:
        return bool(self._in_doubt(state.public))

    def from_map(self, state: State) -> Reply:
        at = state.public.map.at
        return {"awake": [who for who in self._in_doubt(state.public) if at[who] == STATIONS[who]]}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        awake = any_of("awake", _("Who is at his own station?"), self._in_doubt(state.public))
        hint = _("The rest of these go to their quarters and sleep; dogs go to the Kennels.")
        return [Prompt("wait", name_of(Event.WAIT), (awake,), _("Send the rest to bed"), hint)]

    def answered(self, play: Play[State], answer: Answer) -> None:
        public, sleepers = play.state.public, []
        for who in self._in_doubt(public):
            if who in answer.values["awake"]:
                continue
            if roster.holds(public, who, Gear.LOVE_DOLL) and not roster.holds(
                public, who, *BOTTLES
            ):
                report(play, news.KEPT_AWAKE(who))
                roster.spend(play, who, Gear.LOVE_DOLL)
            else:
                roster.afflict(public, who, Condition.ASLEEP)
                sleepers.append(who)
        if public.board:
            marks.send(public, sleepers, QUARTERS)
        if sleepers:
            report(play, news.ASLEEP(sleepers))


class Solitude(Question, tag="solitude"):
    def needed(self, state: State) -> bool:
        return bool(roster.present(state.public))

    def from_map(self, state: State) -> Reply:
        return {"isolated": survey.isolated(state.public, roster.present(state.public))}

    def prompts(self, state: State, seat: int | None) -> Sequence[Prompt]:
        alone = any_of("isolated", WHO_IS_ALONE, roster.present(state.public))
        return [Prompt("solitude", name_of(Event.SOLITUDE), (alone,), _("They go Missing"))]

    def answered(self, play: Play[State], answer: Answer) -> None:
        roster.send_missing(play, answer.values["isolated"])


def _one_from_the_box(play: Play[State], cause: str) -> str | None:
    missing = roster.having(play.state.public, Condition.MISSING)
    box = [who for who in missing if who not in play.state.face_down.values()]
    if not box:
        report(play, news.NOBODY_MISSING(what=cause))
        return None
    return play.chance.one_of(box)


def humanity(play: Play[State], cards: Sequence[str]) -> None:
    if who := _one_from_the_box(play, Event.HUMANITY):
        roster.afflict(play.state.public, who, Condition.SHIELDED, 1)
        report(play, news.SHIELDED(who))
        hint = _("The app keeps track of how long he is safe.")
        move_counters(play, name_of(Event.HUMANITY), hint)


def _place(play: Play[State], cause: str) -> None:
    public = play.state.public
    who = _one_from_the_box(play, cause)
    if who is None:
        return
    placer, corpse = public.next_seat, cause == Combo.DEATH
    number = face_down.hand_to(play, placer, who, corpse=corpse)
    play.record(news.HIDDEN(who, what=cause))
    play.announce(news.FACE_DOWN(what=cause, seat=placer, number=number))
    hint = _(
        "%(effect)s %(seat)s: hold your secrets to see who, and put marker %(number)s %(where)s. "
        "Leave his counter in the Missing box until he is found.",
        number=number,
        effect=COMBINATIONS[Combo.DEATH].effect if corpse else CARDS[Event.SHAPE].effect,
        seat=names(placer),
        where=_("anywhere outdoors") if corpse else _("in an isolated area, or else an empty one"),
    )
    play.then(
        face_down.PlaceCounter(number, cause) if public.board else Notice(name_of(cause), hint)
    )


def death(play: Play[State], cards: Sequence[str]) -> None:
    _place(play, Combo.DEATH)


def shape(play: Play[State], cards: Sequence[str]) -> None:
    _place(play, Event.SHAPE)
