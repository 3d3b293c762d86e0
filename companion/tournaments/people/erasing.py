"""Taking a person out of an event, and leaving everybody's results. Use `changing`."""

import re
from collections.abc import Callable
from typing import Any

from django.db.models import Q

from companion.debrief.models import Notepad
from companion.tables import api
from companion.tables.common.names import as_read
from companion.tables.models import Seat
from companion.tournaments import journal
from companion.tournaments.models import LONGEST_NAME, LONGEST_REASON, Player, Sitting
from companion.tournaments.people import badges, entrants
from companion.tournaments.running import casual, hall


def erase(player: Player, stand_in: str) -> None:
    """Their names, phone and notes go: from the log and from the event's games too."""
    event = player.event
    casual.check_free(event, [player])
    others = set(event.players.exclude(pk=player.pk).values_list("name", flat=True))
    names = _names_of(player) - others
    stand_in = entrants.told_apart(stand_in, {*map(as_read, others)})
    seat_names = [hall.seat_name(Player(name=each, number=player.number)) for each in names]
    theirs = Q(name__in=seat_names) | Q(pk__in=player.places.values("seat"))
    seats = list(Seat.objects.filter(theirs, table__in=hall.tables_of(event)))
    Notepad.objects.filter(seat__in=seats).delete()
    api.forget_seats(seats, stand_in)
    _rewrite(player, names, stand_in)
    player.name = player.entered_as = stand_in
    player.device, [player.badge] = None, badges.free_codes(1)
    player.save()
    journal.ring(event)


def _names_of(player: Player) -> set[str]:
    names = {player.name, player.entered_as}
    for facts in player.event.log.filter(kind="renamed").reverse().values_list("facts", flat=True):
        if facts["name"] in names:
            names.add(facts["before"])
    return names


def _rewrite(player: Player, names: set[str], stand_in: str) -> None:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    mention = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)

    def named(name: str) -> str:
        return stand_in if name in names else name

    def written(words: str) -> str:
        return mention.sub(lambda _found: stand_in, words)[: LONGEST_NAME + LONGEST_REASON]

    for entry in player.event.log.all():
        before = entry.by, entry.reason, entry.facts
        after = named(entry.by), written(entry.reason), _with_names(entry.facts, named)
        if after != before:
            entry.by, entry.reason, entry.facts = after
            entry.save()
    for sitting in Sitting.objects.filter(round__event=player.event):
        replaced = [each | {"dispute": written(each["dispute"])} for each in sitting.replaced]
        if (dispute := written(sitting.dispute), replaced) != (sitting.dispute, sitting.replaced):
            sitting.dispute, sitting.replaced = dispute, replaced
            sitting.save(update_fields=["dispute", "replaced"])


def _with_names(facts: dict[str, Any], named: Callable[[str], str]) -> dict[str, Any]:
    changed = {key: named(facts[key]) for key in ("name", "before") if key in facts}
    seats = [each | {"name": named(each["name"])} for each in facts.get("seats", ())]
    return facts | changed | ({"seats": seats} if seats else {})
