"""What a group's devices carry from one game to the next. Nothing secret goes in."""

from collections.abc import Collection

from companion.engine.aid import OFFERED
from companion.engine.game import AnyGame
from companion.engine.position import AnyMatch
from companion.tables.models import Memory
from companion.tables.state.snapshots import Snapshot


def devices_at(table: Snapshot) -> set[str]:
    return {*table.screens, *(seat.device for seat in table.seats if seat.device)}


def of_devices(slug: str, devices: Collection[str]) -> dict[str, str]:
    """Where two devices disagree, the one that played last is right."""
    memories = Memory.objects.filter(game=slug, device__in=devices).order_by("changed_at")
    return {name: value for memory in memories for name, value in memory.values.items()}


def of_table(table: Snapshot) -> dict[str, str]:
    return of_devices(table.slug, devices_at(table))


def learn(table: Snapshot, match: AnyMatch) -> None:
    """Keep what this move has added to what the game remembers. Most moves add nothing."""
    before = table.game.remembers(table.match.position.state) if table.state else {}
    if new := dict(table.game.remembers(match.position.state).items() - before.items()):
        # In one order, so that two tables with the same devices cannot wait for each other.
        devices, slug = sorted(devices_at(table)), table.slug
        stored = Memory.objects.filter(game=slug, device__in=devices)
        old = dict(stored.values_list("device", "values"))
        Memory.objects.bulk_create(
            [Memory(device_id=each, game=slug, values=old.get(each, {}) | new) for each in devices],
            update_conflicts=True,
            unique_fields=["device", "game"],
            update_fields=["values", "changed_at"],
        )


def aids_offered(device: str) -> list[str]:
    memories = Memory.objects.filter(device=device).order_by("game")
    return [memory.game for memory in memories if OFFERED.items() <= memory.values.items()]


def forget_aid(slug: str, device: str) -> None:
    for memory in Memory.objects.filter(device=device, game=slug):
        memory.values = {name: each for name, each in memory.values.items() if name not in OFFERED}
        # Leaves `changed_at` alone: this device knows the box no better than it did.
        memory.save(update_fields=["values"])


def usual(game: AnyGame, devices: Collection[str]) -> dict[str, str]:
    """The settings that a new lobby starts with."""
    known = of_devices(game.slug, devices)
    return {name: known.get(name, value) for name, value in game.default_settings.items()}
