"""Where an event has got to, and its rounds as the seating code sees them."""

from collections.abc import Sequence
from enum import StrEnum

from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from companion.tables import api
from companion.tables.models import Status
from companion.tournaments.models import Event, Place, Round, Sitting
from companion.tournaments.seating.drafting import Seated


class Stage(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    CARDBOARD = "cardboard"
    # Its game is over or gone, and no result came of it.
    MISSING = "missing"
    REPORTED = "reported"
    CONFLICT = "conflict"
    DISPUTED = "disputed"
    FINISHED = "finished"


def published(event: Event) -> QuerySet[Round]:
    return event.rounds.filter(published_at__isnull=False)


def current(event: Event) -> Round | None:
    return published(event).last()


def live(event: Event) -> list[Round]:
    """The rounds in which a game may be going on."""
    return list(published(event)) if event.casual else list(filter(None, [current(event)]))


def at_the_tables(event: Event) -> list[Sitting]:
    """The current round's. At a casual event, those whose table and players have not gone on."""
    if not event.casual:
        return [each for round in live(event) for each in sittings_of(round)]
    rounds = {each.pk: each for each in live(event)}
    found, tables, players = [], set(), set[int]()
    for each in _sittings(Sitting.objects.filter(round__in=rounds)).order_by("-round__number"):
        each.round, seated = rounds[each.round_id], {it.player_id for it in each.places.all()}
        if each.number not in tables and players.isdisjoint(seated):
            found.append(each)
        tables.add(each.number)
        players |= seated
    return sorted(found, key=lambda each: each.number)


def table_now(event: Event, number: int) -> Sitting | None:
    if event.casual:
        return next((each for each in at_the_tables(event) if each.number == number), None)
    round = current(event)
    return sitting_at(round, number) if round else None


def draft_of(event: Event) -> Round | None:
    return event.rounds.filter(published_at=None).first()


def coming(event: Event) -> Round | None:
    """The round to publish next, unsaved, or None when all have been."""
    if event.casual:
        return None
    last = current(event)
    number = last.number + 1 if last else 1
    final = number > event.round_count
    if (last and last.final) or (final and not event.finalists):
        return None
    return Round(event=event, number=number, final=final)


def sittings_of(round: Round) -> list[Sitting]:
    """Those with players, with their tables, places and reports, and never a table's match."""
    return list(_sittings(round.sittings.all()))


def sitting_at(round: Round, number: int) -> Sitting | None:
    return _sittings(round.sittings.all()).filter(number=number).first()


def stages(round: Round) -> dict[int, Stage]:
    """By table number. It reads no place, as it is asked while the write lock is held."""
    sittings = _sittings(round.sittings.all()).prefetch_related(None).prefetch_related("reports")
    return {each.number: stage_of(each) for each in sittings}


def _sittings(among: QuerySet[Sitting]) -> QuerySet[Sitting]:
    places = Prefetch("places", Place.objects.select_related("player", "seat"))
    own = (field.name for field in Sitting._meta.concrete_fields)
    return (
        among.filter(Exists(Place.objects.filter(sitting=OuterRef("pk"))))
        .select_related("table")
        .only(*own, "table__code", "table__status", "table__hosting")
        .prefetch_related(places, "reports")
    )


def stage_of(sitting: Sitting) -> Stage:
    reports = [each.standings for each in sitting.reports.all()]
    if sitting.dispute:
        return Stage.DISPUTED
    table, hosted = sitting.table, api.hosting_if_readable(sitting.table)
    # Whatever a player reported before the deal, the app's result will replace it.
    if table and hosted and table.status == Status.PLAYING and not sitting.source:
        return Stage.PLAYING
    if reports:
        agreed = not sitting.source and all(each == reports[0] for each in reports)
        return Stage.REPORTED if agreed else Stage.CONFLICT
    if sitting.source:
        return Stage.FINISHED
    if table is None or hosted is None or table.status == Status.OVER or hosted.closed:
        return Stage.MISSING
    return Stage.CARDBOARD if sitting.on_cardboard else Stage.WAITING


def seated(rounds: Sequence[Round]) -> list[Seated]:
    found = {each.pk: Seated([], []) for each in rounds}
    places = Place.objects.filter(round__in=rounds)
    for key, table, player in places.values_list("round", "sitting__number", "player__number"):
        if table is None:
            found[key].byes.append(player)
        else:
            tables = found[key].tables
            tables.extend([] for _closed in range(table - len(tables)))
            tables[table - 1].append(player)
    return list(found.values())


def history(round: Round) -> list[Seated]:
    return seated(list(published(round.event).filter(number__lt=round.number)))
