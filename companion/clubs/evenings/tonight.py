"""The evening that is going on. It begins with its first table, and needs no setting up."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.formats import date_format

from companion.clubs.models import Attendance, Club, Evening, Member
from companion.clubs.seasons import calendar
from companion.engine.game import AnyGame
from companion.tables.common.names import tidy
from companion.tournaments import events, journal
from companion.tournaments.models import LONGEST_NAME, LONGEST_TYPED, Event, Place, Player
from companion.tournaments.people import badges, entrants
from companion.tournaments.running import rounds

# An evening that nobody finished must not take in next week's games.
LASTS = timedelta(hours=18)


def recent(club: Club) -> QuerySet[Evening]:
    found = club.evenings.filter(began_at__gt=timezone.now() - LASTS)
    return found.select_related("event").order_by("began_at")


def evening_of(club: Club) -> Evening | None:
    return recent(club).filter(event__finished=False).last()


def resumable(club: Club) -> Evening | None:
    """Tonight's, if it was finished and its season was not."""
    last = recent(club).last()
    if last is None or not last.event.finished:
        return None
    season = calendar.season_of(club, last)
    return None if season and season.finished else last


def under_way(club: Club, game: AnyGame, by: str, *, anew: bool) -> Evening:
    """Inside `changing`. One more game reopens tonight's, or one Thursday would count twice."""
    if evening := evening_of(club):
        return evening
    if anew or (evening := resumable(club)) is None:
        return _begin(club, game, by)
    with journal.changing(evening.event, even_finished=True):
        rounds.reopen(evening.event, by)
    return evening


def _attendances(event: Event) -> QuerySet[Attendance]:
    """After a merge a member can have two. That of the player who was seated last comes last."""
    known = Attendance.objects.filter(player__event=event).select_related("player")
    return known.annotate(seated=Max("player__places", default=0)).order_by("seated")


def player_of(member: Member) -> Player | None:
    evening = evening_of(member.club)
    found = _attendances(evening.event).filter(member=member).last() if evening else None
    return found.player if found else None


def _begin(club: Club, game: AnyGame, by: str) -> Evening:
    """It has the points and the tie-breaks of the last one."""
    day, last = calendar.today(), club.events.filter(casual=True).order_by("id").last()
    ending = f" · {date_format(day, 'j M Y')}"
    event = Event.objects.create(
        code=events.free_code(),
        name=tidy(club.name[: LONGEST_NAME - len(ending)] + ending),
        game=game.slug,
        table_size=game.players[-1],
        round_count=1,
        minutes=0,
        casual=True,
        club_desk=club.desk,
        owner_id=club.owner_id,
        **({"points": last.points, "tie_breaks": last.tie_breaks} if last else {}),
    )
    event.staff.set(club.staff.all())
    journal.note(event, "opened", by)
    return club.evenings.create(event=event, date=day, began_at=timezone.now())


def players_for(event: Event, members: Sequence[Member], by: str) -> dict[int, Player]:
    """By member's number. Whoever has not played yet is entered, with the phone that they have."""
    players = {each.member_id: each.player for each in _attendances(event)}
    new = [each for each in members if each.pk not in players]
    entered = entrants.enter(event, [each.name[:LONGEST_TYPED] for each in new], by)
    players |= {member.pk: player for member, player in zip(new, entered, strict=True)}
    Attendance.objects.bulk_create(
        Attendance(member=each, player=players[each.pk], as_guest=each.guest) for each in new
    )
    for member in members:
        if member.device_id not in (None, players[member.pk].device_id):
            badges.claim(players[member.pk], member.device_id)
    # A phone that has changed hands was taken from another of them.
    fresh = event.players.in_bulk()
    return {each.number: fresh[players[each.pk].pk] for each in members}


def finish(evening: Evening, by: str) -> None:
    """Inside `changing`. One whose every table was taken back leaves nothing behind."""
    evening.club.members.update(here_until=None)
    if not Place.objects.filter(round__event=evening.event).exists():
        events.delete(evening.event)
        return
    with journal.changing(evening.event):
        rounds.finish(evening.event, by)
