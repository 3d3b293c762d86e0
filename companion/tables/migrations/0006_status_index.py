from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0005_hosting"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["status"], name="table_status"),
        ),
    ]
