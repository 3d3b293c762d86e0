"""The scenes, and what matters in the log."""

from collections.abc import Iterator, Sequence

from companion.engine.log import Entry
from companion.engine.show import stock
from companion.engine.show.director import Director, Moment, TurningPoint
from companion.engine.show.scenes import Act, Cue, Drawing, Mood, Scene, Shot
from companion.engine.text import Text, Words, names
from companion.engine.text import gettext_noop as _
from companion.games.who_goes_there import entries
from companion.games.who_goes_there.data import CHARACTERS, EMBLEMS, PHASES, Status
from companion.games.who_goes_there.state import Ending, Stage
from companion.games.who_goes_there.tracker import entries as tracker
from companion.games.who_goes_there.view import Camp, Member, Tally

_SIDES = {Status.HUMAN: _("Human"), Status.INFECTED: _("Infected")}
_ENDINGS = {
    Ending.ESCAPE: (Drawing.HELICOPTER, Mood.GOOD),
    Ending.STOWAWAY: (Drawing.HELICOPTER, Mood.BAD),
    Ending.SHORT: (Drawing.STORM, Mood.PLAIN),
    Ending.OVER_INFECTION: (Drawing.MONSTER, Mood.BAD),
    Ending.NO_PILOT: (Drawing.STORM, Mood.PLAIN),
}
_BOOKKEEPING = (
    *(entries.CharacterChosen, entries.OrderSet, entries.CardsReentered),
    *(tracker.Moved, tracker.Counted, tracker.CardioSet, tracker.Chilled, tracker.Fed),
    *(tracker.AgilitySet, tracker.TurnEnded),
)
_TURNING_POINTS: dict[type[Entry], TurningPoint] = {
    entries.Attacked: TurningPoint(Drawing.MONSTER, 9),
    entries.Boarded: TurningPoint(Drawing.HELICOPTER, 7),
    entries.Died: TurningPoint(Drawing.DEATH, 6),
    entries.BloodTested: TurningPoint(Drawing.TEST, 5),
    entries.Revealed: TurningPoint(Drawing.CAMP, 4),
    entries.HostTested: TurningPoint(Drawing.TORCH, 3),
    tracker.BoilerExploded: TurningPoint(Drawing.FIRE, 3),
    tracker.DoorBroke: TurningPoint(Drawing.STORM, 2),
}


class CampDirector(Director[Camp]):
    cast = tuple((CHARACTERS[key].name, emblem) for key, emblem in EMBLEMS.items())

    def scenes(self, moment: Moment[Camp]) -> Iterator[Scene]:
        # A test's result is for its two players alone, so the table sees only that it is given.
        looks = [each for each in moment.entries if isinstance(each, entries.HostTested)]
        if looks:
            who = names(*dict.fromkeys(seat for e in looks for seat in (e.who, e.viewer)))
            words = _("%(who)s take a Host Test.", who=who)
            yield stock.close_look(_("Host Test"), words, _only_for([e.viewer for e in looks]))
        for entry in moment.entries:
            match entry:
                case entries.BloodTested(first, second):
                    result = _only_for([first, second])
                    yield stock.blood_test(_("Blood Test"), entry.words(), result, Mood.PLAIN)
                case entries.Attacked():
                    yield stock.monster(entry.words())
                case entries.Died():
                    yield stock.death(entry.words())
                case tracker.BoilerExploded():
                    yield stock.picture(Drawing.FIRE, _("The Boiler"), entry.words())
                case entries.RevealBegan():
                    yield _reveal(moment.view)
                case entries.Scored() if tally := moment.view.tally:
                    aboard = [each for each in moment.view.crew if each.aboard]
                    if all(each.bonuses for each in aboard):
                        yield _climb(aboard, tally)
                        return

    def ending(self, view: Camp) -> Scene | None:
        if view.ended_by is None:
            return None
        (drawing, mood), words = _ENDINGS[view.ended_by], entries.ENDINGS[view.ended_by]
        if drawing is Drawing.HELICOPTER:
            return stock.take_off(_("The Departure"), words, mood)
        return stock.picture(drawing, _("The Departure"), words, mood)

    def has_unmasked(self, view: Camp) -> bool:
        return any(member.revealed for member in view.crew)

    def fate(self, view: Camp, seat: int) -> Words | None:
        member = next(each for each in view.crew if each.seat == seat)
        return _("Dead") if member.dead else member.character

    def wind(self, view: Camp) -> float:
        """The cold gets worse with each Phase."""
        if view.now:
            return round(view.now.phase / (PHASES + 1), 2)
        return 0.2 if view.stage is Stage.SETUP else 0.9

    def round_begun(self, entry: Entry) -> int | None:
        if isinstance(entry, entries.RoundBegan):
            return entry.round
        return 0 if isinstance(entry, entries.HelicopterCame) else None

    def is_bookkeeping(self, entry: Entry) -> bool:
        return isinstance(entry, _BOOKKEEPING)

    def turning_point(self, entry: Entry) -> TurningPoint | None:
        return _TURNING_POINTS.get(type(entry))

    def corrects(self, later: Entry, earlier: Entry) -> bool:
        return isinstance(later, entries.NotDead) and earlier == entries.Died(later.who)


def _only_for(seats: Sequence[int]) -> Text:
    return _("The result is for %(who)s alone.", who=names(*seats))


def _reveal(view: Camp) -> Scene:
    cards = [
        stock.role_card(
            member.name,
            _SIDES[member.revealed],
            member.revealed is Status.INFECTED,
            _("Dead") if member.dead else _("Aboard") if member.aboard else _("Left behind"),
        )
        for member in view.reveal_order
        if member.revealed
    ]
    infected = tuple(each.seat for each in view.crew if each.revealed is Status.INFECTED)
    last = stock.verdict(entries.Revealed(infected).words(), Mood.BAD if infected else Mood.GOOD)
    return stock.unmasking(_("The Reveal"), cards, last)


def _climb(aboard: Sequence[Member], tally: Tally) -> Scene:
    """The humans' Bonuses come first, and then the infected drag them down."""
    words = _("To fly, the Bonuses must reach %(goal)s.", goal=tally.threshold)
    shots, total = [Shot(words, 2.0, Cue.HEARTBEAT, Act.BEFORE, count=0)], 0
    for member in sorted(aboard, key=lambda each: each.revealed is Status.INFECTED):
        score = member.bonuses.score if member.bonuses else 0
        if member.revealed is Status.INFECTED:
            total -= score
            words = _(
                "%(who)s is infected, and takes away %(score)s.", who=member.name, score=score
            )
            cue, mood = Cue.THUD, Mood.BAD
        else:
            total += score
            words = _("%(who)s adds %(score)s.", who=member.name, score=score)
            cue, mood = Cue.POWER_UP, Mood.PLAIN
        shots.append(Shot(words, stock.paced(len(aboard), 1.6), cue, Act.BEFORE, mood, count=total))
    if total >= tally.threshold:
        last = Shot(_("That is enough to fly."), 2.6, Cue.RELIEF, Act.PAUSE, Mood.GOOD, count=total)
    else:
        words = _("That is %(short)s too few.", short=tally.threshold - total)
        last = Shot(words, 2.6, Cue.DREAD, Act.BEFORE, Mood.BAD, count=total)
    return Scene(Drawing.HELICOPTER, _("Bonus Total"), (*shots, last), goal=tally.threshold)


DIRECTOR = CampDirector()
