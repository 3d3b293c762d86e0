"""The table is the authority: putting the roster and the camp right."""

from collections.abc import Callable, Sequence

from companion.engine.fields import Choice, Field, Number, Option, Pick, seat_options
from companion.engine.prompts import Answer, Prompt
from companion.engine.steps import Offer, Play, Step
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.games.outpost_31 import news, proposals, roster
from companion.games.outpost_31.actions import fallen, harm
from companion.games.outpost_31.actions.deeds import Deed
from companion.games.outpost_31.components.cast import CAST, MEN
from companion.games.outpost_31.components.equipment import Gear
from companion.games.outpost_31.components.terms import Condition, Machine, Milestone, Ride
from companion.games.outpost_31.real_cards.testimony import (
    forget_arrivals,
    note_claim,
    take_back_claim,
)
from companion.games.outpost_31.state import Public, State, Weather
from companion.games.outpost_31.table import report
from companion.games.outpost_31.things.exposure import reopen_claim
from companion.games.outpost_31.words import any_of, name_of, named, options

TALLEST_PILE = 40
TIMED = (Condition.OUT, Condition.DRUGGED, Condition.AFRAID)
SETTABLE = (
    *(Condition.MISSING, Condition.ASLEEP, Condition.MAD, Condition.TIED),
    *(*TIMED, Condition.DEAD),
)
# Lifting one of these changes what the end of the game is judged by.
DECISIVE = (Condition.DEAD, Condition.MUTATING, Condition.SPIKED, Condition.LEAVING, Condition.SAFE)
FLAGS = {
    "iced": _("The helicopter is iced"),
    "blood_ruined": _("The blood is spoiled"),
    "damaged": _("The camp has had a fire or a demolition"),
}
WEATHERS = {
    Weather.CLEAR: _("Clear"),
    Weather.DUE: _("Blizzard at the next meltdown"),
    Weather.WARNED: _("Blizzard a round after the next meltdown"),
    Weather.COMING: _("Blizzard within a round"),
    Weather.BLIZZARD: _("Blizzard"),
}


def _ticked(pick: Pick, ticked: Sequence[str]) -> Pick:
    pick.default = tuple(option.value for option in pick.options if option.value in ticked)
    return pick


def _corrected(public: Public, who: str, wanted: Sequence[Condition]) -> news.News:
    if wanted:
        return news.CORRECTED(who, what=wanted)
    return (news.REVIVED if roster.has(public, who, Condition.DEAD) else news.CORRECTED_WELL)(who)


def _may_lie_face_down(public: Public, who: str) -> bool:
    return bool(public.counters) and roster.has(public, who, Condition.MISSING)


def _turning_over(who: str) -> Text:
    return _(
        "%(who)s is not Missing. If he is a face-down counter, it is turned over.", who=name_of(who)
    )


def _death_proposal(public: Public, who: str) -> Text | None:
    ends = proposals.death(public, _("%(who)s is dead.", who=name_of(who)), [who])
    if not ends and roster.has(public, who, Condition.LEAVING):
        return _no_longer(who, [Condition.LEAVING])
    return ends or (_turning_over(who) if _may_lie_face_down(public, who) else None)


def _no_longer(who: str, conditions: Sequence[Condition]) -> Text:
    return _(
        "%(who)s is not %(what)s after all. This could change who wins.",
        who=name_of(who),
        what=named(conditions),
    )


