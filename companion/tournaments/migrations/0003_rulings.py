import json
from contextlib import suppress
from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast


def move_marks(apps: Any, _editor: Any) -> None:
    """An early ending was marked on the table alone, and play on cardboard on the sitting alone."""
    sittings = apps.get_model("tournaments", "Sitting").objects
    tables = apps.get_model("tables", "Table").objects
    # As text, since a damaged row must not stop the upgrade.
    hosted = sittings.annotate(hosting=Cast("table__hosting", models.TextField()))
    for key, table, on_cardboard, text in list(
        hosted.exclude(table=None).values_list("pk", "table", "on_cardboard", "hosting")
    ):
        with suppress(ValueError, TypeError, AttributeError):
            hosting = json.loads(text)
            if hosting.get("ended_early"):
                sittings.filter(pk=key).update(ended_early=True)
            if on_cardboard:
                tables.filter(pk=table).update(hosting=hosting | {"on_cardboard": True})


class Migration(migrations.Migration):
    dependencies = [("tables", "0009_loan"), ("tournaments", "0002_stopped_by")]

    operations = [
        migrations.AddField("sitting", "ended_early", models.BooleanField(default=False)),
        migrations.AddField("sitting", "replaced", models.JSONField(default=list)),
        migrations.AddField("sitting", "ruled", models.BooleanField(default=False)),
        migrations.RunPython(move_marks, migrations.RunPython.noop),
    ]
