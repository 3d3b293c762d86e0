"""Storing a club from its file, as a new club of whoever brings it."""

from django.contrib.auth.models import User
from django.db.models import Q
from msgspec.structs import asdict

from companion.clubs import clubs
from companion.clubs.files.clubfile import ClubFile
from companion.clubs.members import badges
from companion.clubs.models import Attendance, Club, Member, Season, new_link
from companion.engine.text import Text
from companion.engine.text import gettext_noop as _
from companion.tables.common import disk
from companion.tournaments.paper import restoring as event_files

RESTORED = _(
    "The club is restored. Members scan their badges again or type their codes, and staff need "
    "new invitations."
)
COPIED = _(
    "That club is still on this server, so this is a copy with a new link and new badges. Badges "
    "that were printed before still open the original."
)


def restore(saved: ClubFile, owner: User) -> tuple[Club, Text]:
    """`saved` has been through `reading.read`. Returns the club, and what its owner must know."""
    kept = {name: getattr(saved, name) for name in ("name", "settings", "last_number")}
    club = Club(code=saved.code, link=saved.link, owner=owner, **kept)
    members = {each.number: Member(club=club, **asdict(each)) for each in saved.members}
    with disk.all_or_nothing():
        if is_a_copy := _is_here(saved):
            club.code, club.link = clubs.free_code(), new_link()
            for member, badge in zip(
                members.values(), badges.free_codes(len(members)), strict=True
            ):
                member.badge = badge
        club.save()
        Member.objects.bulk_create(members.values())
        Season.objects.bulk_create(Season(club=club, **asdict(each)) for each in saved.seasons)
        for evening in saved.evenings:
            event, _news = event_files.restore(evening.event, owner)
            club.evenings.create(event=event, date=evening.date, began_at=evening.began_at)
            players = dict(event.players.values_list("number", "pk"))
            Attendance.objects.bulk_create(
                Attendance(
                    player_id=players[player],
                    member=members.get(number),
                    former=None if number in members else number,
                    as_guest=player in evening.guests,
                )
                for player, number in evening.members
            )
        club.events.update(club_desk=club.desk)
    return club, COPIED if is_a_copy else RESTORED


def _is_here(saved: ClubFile) -> bool:
    codes = [each.badge for each in saved.members]
    same = Q(code=saved.code) | Q(link=saved.link) | Q(members__badge__in=codes)
    return Club.objects.filter(same).exists()