class Correct(Deed):
    key = "correct"
    label = _("Correct the roster")
    hint = _("For a mistake, or for what the app did not see. It goes in the log.")

    def fit(self, public: Public, who: str) -> bool:
        return who in public.characters and not roster.has(public, who, Condition.EXPOSED)

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        character = public.characters[who]
        now = list(character.conditions)
        fields: list[Field] = [
            _ticked(any_of("conditions", _("He is"), (*SETTABLE, *now)), now),
            Number("rounds", _("Rounds"), 1, 6, 1, _("if newly knocked out, drugged or afraid")),
        ]
        if character.gear:
            fields.append(any_of("spent", _("Discard equipment"), character.gear, folded=True))
        if public.spent and who in MEN:
            label = _("Give him what was used up this turn")
            fields.append(any_of("returned", label, public.spent, folded=True))
        if public.real_cards and character.has(Condition.MAD):
            claimer = () if character.master is None else (str(character.master),)
            players = seat_options(public.seats)
            fields.append(Pick("claimer", _("Claimed by"), players, 0, 1, claimer))
        return tuple(fields)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        before, wanted = public.characters[who].conditions, answer.values["conditions"]
        if Condition.DEAD in wanted:
            return None if Condition.DEAD in before else _death_proposal(public, who)
        if lifted := [each for each in DECISIVE if each in before and each not in wanted]:
            return _no_longer(who, lifted)
        if Condition.MISSING in wanted and Condition.LEAVING in before:
            return _no_longer(who, [Condition.LEAVING])
        if Condition.MISSING not in wanted and _may_lie_face_down(public, who):
            return _turning_over(who)
        if Condition.MAD in wanted and Condition.MAD not in before:
            return proposals.madness(public, _("%(who)s is mad.", who=name_of(who)), who)
        return None

    def can_be_undone(self, state: State, who: str) -> bool:
        """A madman's claim changes what the app has been told of a player's side."""
        claimable = state.public.real_cards and roster.has(state.public, who, Condition.MAD)
        return not claimable and not _may_lie_face_down(state.public, who)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        state, public = play.state, play.state.public
        before = set(public.characters[who].conditions)
        wanted = [Condition(each) for each in answer.values["conditions"]]
        for gear in answer.values.get("spent", ()):
            roster.spend(play, who, Gear(gear))
        for returned in map(Gear, answer.values.get("returned", ())):
            roster.unspend(state, who, returned)
            report(play, news.TOOK(who, what=returned))
        public.tried = [each for each in public.tried if not each.endswith(f" {who}")]
        report(play, _corrected(public, who, wanted))
        if "claimer" in answer.values:
            claimers = answer.numbers("claimer") if Condition.MAD in wanted else ()
            _change_claimer(play, who, next(iter(claimers), None))
        if Condition.DEAD in wanted:
            harm.remove(play, who)
            return
        if Condition.DEAD in before:
            fallen.revive(state, who)
        for condition in wanted:
            if condition not in before:
                rounds = answer.number("rounds") if condition in TIMED else None
                roster.afflict(public, who, condition, rounds)
        lifted = before - set(wanted)
        if lifted & {Condition.AWAY, Condition.LEAVING} or Condition.MISSING in wanted:
            roster.leave_journey(public, who)
        roster.relieve(public, who, *lifted)
        if Condition.MAD in lifted:
            public.characters[who].master = None
        if Condition.SAFE in lifted:
            forget_arrivals(state, who)
        if Condition.MISSING in lifted:
            harm.turn_face_up(play, who)


def _change_claimer(play: Play[State], madman: str, seat: int | None) -> None:
    character = play.state.public.characters[madman]
    if seat == character.master:
        return
    if character.master is not None:
        take_back_claim(play, character.master, madman)
    character.master = seat
    if seat is not None:
        note_claim(play, seat, madman)
        report(play, news.MADMAN_CLAIMED(madman, seat=seat))


class CorrectMonster(Deed):
    key = "correct-monster"
    label = _("Correct the roster")
    hint = Correct.hint

    def fit(self, public: Public, who: str) -> bool:
        return who in public.monsters

    def fields(self, public: Public, who: str) -> tuple[Field, ...]:
        fates = [Option("dead", _("It is dead"))]
        if roster.has(public, who, Condition.MISSING):
            fates.append(Option("back", _("It is back on the map")))
        if public.real_cards and who in CAST:
            note = _("it is claimed again, and takes a new form")
            fates.append(Option("claim", _("The claim was entered wrongly"), note))
        return (Choice("fate", _("In truth"), tuple(fates)),)

    def proposal(self, public: Public, who: str, answer: Answer) -> Text | None:
        if answer.choice("fate") == "claim":
            return _(
                "The claim of %(who)s was entered wrongly. It is claimed again, for a new form.",
                who=name_of(who),
            )
        if answer.choice("fate") == "dead":
            return _death_proposal(public, who)
        return _turning_over(who) if _may_lie_face_down(public, who) else None

    def can_be_undone(self, state: State, who: str) -> bool:
        return not state.public.real_cards and not _may_lie_face_down(state.public, who)

    def do(self, play: Play[State], who: str, answer: Answer) -> None:
        if answer.choice("fate") == "claim":
            report(play, news.CLAIM_REOPENED(who))
            reopen_claim(play, who)
            return
        dead = answer.choice("fate") == "dead"
        report(play, news.CORRECTED(who, what=Condition.DEAD) if dead else news.FOUND_AGAIN(who))
        if dead:
            harm.remove(play, who)
        else:
            harm.turn_face_up(play, who)
            roster.relieve(play.state.public, who, Condition.MISSING)


