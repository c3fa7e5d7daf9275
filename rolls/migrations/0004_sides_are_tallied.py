from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_event_kinds"),
        ("rolls", "0003_varying_rules"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="side",
            name="side_tally",
        ),
        migrations.AddIndex(
            model_name="side",
            index=models.Index(
                fields=["campaign", "position"],
                include=(
                    "id",
                    "roll",
                    "carried_from",
                    "character",
                    "name",
                    "name_known",
                    "skill",
                    "is_npc",
                ),
                name="side_tally",
            ),
        ),
    ]
