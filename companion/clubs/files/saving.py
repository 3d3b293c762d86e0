"""A club as the file that restores it."""

from collections import defaultdict

import msgspec
from django.db.models.functions import Coalesce
from django.utils import timezone

from companion.clubs.files import clubfile
from companion.clubs.files.clubfile import ClubFile, Evening, Member, Season
from companion.clubs.locking import changing
from companion.clubs.models import Attendance, Club
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _
from companion.tournaments.paper import saving as event_files

TOO_LARGE = _(
    "This club has played too much for one file of 5 MB. Move it with a backup of the laptop."
)


def as_file(club: Club) -> bytes:
    saved = _snapshot(club)
    # Some room is left for the counts of what was left out.
    over = len(msgspec.json.encode(saved)) + 5 * len(saved.evenings) - event_files.LARGEST
    event_files.shorten_logs((each.event for each in saved.evenings), over)
    if len(content := msgspec.json.encode(saved)) > event_files.LARGEST:
        raise Refusal(TOO_LARGE)
    return content + b"\n"


def _snapshot(club: Club) -> ClubFile:
    # Under the lock, so that the evenings name only members that the file has.
    with changing(club):
        pairs, guests = defaultdict(list), defaultdict(list)
        attended = Attendance.objects.filter(player__event__in=club.evenings.values("event"))
        numbered = attended.annotate(number=Coalesce("member__number", "former"))
        rows = numbered.values_list("player__event", "player__number", "number", "as_guest")
        for event, player, member, as_guest in rows.order_by("player__number"):
            pairs[event].append((player, member))
            if as_guest:
                guests[event].append(player)
        return ClubFile(
            kind=clubfile.KIND,
            format=clubfile.FORMAT,
            saved_at=timezone.now(),
            code=club.code,
            link=club.link,
            name=club.name,
            settings=club.settings,
            last_number=club.last_number,
            members=[Member(**each) for each in club.members.values(*Member.__struct_fields__)],
            seasons=[Season(**each) for each in club.seasons.values(*Season.__struct_fields__)],
            evenings=[
                Evening(
                    it.date,
                    it.began_at,
                    pairs[it.event_id],
                    guests[it.event_id],
                    event_files.snapshot(it.event),
                )
                for it in club.evenings.select_related("event")
            ],
        )
