import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_alphabetical_collation"),
    ]

    operations = [
        pgtrigger.migrations.RemoveTrigger(
            model_name="user",
            name="notify_access_changed",
        ),
        migrations.AddField(
            model_name="user",
            name="link_series",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="user",
            name="sign_in_series",
            field=models.PositiveIntegerField(default=0),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="user",
            trigger=pgtrigger.compiler.Trigger(
                name="notify_access_changed",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (OLD.id IS NOT NULL)",
                    func="PERFORM pg_notify('rollbook_access', OLD.id::text); RETURN NULL;",
                    hash="db904c747cdd57a4f780eb5f2e9c006bc504dcaa",
                    operation='UPDATE OF "password", "is_active"',
                    pgid="pgtrigger_notify_access_changed_988d2",
                    table="accounts_user",
                    when="AFTER",
                ),
            ),
        ),
    ]
