import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models


def name_attitudes(apps: Apps, schema_editor: object) -> None:
    apps.get_model("rolls", "Effect").objects.exclude(toward=None).update(kind="attitude")


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0010_rulebooks"),
        ("rolls", "0012_formulas"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="effect",
            name="effect_applied_once",
        ),
        migrations.AddField(
            model_name="effect",
            name="basis",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="effect",
            name="kind",
            field=models.CharField(default="counter", max_length=32),
        ),
        migrations.AddField(
            model_name="effect",
            name="subject",
            field=models.UUIDField(db_index=True, null=True),
        ),
        migrations.AlterField(
            model_name="effect",
            name="amount",
            field=models.IntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="effect",
            name="character",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.character",
            ),
        ),
        migrations.AddConstraint(
            model_name="effect",
            constraint=models.UniqueConstraint(
                condition=models.Q(("undone_at", None)),
                fields=("roll", "kind", "subject", "character", "counter"),
                name="effect_applied_once",
                nulls_distinct=False,
            ),
        ),
        migrations.RunPython(name_attitudes, migrations.RunPython.noop),
    ]
