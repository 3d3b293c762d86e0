"""What is stored. Only companion.tables.actions.commands starts a write."""

from django.db import models


class Status(models.TextChoices):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Away(models.TextChoices):
    """How the table plays on without a seat's player."""

    HERE = ""
    SKIP = "skip"
    BOT = "bot"


class Device(models.Model):
    """A browser. Only a digest of its cookie is kept, so the database opens nobody's hand."""

    digest = models.CharField(primary_key=True, max_length=64)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.digest[:8]


class Loan(models.Model):
    """A device's owner has put it behind their PIN, to lend it."""

    device = models.OneToOneField(Device, models.CASCADE, primary_key=True, related_name="loan")
    # A salted hash.
    pin = models.CharField(max_length=128)
    # None once it has ended. The row stays, since a shared game may be taken up again.
    until = models.DateTimeField(null=True, blank=True)
    # For the owner's pages outside a table, such as an event's.
    open_until = models.DateTimeField(null=True, blank=True)
    wrong_pins = models.PositiveSmallIntegerField(default=0)
    barred_until = models.DateTimeField(null=True, blank=True)
    # The codes of the tables whose screen it was, where it can only watch meanwhile.
    locked_screens = models.JSONField(default=list)

    def __str__(self) -> str:
        return str(self.until)


class Memory(models.Model):
    """What a device's earlier games have taught it, such as a number read off the board."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="memories")
    game = models.CharField(max_length=40)
    values = models.JSONField(default=dict)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("device", "game"), name="one_memory_each"),)

    def __str__(self) -> str:
        return self.game


class Table(models.Model):
    code = models.CharField(max_length=12, unique=True)
    game = models.CharField(max_length=40)
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    settings = models.JSONField(default=dict)
    state = models.TextField(blank=True)
    format = models.PositiveSmallIntegerField()
    # Counts private commands too, so it never leaves the server.
    version = models.PositiveIntegerField(default=0)
    # How often each viewer has used each standing form.
    revisions = models.JSONField(default=dict)
    # Each reader's latest log entries, so that a tap costs the same however long the log is.
    recent = models.JSONField(default=dict)
    due_at = models.DateTimeField(null=True, blank=True)
    # The decision that the turn clock is timing, and its deadline or, while paused, what is left.
    clock_call = models.PositiveIntegerField(null=True, blank=True)
    clock_at = models.DateTimeField(null=True, blank=True)
    clock_left = models.DurationField(null=True, blank=True)
    # A companion.tables.state.entries.Cause, while the clock is paused and no player paused it.
    clock_stopped_by = models.CharField(max_length=10, blank=True, default="")
    screens = models.ManyToManyField(Device, related_name="screen_of")
    # The devices that have taken this finished game out of their own history.
    hidden_from = models.ManyToManyField(Device, related_name="hidden_tables")
    # A companion.tables.state.handover_state.Seating.
    seating = models.JSONField(default=dict)
    # A companion.tables.state.event_state.Hosting, for a table that is part of an event.
    hosting = models.JSONField(default=dict)
    # What the lobby was told, if anybody has answered.
    first_game = models.BooleanField(null=True, blank=True)
    # In a game's lesson, how many of its beats have been played.
    lesson = models.PositiveSmallIntegerField(null=True, blank=True)
    # The latest few companion.tables.state.scenes.Staged, as JSON. They are no part of the record.
    scenes = models.TextField(blank=True, default="")
    # A companion.tables.state.evenings.Evening: the games that led to this one.
    evening = models.JSONField(default=dict)
    # The next game of its evening, of whichever kind.
    rematch = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, to_field="code", related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        # Among all the games ever played, each new table looks for abandoned lobbies and lessons,
        # and each heartbeat for running clocks.
        indexes = (
            models.Index(fields=("status",), name="table_status"),
            models.Index(
                fields=("clock_at",), name="table_clock", condition=models.Q(clock_at__isnull=False)
            ),
            models.Index(
                fields=("lesson",), name="table_lesson", condition=models.Q(lesson__isnull=False)
            ),
        )

    def __str__(self) -> str:
        return self.code


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=100)
    # Which of the players' emblems is theirs. With none, it is the first that is free.
    emblem = models.PositiveSmallIntegerField(null=True, blank=True)
    device = models.ForeignKey(Device, models.PROTECT, null=True, related_name="seats")
    # Never a person's. A bot that stands in for one is in `away`.
    bot = models.BooleanField(default=False)
    away = models.CharField(max_length=4, choices=Away, blank=True, default=Away.HERE)
    # A salted hash. With one, or on a lent device, a seat is locked, except until `open_until`.
    pin = models.CharField(max_length=128, blank=True, default="")
    open_until = models.DateTimeField(null=True, blank=True)
    wrong_pins = models.PositiveSmallIntegerField(default=0)
    barred_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("position",)
        constraints = (
            models.UniqueConstraint(
                fields=("table", "device"), condition=models.Q(pin=""), name="one_open_seat_each"
            ),
        )

    def __str__(self) -> str:
        return self.name


class Presence(models.Model):
    """When a seat's device was last heard from. It is no part of the table, and needs no lock."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="presence")
    heard_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.heard_at)


class Heartbeat(models.Model):
    """One row, which `serve` makes. Without it no outage is looked for."""

    # The last moment at which people are known to have been able to play. None while no clock runs.
    at = models.DateTimeField(null=True, blank=True)
    # When a page was last heard from, by the code of each table whose turn clock is running.
    pages = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.at)


class Command(models.Model):
    """Append-only: every accepted command. The state is never rebuilt from these."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="commands")
    seat = models.PositiveSmallIntegerField(null=True)
    prompt = models.CharField(max_length=60)
    reply = models.JSONField()
    token = models.CharField(max_length=32, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.prompt


class LogEntry(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="log")
    # A seat, or EVERYONE or NOBODY_YET from companion.engine.log.
    reader = models.SmallIntegerField()
    # Counted for each reader, so that no gap gives a secret entry away.
    number = models.PositiveIntegerField()
    entry = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=("table", "reader", "number"), name="numbered_once"),
        )

    def __str__(self) -> str:
        return f"{self.reader}:{self.number}"


class Result(models.Model):
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="result")
    dealt_side = models.CharField(max_length=20)
    final_side = models.CharField(max_length=20)
    result = models.CharField(max_length=4)

    def __str__(self) -> str:
        return self.result
