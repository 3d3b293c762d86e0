"""A casual event has no drafts: whoever is free sits down to any game. Use `changing`.

A new table is in the round after the latest that its number or any of its players has had.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count

from django.db.models import Max, Q
from django.utils import timezone

from companion.engine.game import AnyGame
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments import journal
from companion.tournaments.models import MOST_ROUNDS, Event, Place, Player, Sitting
from companion.tournaments.running import hall, schedule
from companion.tournaments.running.schedule import Stage


def is_busy(sitting: Sitting) -> bool:
    return schedule.stage_of(sitting) in (Stage.WAITING, Stage.PLAYING, Stage.CARDBOARD)


def players_at(sittings: Collection[Sitting]) -> set[int]:
    return {place.player_id for each in sittings for place in each.places.all()}


def check_free(event: Event, players: Iterable[Player]) -> None:
    """It locks the tables, so that this stays true."""
    for round in schedule.live(event):
        hall.lock_tables(round)
    busy = players_at([*filter(is_busy, schedule.at_the_tables(event))])
    for player in players:
        if player.pk in busy and not event.finished:
            raise Refusal(_("%(name)s is still at a table, so nothing changed.", name=player.name))


def seat(
    event: Event,
    game: AnyGame,
    settings: Mapping[str, str],
    tables: Sequence[Sequence[Player]],
    by: str,
) -> None:
    check_free(event, [player for table in tables for player in table])
    before = schedule.at_the_tables(event)
    for number, players in zip(_numbers(before, tables), tables, strict=True):
        sitting = _next_sitting(event, number, players)
        sitting.game, sitting.settings = game.slug, dict(settings)
        sitting.save()
        Place.objects.bulk_create(
            Place(round=sitting.round, sitting=sitting, player=player, chair=chair)
            for chair, player in enumerate(players, 1)
        )
        hall.open_afresh(sitting)
        journal.note(event, "seated", by, round=sitting.round.number, table=number)
    now = schedule.at_the_tables(event)
    taken_back = Sitting.objects.filter(round__event=event, places=None)
    hall.move_on([*taken_back, *(each for each in before if each not in now)])
    journal.ring(event)


def _numbers(before: Sequence[Sitting], tables: Sequence[Sequence[Player]]) -> list[int]:
    """Each goes where most of its players sat, and never where others are still sitting."""
    rising = {player.pk for table in tables for player in table}
    sat_at = {player: each.number for each in before for player in players_at([each])}
    sitting_on = (each for each in before if not hall.has_moved_on(each.table))
    taken = {each.number for each in sitting_on if rising.isdisjoint(players_at([each]))}
    numbers = []
    for table in tables:
        usual = Counter(sat_at[each.pk] for each in table if each.pk in sat_at)
        wished = [number for number, _players in usual.most_common() if number not in taken]
        numbers.append(wished[0] if wished else next(n for n in count(1) if n not in taken))
        taken.add(numbers[-1])
    return numbers


def _next_sitting(event: Event, number: int, players: Sequence[Player]) -> Sitting:
    theirs = Q(player__in=players) | Q(sitting__number=number)
    earlier = Place.objects.filter(theirs, round__event=event)
    turn = (earlier.aggregate(last=Max("round__number"))["last"] or 0) + 1
    if turn > MOST_ROUNDS:
        raise Refusal(
            _("A table can play %(most)s games in one evening. Finish it first.", most=MOST_ROUNDS)
        )
    published = {"published_at": timezone.now(), "version": 1}
    round, _made = event.rounds.get_or_create(number=turn, defaults=published)
    event.round_count = max(event.round_count, turn)
    event.save(update_fields=["round_count"])
    return round.sittings.get_or_create(number=number)[0]


def take_back(sitting: Sitting, by: str) -> None:
    """Its devices wait where they are, and follow their players to the next seating."""
    round = sitting.round
    if not round.event.casual or schedule.stage_of(sitting) is not Stage.WAITING:
        raise Refusal(_("That table has started, so it cannot be taken back."))
    sitting.places.all().delete()
    sitting.replaced, sitting.infections, sitting.ruled, sitting.ended_early = [], [], False, False
    sitting.revision += 1
    sitting.save()
    hall.amend([sitting], closed=True, judge_called_at=None)
    journal.note(round.event, "taken-back", by, round=round.number, table=sitting.number)
    journal.ring(round.event)