class ReviveMonster(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat not in (None, state.public.seat):
            return []
        who = Choice("who", _("Which"), options(fallen.monsters(state.public)))
        title, hint = _("A monster is not dead"), _("It comes back with the form that it had.")
        return [
            Prompt("revive", title, (who,), _("Bring it back"), hint, keeps_undo=True, aside=True)
        ]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        return _no_longer(answer.choice("who"), [Condition.DEAD])

    def take(self, play: Play[State], answer: Answer) -> None:
        play.state.public.report.clear()
        report(play, news.REVIVED(answer.choice("who")))
        fallen.revive(play.state, answer.choice("who"))


class CorrectCamp(Offer[State]):
    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        public = state.public
        if seat not in (None, public.seat):
            return []
        weathers = tuple(
            Option(key, label)
            for key, label in WEATHERS.items()
            if key is not Weather.COMING or key is public.weather
        )
        flags = tuple(Option(key, label) for key, label in FLAGS.items())
        raised = tuple(key for key in FLAGS if getattr(public, key))
        fields = (
            Choice("weather", _("Weather"), weathers, public.weather),
            _ticked(any_of("wrecked", _("Wrecked"), Machine), public.wrecked),
            _ticked(any_of("milestones", _("Milestones"), Milestone), public.milestones),
            Pick("flags", _("Also"), flags, 0, len(flags), raised),
        )
        title = _("Correct the camp")
        return [Prompt("correct-camp", title, fields, _("Correct"), undoable=True, aside=True)]

    def proposal(self, state: State, answer: Answer) -> Text | None:
        public, weather = state.public, Weather(answer.choice("weather"))
        flying = any(each.ride is Ride.HELICOPTER for each in public.journeys)
        if flying and weather not in (public.weather, Weather.CLEAR):
            claim = _(
                "The helicopter is in the air, and the weather is: %(weather)s.",
                weather=WEATHERS[weather],
            )
            return proposals.could_end(claim)
        mended = public.damaged and "damaged" not in answer.values["flags"]
        if mended and not proposals.a_monster_surely_lives(public):
            return proposals.could_end(_("The camp has had no fire and no demolition."))
        return None

    def take(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        public.weather = Weather(answer.choice("weather"))
        public.wrecked = list(map(Machine, answer.values["wrecked"]))
        public.milestones = list(map(Milestone, answer.values["milestones"]))
        for key in FLAGS:
            setattr(public, key, key in answer.values["flags"])
        play.announce(news.CAMP_CORRECTED())


class CorrectPile(Offer[State]):
    """With real cards. The question is asked afresh, because the count decides the meltdown."""

    def __init__(self, resume: Callable[[Public], Step[State]]) -> None:
        self.resume = resume

    def prompts(self, state: State, seat: int | None, busy: frozenset[int]) -> Sequence[Prompt]:
        if seat not in (None, state.public.seat):
            return []
        counted = state.public.middle
        middle = Number("middle", _("Cards in the middle"), 0, max(TALLEST_PILE, counted), counted)
        title = _("Correct the middle pile")
        return [Prompt("correct-pile", title, (middle,), _("Correct"), undoable=True, aside=True)]

    def take(self, play: Play[State], answer: Answer) -> None:
        public = play.state.public
        public.middle = answer.number("middle")
        play.announce(news.RECOUNTED(middle=public.middle))
        play.resume_at(self.resume(public))


DEEDS = (Correct(), CorrectMonster())
