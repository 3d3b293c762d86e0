"""What each player's own page shows, worked out for the whole hall at once."""

from collections import defaultdict
from fractions import Fraction

import msgspec
from django.urls import reverse

from companion.tournaments import journal
from companion.tournaments.models import Event, Place, Round
from companion.tournaments.remembering import once
from companion.tournaments.running import hall, schedule
from companion.tournaments.scores import standings
from companion.tournaments.scores.ranking import Rank


class Played(msgspec.Struct):
    """A player's place in a published round. With no table, it is a bye."""

    round: int
    final: bool
    table: int | None
    game: str
    dispute: str | None
    dealt_side: str
    final_side: str
    result: str
    worth: Fraction | None
    # Of the player's own page about it.
    address: str


class Chair(msgspec.Struct):
    """At a table that the event has got to."""

    table: int
    game: str
    number: int
    tablemates: list[str]
    has_result: bool
    on_cardboard: bool
    # The Seat's id, while the event still wants a game from its table.
    seat: int | None


class Outlook(msgspec.Struct):
    """Players are their numbers. It is shared between requests, so do not change it."""

    current: Round | None
    coming: Round | None
    ranks: dict[int, Rank]
    scored: bool
    played: dict[int, list[Played]]
    chairs: dict[int, Chair]


def outlook(event: Event) -> Outlook:
    return once(("outlook", event.pk), journal.mark(event), lambda: _worked_out(event.pk))


def _worked_out(event_id: int) -> Outlook:
    event = Event.objects.get(pk=event_id)
    current, ranks = schedule.current(event), standings.standings(event)
    return Outlook(
        current,
        schedule.coming(event),
        ranks,
        any(each.by_round for each in ranks.values()),
        _played(event, ranks),
        _chairs(event),
    )


def _played(event: Event, ranks: dict[int, Rank]) -> dict[int, list[Played]]:
    places = Place.objects.filter(round__event=event, round__published_at__isnull=False)
    rows = list(
        places.order_by("round__number").values_list(
            *("player__number", "round__number", "round__final", "sitting__number"),
            *("sitting__game", "sitting__dispute", "dealt_side", "final_side", "result"),
        )
    )
    pages = {n: reverse("own-result", args=[event.code, n]) for n in {row[1] for row in rows}}
    everybody, found = reverse("event", args=[event.code]), defaultdict(list)
    for player, round, final, table, own, dispute, dealt, ended, result in rows:
        worth = ranks[player].by_round.get(round) if player in ranks else None
        address = pages[round] if table else everybody
        found[player].append(
            Played(
                round,
                final,
                table,
                own or event.game,
                dispute,
                dealt,
                ended,
                result,
                worth,
                address,
            )
        )
    return dict(found)


def _chairs(event: Event) -> dict[int, Chair]:
    found = {}
    for sitting in schedule.at_the_tables(event):
        places, is_open = sitting.places.all(), hall.is_open(sitting.table)
        names = [each.player.name for each in places]
        for each in places:
            seat = each.seat_id if is_open else None
            found[each.player.number] = Chair(
                *(sitting.number, sitting.rules.slug, each.chair, names),
                *(bool(sitting.source), sitting.on_cardboard, seat),
            )
    return found
