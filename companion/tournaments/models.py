"""What an event stores. It holds no secret of a game: sides arrive only with a result."""

import secrets
from datetime import timedelta

import msgspec
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse

from companion.engine.game import AnyGame
from companion.engine.text import Text
from companion.games import GAMES
from companion.tables.api import ROUND_STOPPED
from companion.tables.common.queries import one_or_none
from companion.tables.models import Device, Seat, Table
from companion.tournaments.scores.scoring import USUAL_TIE_BREAKS, Points, TieBreak
from companion.tournaments.seating.splitting import Room

LONGEST_NAME = 100
# Leaves room for a number after it.
LONGEST_TYPED = LONGEST_NAME - 10
LONGEST_REASON = 300
# With their tick boxes they stay within the 1,000 fields that Django reads from one form.
MOST_PLAYERS = 800
MOST_ROUNDS = 12


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def usual_points() -> dict[str, int]:
    return msgspec.structs.asdict(Points())


def usual_tie_breaks() -> list[str]:
    return [each.value for each in USUAL_TIE_BREAKS]


class Event(models.Model):
    code = models.CharField(max_length=12, unique=True)
    name = models.CharField(max_length=LONGEST_NAME)
    game = models.CharField(max_length=40)
    settings = models.JSONField(default=dict)
    # For the preview of table sizes, until the roster is longer.
    expected = models.PositiveSmallIntegerField(default=24)
    # Without the final.
    round_count = models.PositiveSmallIntegerField(default=3)
    table_size = models.PositiveSmallIntegerField(default=6)
    copies = models.PositiveSmallIntegerField(null=True, blank=True)
    # Each of these two is 0 for none.
    minutes = models.PositiveSmallIntegerField(default=90)
    finalists = models.PositiveSmallIntegerField(default=0)
    # A companion.tournaments.scores.scoring.Points.
    points = models.JSONField(default=usual_points)
    tie_breaks = models.JSONField(default=usual_tie_breaks)
    # For the seating and the lot.
    seed = models.PositiveIntegerField(default=new_seed)
    # Pairs of players' numbers.
    apart = models.JSONField(default=list)
    # A Seated for each round after the last one that was drafted. It is where the search starts.
    plan = models.JSONField(default=list)
    sign_up = models.BooleanField(default=False)
    # A club's evening. Each table has a game of its own and goes on when it is ready, so several
    # rounds can be in play at once, and a player's points are their mean for a game.
    casual = models.BooleanField(default=False)
    # The address of the desk of the club that it belongs to, if any.
    club_desk = models.CharField(max_length=40, blank=True, default="")
    finished = models.BooleanField(default=False)
    # Raised when players' pages should look again at once.
    news = models.PositiveIntegerField(default=0)
    owner = models.ForeignKey(User, models.PROTECT, related_name="events_owned")
    staff = models.ManyToManyField(User, related_name="events_staffed")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def desk(self) -> str:
        """Where its staff work: a club runs an evening from its own desk."""
        at_the_club = self.casual and not self.finished and self.club_desk
        return at_the_club or reverse("desk", args=[self.code])

    @property
    def game_settings(self) -> dict[str, str]:
        return self.rules.default_settings | dict(self.settings)

    @property
    def room(self) -> Room:
        return Room(self.table_size, self.rules.players, self.copies)

    @property
    def scoring(self) -> Points:
        return msgspec.convert(self.points, Points)

    @property
    def tie_break_order(self) -> list[TieBreak]:
        return [TieBreak(each) for each in self.tie_breaks]

    @property
    def kept_apart(self) -> list[tuple[int, int]]:
        return [(one, other) for one, other in self.apart]

    def player_with(self, device: str | None) -> "Player | None":
        return one_or_none(self.players.filter(device=device)) if device else None


class Player(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="players")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)
    # As first entered, so that importing the sheet again does not bring a corrected name back.
    entered_as = models.CharField(max_length=LONGEST_NAME)
    # The private link and the code to type. It gives a seat only before that seat has secrets.
    badge = models.CharField(max_length=16, unique=True)
    device = models.ForeignKey(Device, models.SET_NULL, null=True, blank=True, related_name="+")
    dropped = models.BooleanField(default=False)
    # The last round that they have checked in for.
    checked_in = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("event", "number"), name="one_player_a_number"),
            models.UniqueConstraint(fields=("event", "device"), name="one_player_a_device"),
        )

    def __str__(self) -> str:
        return self.name


