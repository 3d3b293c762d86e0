from typing import Any

from django.db import migrations, models

from companion.games import GAMES
from companion.tournaments.scores import infections


def note_infections(apps: Any, _editor: Any) -> None:
    """For the awards of events that were played before these were kept."""
    sittings = apps.get_model("tournaments", "Sitting").objects
    lines = apps.get_model("tables", "LogEntry").objects.order_by("id")
    over = sittings.filter(table__status="over", table__game__in=list(GAMES))
    for key, table, slug in list(over.values_list("pk", "table", "table__game")):
        log = lines.filter(table=table).values_list("entry", "reader")
        sittings.filter(pk=key).update(infections=infections.in_log(GAMES[slug], log))


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_rulings")]

    operations = [
        migrations.AddField("event", "casual", models.BooleanField(default=False)),
        migrations.AddField(
            "event", "club_desk", models.CharField(blank=True, default="", max_length=40)
        ),
        migrations.AddField(
            "sitting", "game", models.CharField(blank=True, default="", max_length=40)
        ),
        migrations.AddField("sitting", "infections", models.JSONField(default=list)),
        migrations.AddField("sitting", "settings", models.JSONField(default=dict)),
        migrations.RunPython(note_infections, migrations.RunPython.noop),
    ]
