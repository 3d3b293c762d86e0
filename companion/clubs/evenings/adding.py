"""Making an event that was played by itself one of a club's evenings. Use `changing`."""

from collections.abc import Mapping
from datetime import date

from django.db.models import QuerySet

from companion.clubs.members import roster
from companion.clubs.models import Attendance, Club, Evening, Member
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.games import GAMES
from companion.tables.common.names import folded
from companion.tournaments import journal
from companion.tournaments.models import LONGEST_TYPED, Event, Player

# What a player can be, besides the member of the same name.
NEW, GUEST = "new", "guest"


def candidates(club: Club) -> QuerySet[Event]:
    """The organizer's own, since the club's link will show their results."""
    own = Event.objects.filter(owner=club.owner_id, game__in=GAMES)
    return own.filter(finished=True, evening=None).order_by("-id")


def matches(club: Club, event: Event) -> list[tuple[Player, Member | None]]:
    """Everybody who was seated, and the member of that name. No member is offered twice."""
    known, found = roster.by_name(club), list[tuple[Player, Member | None]]()
    offered = set()
    for player in event.players.exclude(places=None):
        member = known.get(folded(player.name)) or known.get(folded(player.entered_as))
        found.append((player, None if member in offered else member))
        offered.add(member)
    return found


def add(club: Club, event: Event, day: date, chosen: Mapping[int, str]) -> Evening:
    """`chosen` has NEW, GUEST or the matching member's number, for each player's number."""
    with journal.changing(event, even_finished=True):
        if event not in candidates(club):
            raise Refusal(_("That event is not finished, or it already belongs to a club."))
        found, members = matches(club, event), dict[Player, Member]()
        for player, member in found:
            if member and chosen.get(player.number) == str(member.number):
                members[player] = member
            elif chosen.get(player.number) not in (NEW, GUEST):
                raise Refusal(_("The roster has changed since this preview. Check it again."))
        for kind in (NEW, GUEST):
            players = [player for player, _member in found if chosen[player.number] == kind]
            names = [each.name[:LONGEST_TYPED] for each in players]
            members |= zip(players, roster.enter(club, names, guest=kind == GUEST), strict=True)
        Attendance.objects.bulk_create(
            Attendance(player=player, member=member, as_guest=member.guest)
            for player, member in members.items()
        )
        event.club_desk = club.desk
        event.save(update_fields=["club_desk"])
        if event.casual:
            event.staff.set(club.staff.all())
        return club.evenings.create(event=event, date=day)


def take_out(evening: Evening) -> None:
    """The event stays, with its results. So do the members that it brought."""
    Attendance.objects.filter(player__event=evening.event_id).delete()
    Event.objects.filter(pk=evening.event_id).update(club_desk="")
    evening.delete()
