import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rolls", "0007_players_of_earlier_requests"),
    ]

    operations = [
        pgtrigger.migrations.RemoveTrigger(
            model_name="rollnote",
            name="append_only",
        ),
        migrations.AddField(
            model_name="rollnote",
            name="hidden_at",
            field=models.DateTimeField(null=True),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="rollnote",
            trigger=pgtrigger.compiler.Trigger(
                name="never_deleted",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="RAISE EXCEPTION 'pgtrigger: Cannot delete rows from % table', TG_TABLE_NAME;",
                    hash="828fcc80d9c65f1ffa97095236a665ac72239b0a",
                    operation="DELETE",
                    pgid="pgtrigger_never_deleted_b1d5f",
                    table="rolls_rollnote",
                    when="BEFORE",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="rollnote",
            trigger=pgtrigger.compiler.Trigger(
                name="words_are_fixed",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition='WHEN (OLD."id" IS DISTINCT FROM (NEW."id") OR OLD."roll_id" IS DISTINCT FROM (NEW."roll_id") OR OLD."author_id" IS DISTINCT FROM (NEW."author_id") OR OLD."created_at" IS DISTINCT FROM (NEW."created_at") OR OLD."text" IS DISTINCT FROM (NEW."text"))',
                    func="RAISE EXCEPTION 'pgtrigger: Cannot update rows from % table', TG_TABLE_NAME;",
                    hash="866479d6bab06d4a81e86ec7f97c49ae6078f71b",
                    operation="UPDATE",
                    pgid="pgtrigger_words_are_fixed_a6c3e",
                    table="rolls_rollnote",
                    when="BEFORE",
                ),
            ),
        ),
    ]
