"""What a club stores. Results stay in its evenings' events, and standings are never stored."""

import secrets

from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone

from companion.engine.game import AnyGame
from companion.tables.models import Device
from companion.tournaments.models import LONGEST_NAME, MOST_PLAYERS, Event, Player, new_seed

# With the guests. Each has a tick box on one form, as an event's players have.
MOST_MEMBERS = MOST_PLAYERS
MOST_COUNTED = 100


def new_link() -> str:
    return secrets.token_hex(16)


class Club(models.Model):
    # It names the desk, and opens nothing.
    code = models.CharField(max_length=12, unique=True)
    # The key to the club's pages.
    link = models.CharField(max_length=32, unique=True, default=new_link)
    name = models.CharField(max_length=LONGEST_NAME)
    # How it plays each game, by slug.
    settings = models.JSONField(default=dict)
    # No member's number is given out twice, so an old page never leads to somebody else.
    last_number = models.PositiveIntegerField(default=0)
    # Raised by every change, for the pages that keep themselves current.
    news = models.PositiveIntegerField(default=0)
    owner = models.ForeignKey(User, models.PROTECT, related_name="clubs_owned")
    staff = models.ManyToManyField(User, related_name="clubs_staffed")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def desk(self) -> str:
        return reverse("club-desk", args=[self.code])

    @property
    def events(self) -> models.QuerySet[Event]:
        return Event.objects.filter(pk__in=self.evenings.values("event"))

    def settings_for(self, game: AnyGame) -> dict[str, str]:
        return game.default_settings | dict(self.settings.get(game.slug, {}))


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)
    # So that importing a sheet again does not bring a corrected or merged name back.
    earlier_names = models.JSONField(default=list)
    # A guest plays, but has no place in a season and no page, and is not given the club's link.
    guest = models.BooleanField(default=False)
    # The private link and the code to type.
    badge = models.CharField(max_length=16, unique=True)
    device = models.ForeignKey(Device, models.SET_NULL, null=True, blank=True, related_name="+")
    here_until = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("club", "number"), name="one_member_a_number"),
            models.UniqueConstraint(fields=("club", "device"), name="one_member_a_device"),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def is_here(self) -> bool:
        return self.here_until is not None and self.here_until > timezone.now()

    @property
    def players(self) -> models.QuerySet[Player]:
        """Who they were at each evening. After a merge, an evening can have two."""
        return Player.objects.filter(attendance__member=self).order_by("event", "number")


class Evening(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="evenings")
    event = models.OneToOneField(Event, models.CASCADE, related_name="evening")
    # It counts for the season whose dates hold this.
    date = models.DateField()
    # None for an event that was added afterwards.
    began_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("date", "id")

    def __str__(self) -> str:
        return str(self.date)


class Attendance(models.Model):
    """An evening's player is this member."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="attendance")
    member = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="attendances"
    )
    # Instead, the number of a member who was removed. A finished season keeps their place.
    former = models.PositiveIntegerField(null=True, blank=True)
    # Noted again when its season finishes, and read only then, so that the champion stays.
    as_guest = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.pk)


class Season(models.Model):
    """A club's seasons do not overlap."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=LONGEST_NAME)
    starts = models.DateField()
    ends = models.DateField()
    # So many of a member's evenings count.
    best = models.PositiveSmallIntegerField(default=6)
    finished_at = models.DateTimeField(null=True, blank=True)
    # What `ends` was before finishing cut it short, for reopening.
    planned_end = models.DateField(null=True, blank=True)
    # For the lot.
    seed = models.PositiveIntegerField(default=new_seed)

    class Meta:
        ordering = ("starts",)

    def __str__(self) -> str:
        return self.name

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def evenings(self) -> models.QuerySet[Evening]:
        """One more game on the night of the finish must not change the champion."""
        dated = Evening.objects.filter(club=self.club_id, date__range=(self.starts, self.ends))
        return dated.exclude(began_at__gt=self.finished_at) if self.finished else dated

    @property
    def attendances(self) -> models.QuerySet[Attendance]:
        return Attendance.objects.filter(player__event__in=self.evenings.values("event"))

    @property
    def ranked(self) -> models.QuerySet[Attendance]:
        guests = models.Q(as_guest=True) if self.finished else models.Q(member__guest=True)
        return self.attendances.exclude(guests)

    def holds(self, evening: Evening) -> bool:
        too_late = self.finished_at and evening.began_at and evening.began_at > self.finished_at
        return self.starts <= evening.date <= self.ends and not too_late


class Sheet(models.Model):
    """A list of members, kept only until it is imported, since it may hold addresses."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="sheets")
    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)


class Invitation(models.Model):
    """A link that works once, to join a club's staff."""

    digest = models.CharField(primary_key=True, max_length=64)
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.digest[:8]
