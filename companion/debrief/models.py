"""A notepad is no part of the game: writing in it shows on no other screen."""

from django.db import models

from companion.tables.models import Seat


class Notepad(models.Model):
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    # By the other seat's number, as a string.
    marks = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"notepad of seat {self.seat_id}"
