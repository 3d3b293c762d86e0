"""Who has earned the final, and who gets the place of a finalist who leaves."""

from collections.abc import Collection

from companion.tournaments import journal
from companion.tournaments.models import Event, Player, Round
from companion.tournaments.running import places, schedule
from companion.tournaments.running.places import Move
from companion.tournaments.scores import standings
from companion.tournaments.scores.scoring import TieBreak


def _staying(event: Event) -> list[int]:
    """Those who have not dropped, best first."""
    staying = set(event.players.filter(dropped=False).values_list("number", flat=True))
    return [each for each in standings.before_the_final(event) if each in staying]


def cut(event: Event) -> list[int]:
    return _staying(event)[: event.finalists]


def final_of(event: Event) -> Round | None:
    """Drafted or published."""
    return event.rounds.filter(final=True).first()


def cut_has_changed(event: Event) -> bool:
    """Whether the final seats other players than have now earned it."""
    final = final_of(event)
    if final is None:
        return False
    seated = set(final.places.values_list("player__number", flat=True))
    # A finalist who goes home once the final has started has not given up their place.
    gone = set(event.players.filter(dropped=True).values_list("number", flat=True)) - seated
    ranked = [each for each in standings.before_the_final(event) if each not in gone]
    return set(ranked[: len(seated)]) != seated


def cut_decided_by(event: Event) -> TieBreak | None:
    """What parted the last finalist from the next player, if the two are level on points."""
    ranks, either_side = standings.before_the_final(event), _staying(event)[event.finalists - 1 :]
    if len(either_side) < 2:
        return None
    last, missed = ranks[either_side[0]], ranks[either_side[1]]
    order = (*event.tie_break_order, TieBreak.LOT)
    parting = (name for name in order if getattr(last, name) != getattr(missed, name))
    return next(parting) if last.points == missed.points else None


def pass_down(final: Round, leaving: Collection[Player], by: str) -> list[Move]:
    """Inside `changing`. Each chair goes to the best player outside, until the final starts."""
    [seated], moves = schedule.seated([final]), []
    if places.started(final):
        return []
    inside = places.everybody_in(seated)
    outside = [each for each in _staying(final.event) if each not in inside]
    givers = [each for each in leaving if each.number in inside]
    for giver, number in zip(givers, outside, strict=False):
        moves += _hand_over(final, giver, final.event.players.get(number=number), by)
    return moves + places.let_out(final, givers[len(outside) :], by)


def give_back(final: Round, player: Player, by: str) -> list[Move]:
    """Inside `changing`. A finalist who was dropped by mistake has their place again."""
    [seated], earned = schedule.seated([final]), cut(final.event)
    inside = places.everybody_in(seated)
    if player.number in inside or player.number not in earned or places.started(final):
        return []
    stand_ins = [each for each in _staying(final.event) if each in inside and each not in earned]
    if stand_ins:
        return _hand_over(final, final.event.players.get(number=stand_ins[-1]), player, by)
    return places.put(final, places.mended(final, seated, [player.number], ()), by)


def _hand_over(final: Round, giver: Player, taker: Player, by: str) -> list[Move]:
    journal.note(final.event, "passed-down", by, before=giver.name, name=taker.name)
    return places.swap(final, giver.number, taker.number, by)
