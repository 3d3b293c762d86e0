"""A club's seasons: their dates, and finishing one."""

from datetime import date, timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext

from companion.clubs.models import Club, Evening, Season
from companion.engine.refusal import Refusal
from companion.engine.text import gettext_noop as _

USUAL_LENGTH = timedelta(weeks=13, days=-1)
# Wide enough for any club, and narrow enough to add a season's length to.
EARLIEST, LATEST = date(1970, 1, 1), date(2499, 12, 31)


def today() -> date:
    return timezone.localdate(timezone=settings.LOCAL_ZONE)


def season_of(club: Club, evening: Evening | None) -> Season | None:
    """The one that it counts for. None stands for an evening that would begin now."""
    evening = evening or Evening(date=today(), began_at=timezone.now())
    return next((each for each in club.seasons.all() if each.holds(evening)), None)


def latest(club: Club) -> Season | None:
    """The one to show: the last to have begun, or else the first to come."""
    seasons = list(club.seasons.all())
    begun = [each for each in seasons if each.starts <= today()]
    return begun[-1] if begun else next(iter(seasons), None)


def suggested(club: Club) -> Season:
    """The next one, unsaved."""
    seasons = list(club.seasons.all())
    starts = max([today(), *(each.ends + timedelta(days=1) for each in seasons)])
    name = gettext("Season %(number)s") % {"number": len(seasons) + 1}
    season = Season(club=club, name=name, starts=starts, ends=starts + USUAL_LENGTH)
    if seasons:
        season.best = seasons[-1].best
    return season


def save(season: Season) -> None:
    """Inside `changing`."""
    if season.ends < season.starts:
        raise Refusal(_("A season cannot end before it starts, so nothing was saved."))
    others = season.club.seasons.exclude(pk=season.pk)
    if clash := others.filter(starts__lte=season.ends, ends__gte=season.starts).first():
        raise Refusal(
            _(
                "Those dates overlap another season, so nothing was saved: %(name)s",
                name=clash.name,
            )
        )
    season.save()


def finish(season: Season) -> None:
    """Inside `changing`. It ends today at the latest, so that the next can start tomorrow."""
    if season.finished:
        return
    if unfinished := season.evenings.filter(event__finished=False).first():
        raise Refusal(_("Finish this evening first: %(name)s", name=unfinished.event.name))
    if (last := season.evenings.last()) is None:
        raise Refusal(_("This season has had no evening, so it has no champion."))
    is_guest = Exists(season.club.members.filter(pk=OuterRef("member"), guest=True))
    season.attendances.update(as_guest=is_guest)
    season.finished_at, season.planned_end = timezone.now(), season.ends
    season.ends = min(season.ends, max(today(), last.date))
    season.save()


def reopen(season: Season) -> None:
    """Inside `changing`. It has its last day back, as far as a later season allows."""
    later = season.club.seasons.filter(starts__gt=season.ends).first()
    room = later.starts - timedelta(days=1) if later else LATEST
    season.ends = max(season.ends, min(season.planned_end or season.ends, room))
    season.finished_at = season.planned_end = None
    season.save()
