import django.db.models.deletion
import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_character_published_at"),
    ]

    operations = [
        pgtrigger.migrations.RemoveTrigger(
            model_name="member",
            name="notify_access_changed",
        ),
        pgtrigger.migrations.RemoveTrigger(
            model_name="token",
            name="notify_access_changed",
        ),
        migrations.AddField(
            model_name="member",
            name="merged_into",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="merged_places",
                to="campaigns.member",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="was_removed",
            field=models.BooleanField(default=False),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="member",
            trigger=pgtrigger.compiler.Trigger(
                name="notify_access_changed",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (OLD.user_id IS NOT NULL)",
                    func="PERFORM pg_notify('rollbook_access', OLD.user_id::text); RETURN NULL;",
                    hash="4a439c91260298f03af7bc2cbb61b9074a6f3f3f",
                    operation='UPDATE OF "role", "left_at", "user_id"',
                    pgid="pgtrigger_notify_access_changed_3ad86",
                    table="campaigns_member",
                    when="AFTER",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="token",
            trigger=pgtrigger.compiler.Trigger(
                name="notify_access_changed",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (OLD.user_id IS NOT NULL)",
                    func="PERFORM pg_notify('rollbook_access', OLD.user_id::text); RETURN NULL;",
                    hash="52c32de4c31df1bde19dc9892d15310886fb0339",
                    operation="DELETE",
                    pgid="pgtrigger_notify_access_changed_22131",
                    table="campaigns_token",
                    when="AFTER",
                ),
            ),
        ),
    ]
