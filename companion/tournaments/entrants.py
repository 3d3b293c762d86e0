"""An event's players: entering, dropping and returning. Call these inside `changing`."""

import unicodedata
from collections.abc import Sequence
from itertools import chain, count

from django.db.models import Max

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.names import tidy
from companion.tournaments import badges, drafts, hall, journal, places, schedule
from companion.tournaments.models import LONGEST_NAME, MOST_PLAYERS, Event, Player
from companion.tournaments.places import Move

# Leaves room for a number after it.
LONGEST_TYPED = LONGEST_NAME - 10


def read_name(typed: str) -> str:
    name = tidy(typed)
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise Refusal(_("Enter a name."))
    if len(name) > LONGEST_TYPED:
        raise Refusal(
            _(
                "A name can be at most %(most)s characters long: %(name)s…",
                most=LONGEST_TYPED,
                name=name[:30],
            )
        )
    return name


def _told_apart(name: str, taken: set[str]) -> str:
    """Two players may share a name. The later one has a number after it."""
    numbered = (f"{name} ({number})" for number in count(2))
    free = next(each for each in chain([name], numbered) if each.casefold() not in taken)
    taken.add(free.casefold())
    return free


def known_names(event: Event) -> set[str]:
    pairs = event.players.values_list("name", "entered_as")
    return {name.casefold() for pair in pairs for name in pair}


def enter(event: Event, typed: Sequence[str], by: str) -> list[Player]:
    """They join a draft if there is one. A published round takes them only when asked."""
    taken = {name.casefold() for name in event.players.values_list("name", flat=True)}
    if event.players.count() + len(typed) > MOST_PLAYERS:
        raise Refusal(_("An event can have at most %(most)s players.", most=MOST_PLAYERS))
    names = [_told_apart(read_name(each), taken) for each in typed]
    last = event.players.aggregate(last=Max("number"))["last"] or 0
    players = Player.objects.bulk_create(
        Player(event=event, number=number, name=name, entered_as=name, badge=badge)
        for number, name, badge in zip(count(last + 1), names, badges.free_codes(len(names)))
    )
    places.join_draft(event, players)
    if len(players) == 1:
        journal.note(event, "entered", by, name=names[0])
    elif players:
        journal.note(event, "imported", by, count=len(players))
    return players


def rename(player: Player, typed: str, by: str) -> None:
    others = player.event.players.exclude(pk=player.pk).values_list("name", flat=True)
    before, player.name = player.name, _told_apart(read_name(typed), {*map(str.casefold, others)})
    if player.name != before:
        player.save(update_fields=["name"])
        if (place := hall.waiting_place(player)) and place.sitting:
            hall.reseat(place.sitting)
        journal.note(player.event, "renamed", by, before=before, name=player.name)


def check_in(player: Player, *, here: bool = True) -> None:
    """For the round that is to be published next."""
    if coming := schedule.coming(player.event):
        player.checked_in = coming.number if here else coming.number - 1
        player.save(update_fields=["checked_in"])


def drop(player: Player, by: str) -> list[Move]:
    """Their results stay, and so does their seat in a game that has started."""
    if player.dropped:
        return []
    event, moves = player.event, []
    player.dropped = True
    player.save(update_fields=["dropped"])
    journal.note(event, "dropped", by, name=player.name)
    if current := schedule.current(event):
        moves = places.leave_round(current, player, by)
    if (draft := schedule.draft_of(event)) and not draft.final:
        places.leave_round(draft, player, by)
    elif draft and draft.places.filter(player=player).exists():
        drafts.discard(event, by)
    return moves


def bring_back(player: Player, by: str) -> None:
    if player.dropped:
        player.dropped = False
        player.save(update_fields=["dropped"])
        places.join_draft(player.event, [player])
        journal.note(player.event, "returned", by, name=player.name)


def remove(player: Player, by: str) -> None:
    """For a name that was entered by mistake."""
    event = player.event
    if player.places.filter(round__published_at__isnull=False).exists():
        raise Refusal(_("%(name)s has been seated, so can only be dropped.", name=player.name))
    if draft := schedule.draft_of(event):
        places.leave_round(draft, player, by)
    event.apart = [pair for pair in event.apart if player.number not in pair]
    event.save(update_fields=["apart"])
    journal.note(event, "removed", by, name=player.name)
    player.delete()
