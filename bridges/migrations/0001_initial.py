import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """Takes over a table that `rolls` made."""

    dependencies = [("campaigns", "0001_initial"), ("rolls", "0002_discord_leaves")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="DiscordWebhook",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("number", models.CharField(max_length=20)),
                        ("token", models.CharField(max_length=200)),
                        ("thread", models.CharField(blank=True, max_length=20)),
                        ("site_url", models.TextField()),
                        ("posts_rolls", models.BooleanField(default=True)),
                        ("posts_requests", models.BooleanField(default=True)),
                        ("posts_reminders", models.BooleanField(default=True)),
                        ("cursor", models.BigIntegerField()),
                        (
                            "reminded",
                            django.contrib.postgres.fields.ArrayField(
                                base_field=models.TextField(), default=list, size=None
                            ),
                        ),
                        ("owes_greeting", models.BooleanField(default=True)),
                        ("posted_at", models.DateTimeField(null=True)),
                        ("wait_until", models.DateTimeField(null=True)),
                        ("problem", models.TextField(blank=True)),
                        ("failures", models.PositiveIntegerField(default=0)),
                        ("is_gone", models.BooleanField(default=False)),
                        (
                            "campaign",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.PROTECT,
                                related_name="+",
                                to="campaigns.campaign",
                            ),
                        ),
                    ],
                ),
            ]
        )
    ]
