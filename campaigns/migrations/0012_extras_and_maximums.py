from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0011_tools_used"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="is_extra",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="character",
            name="maximums",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="character",
            name="peaks",
            field=models.JSONField(blank=True, default=dict),
        ),
    ]
