"""Taking a person out of an event, and leaving everybody's results. Use `changing`."""

import re
from collections.abc import Collection
from typing import Any

from django.db.models import Q

from companion.debrief.models import Notepad
from companion.tables import api
from companion.tables.common.names import as_read
from companion.tables.models import Seat
from companion.tournaments import journal
from companion.tournaments.models import LONGEST_NAME, LONGEST_REASON, Event, Player, Sitting
from companion.tournaments.people import badges, entrants
from companion.tournaments.running import casual, hall

# A name this short, such as Will, counts only with its capitals.
LIKE_A_WORD = 5


def erase(player: Player, stand_in: str, others: Collection[str]) -> None:
    """Their names, phone and notes go: from the log and from the event's games too.

    `others` are the names of people outside the event, which are left alone.
    """
    event = player.event
    casual.check_free(event, [player])
    rest = event.players.exclude(pk=player.pk)
    renames = list(event.log.filter(kind="renamed").reverse().values_list("facts", flat=True))
    names = _names_of(player, renames).difference(*(_names_of(each, renames) for each in rest))
    stand_in = entrants.told_apart(stand_in, {as_read(each.name) for each in rest})
    _forget_seats(player, names, stand_in)
    for entry in event.log.all():
        after = stand_in if entry.by in names else entry.by, _renamed(entry.facts, names, stand_in)
        if after != (entry.by, entry.facts):
            entry.by, entry.facts = after
            entry.save()
    player.name = player.entered_as = stand_in
    player.device, [player.badge] = None, badges.free_codes(1)
    player.save()
    erase_mentions(event, names, stand_in, others)
    journal.ring(event)


def _names_of(player: Player, renames: list[dict[str, str]]) -> set[str]:
    """Followed back from the present one, since a name can pass from one player to another."""
    names = [player.name]
    for facts in renames:
        if facts["name"] == names[-1]:
            names.append(facts["before"])
    return {*names, player.entered_as}


def _forget_seats(player: Player, names: set[str], stand_in: str) -> None:
    """At a table that was taken back or opened afresh, only its name says whose a seat was."""
    as_seated = [hall.seat_name(Player(name=each, number=player.number)) for each in names]
    theirs = Q(name__in=as_seated) | Q(pk__in=player.places.values("seat"))
    seats = list(Seat.objects.filter(theirs, table__in=hall.tables_of(player.event)))
    Notepad.objects.filter(seat__in=seats).delete()
    api.forget_seats(seats, stand_in)


def _renamed(facts: dict[str, Any], names: set[str], stand_in: str) -> dict[str, Any]:
    changed = {key: stand_in for key in ("name", "before") if str(facts.get(key)) in names}
    seats = [_renamed(each, names, stand_in) for each in facts.get("seats", ())]
    return facts | changed | ({"seats": seats} if seats else {})


def erase_mentions(event: Event, names: set[str], stand_in: str, others: Collection[str]) -> None:
    """From what people have typed as reasons. "Ann Lee" is no mention of "Ann"."""
    kept = {*others, *event.players.values_list("name", flat=True)}
    if not (names := names - kept):
        return
    longer = {each for each in kept if any(name.lower() in each.lower() for name in names)}
    patterns = (
        re.escape(each) if len(each) <= LIKE_A_WORD else f"(?i:{re.escape(each)})"
        for each in sorted(names | longer, key=len, reverse=True)
    )
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")
    spared = {each.lower() for each in longer}

    def written(words: str) -> str:
        changed = mention.sub(lambda it: it[0] if it[0].lower() in spared else stand_in, words)
        return changed[: LONGEST_NAME + LONGEST_REASON + 2]

    for entry in event.log.exclude(reason=""):
        if written(entry.reason) != entry.reason:
            event.log.filter(pk=entry.pk).update(reason=written(entry.reason))
    for sitting in Sitting.objects.filter(round__event=event):
        replaced = [each | {"dispute": written(each["dispute"])} for each in sitting.replaced]
        if (dispute := written(sitting.dispute), replaced) != (sitting.dispute, sitting.replaced):
            sitting.dispute, sitting.replaced = dispute, replaced
            sitting.save(update_fields=["dispute", "replaced"])
