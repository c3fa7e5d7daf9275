import django.contrib.postgres.fields
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_event_kinds"),
        ("rolls", "0002_discord_leaves"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="roll",
            name="roll_tally",
        ),
        migrations.AddField(
            model_name="side",
            name="added_faces",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.SmallIntegerField(), null=True, size=None
            ),
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(
                condition=models.Q(("voided", False)),
                fields=["campaign"],
                include=(
                    "id",
                    "opposed",
                    "rules_version",
                    "odds_key",
                    "dice_outcome",
                    "outcome",
                    "audience",
                    "players",
                ),
                name="roll_tally",
            ),
        ),
    ]