class Round(models.Model):
    """A draft until it is published. Only an event's last round can be a draft."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    final = models.BooleanField(default=False)
    published_at = models.DateTimeField(null=True, blank=True)
    # Raised by every change of seats, and printed on paper, so that an old sheet can be told.
    version = models.PositiveIntegerField(default=0)
    # The clock's deadline or, while it is paused, what is left.
    ends_at = models.DateTimeField(null=True, blank=True)
    left = models.DurationField(null=True, blank=True)
    # A Cause from tables.state.entries, while the clock is paused and the staff did not pause it.
    stopped_by = models.CharField(max_length=10, blank=True, default="")

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("event", "number"), name="one_round_a_number"),
        )

    def __str__(self) -> str:
        return str(self.number)

    @property
    def why_stopped(self) -> Text | None:
        return ROUND_STOPPED.get(self.stopped_by)


class Source(models.TextChoices):
    NONE = ""
    APP = "app"
    HAND = "hand"


class Sitting(models.Model):
    """One table in one round. With no places, drops have closed it."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="sittings")
    number = models.PositiveSmallIntegerField()
    table = models.OneToOneField(Table, models.SET_NULL, null=True, blank=True, related_name="+")
    # These two are empty where they are the event's.
    game = models.CharField(max_length=40, blank=True, default="")
    settings = models.JSONField(default=dict)
    # Playing without the app, so nobody may be moved to or from it.
    on_cardboard = models.BooleanField(default=False)
    extra_time = models.DurationField(default=timedelta)
    # Where the result in its places came from.
    source = models.CharField(max_length=4, choices=Source, blank=True, default=Source.NONE)
    # Who disputes the result, and why. While this is set, the result does not count.
    dispute = models.TextField(blank=True, default="")
    # The staff have settled a dispute, and so there can be no other.
    ruled = models.BooleanField(default=False)
    # The app's result is what the table chose when it ended its game early.
    ended_early = models.BooleanField(default=False)
    # A results.Replaced for each result entered by hand, oldest first: what withdrawing restores.
    replaced = models.JSONField(default=list)
    # From a game that is over: pairs of chairs, of who infected and of who was infected.
    infections = models.JSONField(default=list)
    # Raised by each result and dispute, so that nobody overwrites one that they have not seen.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("round", "number"), name="one_sitting_a_number"),
        )

    def __str__(self) -> str:
        return str(self.number)

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game] if self.game else self.round.event.rules

    @property
    def game_settings(self) -> dict[str, str]:
        if not self.game:
            return self.round.event.game_settings
        return self.rules.default_settings | dict(self.settings)

    @property
    def counts(self) -> bool:
        return bool(self.source) and not self.dispute


class Place(models.Model):
    """A player in a round: a chair at a sitting, or a bye. A missed round has none."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="places")
    player = models.ForeignKey(Player, models.CASCADE, related_name="places")
    sitting = models.ForeignKey(
        Sitting, models.CASCADE, null=True, blank=True, related_name="places"
    )
    # From 1.
    chair = models.PositiveSmallIntegerField(default=0)
    # Stays at this table when the draft is made again.
    locked = models.BooleanField(default=False)
    seat = models.OneToOneField(Seat, models.SET_NULL, null=True, blank=True, related_name="+")
    dealt_side = models.CharField(max_length=20, blank=True, default="")
    final_side = models.CharField(max_length=20, blank=True, default="")
    result = models.CharField(max_length=4, blank=True, default="")

    class Meta:
        ordering = ("chair", "id")
        constraints = (models.UniqueConstraint(fields=("round", "player"), name="seated_once"),)

    def __str__(self) -> str:
        return str(self.chair)


class Report(models.Model):
    """A result that waits for staff: a player's, or the app's when one was entered by hand."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="reports")
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    # A companion.engine.outcome.Standing for each chair.
    standings = models.JSONField()

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return str(self.pk)


class Happening(models.Model):
    """The event's log, append-only. companion.tournaments.journal puts each kind into words."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="log")
    kind = models.CharField(max_length=24)
    facts = models.JSONField(default=dict)
    # An account's or a player's name, and empty for the app itself.
    by = models.CharField(max_length=150, blank=True)
    reason = models.TextField(blank=True)
    at = models.DateTimeField()

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.kind


class Sheet(models.Model):
    """A sign-up sheet, kept only until it is imported, since it may hold addresses."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="sheets")
    content = models.BinaryField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.pk)


class Invitation(models.Model):
    """A link that works once: to join an event's staff or, with no event, to be the first."""

    digest = models.CharField(primary_key=True, max_length=64)
    event = models.ForeignKey(Event, models.CASCADE, null=True, blank=True, related_name="+")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.digest[:8]
