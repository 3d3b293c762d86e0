"""An event's players: entering, dropping and returning. Call these inside `changing`."""

import unicodedata
from collections.abc import Sequence
from itertools import chain, count

from django.db.models import Max

from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tables.common.names import as_read, folded, tidy
from companion.tournaments import journal
from companion.tournaments.models import LONGEST_TYPED, MOST_PLAYERS, Event, Player, Round
from companion.tournaments.people import badges
from companion.tournaments.running import drafts, finals, hall, places, rounds, schedule
from companion.tournaments.running.places import Move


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


def told_apart(name: str, taken: set[str]) -> str:
    """Two players may share a name. The later one has a number after it."""
    numbered = (f"{name} ({number})" for number in count(2))
    free = next(each for each in chain([name], numbered) if as_read(each) not in taken)
    taken.add(as_read(free))
    return free


def known_names(event: Event) -> dict[str, str]:
    """Each player's name, by its folded spelling and by that of the name first entered."""
    pairs = event.players.values_list("name", "entered_as")
    return {folded(each): name for name, first in pairs for each in (first, name)}


def lookalike(event: Event, name: str) -> str | None:
    """The name of a player who may be the same person."""
    return known_names(event).get(folded(name))


def enter(event: Event, typed: Sequence[str], by: str) -> list[Player]:
    """They join a draft if there is one. A published round takes them only when asked."""
    taken = {as_read(name) for name in event.players.values_list("name", flat=True)}
    if event.players.count() + len(typed) > MOST_PLAYERS:
        raise Refusal(_("An event can have at most %(most)s players.", most=MOST_PLAYERS))
    names = [told_apart(read_name(each), taken) for each in typed]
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
    before, player.name = player.name, told_apart(read_name(typed), {*map(as_read, others)})
    if player.name != before:
        player.save(update_fields=["name"])
        if (place := hall.waiting_place(player)) and place.sitting:
            hall.reseat(place.sitting)
        journal.note(player.event, "renamed", by, before=before, name=player.name)


def check_in(player: Player, by: str = "", *, here: bool = True) -> list[Move]:
    """For the round to be published next, or else the last. A latecomer joins its draft."""
    event = player.event
    round = schedule.coming(event) or schedule.current(event)
    if round is None:
        return []
    is_news = here and player.checked_in < round.number and not player.dropped
    player.checked_in = round.number if here else round.number - 1
    player.save(update_fields=["checked_in"])
    moves = places.join_draft(event, [player]) if is_news else []
    if moves:
        journal.note(event, "late", by or player.name, name=player.name)
    return moves


def drop(player: Player, by: str) -> list[Move]:
    """Their results stay, and so does their seat in a game that has started."""
    if player.dropped:
        return []
    event, moves = player.event, []
    player.dropped = True
    player.save(update_fields=["dropped"])
    journal.note(event, "dropped", by, name=player.name)
    for round in filter(None, (schedule.current(event), schedule.draft_of(event))):
        moved = take_out(round, [player], by)
        moves += moved if round.published_at or round.final else []
    return moves


def take_out(round: Round, players: Sequence[Player], by: str) -> list[Move]:
    """Of one round. A final that nobody is left to fill is taken back, and gives no byes."""
    if not round.final:
        return places.let_out(round, players, by)
    moves = finals.pass_down(round, players, by)
    if round.places.filter(sitting__isnull=False).exists():
        return moves
    if round.published_at:
        rounds.unpublish(round, by)
    drafts.discard(round.event, by)
    return [Move(each.name, None) for each in moves]


def bring_back(player: Player, by: str) -> list[Move]:
    if not player.dropped:
        return []
    player.dropped = False
    player.save(update_fields=["dropped"])
    journal.note(player.event, "returned", by, name=player.name)
    if final := finals.final_of(player.event):
        return finals.give_back(final, player, by)
    return places.join_draft(player.event, [player])


def last_import(event: Event) -> int:
    """How many players it entered, while it can be taken back. They have the highest numbers."""
    kinds = ("imported", "unimported", "entered", "removed", "published", "reseated", "restored")
    last = event.log.filter(kind__in=kinds).last()
    return int(last.facts["count"]) if last and last.kind == "imported" else 0


def take_back_import(event: Event, by: str) -> None:
    players = list(event.players.order_by("-number")[: last_import(event)])
    _delete(event, players, by)
    journal.note(event, "unimported", by, count=len(players))


def remove(player: Player, by: str) -> None:
    """For a name that was entered by mistake."""
    event = player.event
    if player.places.filter(round__published_at__isnull=False).exists():
        raise Refusal(_("%(name)s has been seated, so can only be dropped.", name=player.name))
    _delete(event, [player], by)
    journal.note(event, "removed", by, name=player.name)


def _delete(event: Event, players: Sequence[Player], by: str) -> None:
    if draft := schedule.draft_of(event):
        take_out(draft, players, by)
    numbers = {each.number for each in players}
    event.apart = [pair for pair in event.apart if numbers.isdisjoint(pair)]
    event.save(update_fields=["apart"])
    event.players.filter(number__in=numbers).delete()
