"""A player's private code, and the phone that has opened it."""

from companion.tables.common import codes
from companion.tables.models import Device
from companion.tournaments import journal
from companion.tournaments.models import Player
from companion.tournaments.running import hall

# Longer than a table's code and an event's, so that one box can take all three.
LENGTH = 8


def free_codes(count: int) -> set[str]:
    return codes.unused(Player.objects, count, LENGTH, "badge")


def _give(player: Player, device: str | None) -> None:
    player.device_id = device
    player.save(update_fields=["device", "badge"])
    hall.follow_phone(player)


def claim(player: Player, device: str) -> None:
    """Inside `changing`. A phone is one player's at a time, and a player has one phone."""
    Device.objects.get_or_create(digest=device)
    for other in player.event.players.filter(device=device).exclude(pk=player.pk):
        _give(other, None)
    if player.device_id not in (None, device):
        journal.note(player.event, "new-phone", player.name, name=player.name)
    _give(player, device)


def reissue(player: Player, by: str) -> None:
    """Inside `changing`. The old code stops working, and its phone is signed out of the event."""
    [player.badge] = free_codes(1)
    _give(player, None)
    journal.note(player.event, "reissued", by, name=player.name)
