from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import RowNumber

import accounts.casing


def number_namesakes(apps: Apps, schema_editor: object) -> None:
    users = apps.get_model("accounts", "User").objects
    same_name = accounts.casing.AnyCase("username")
    place = models.Window(RowNumber(), partition_by=same_name, order_by=["created_at", "id"])
    for user in users.annotate(place=place).filter(place__gt=1):
        users.filter(id=user.id).update(namesake=user.place - 1)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_sign_in_and_link_series"),
    ]

    operations = [
        migrations.RemoveConstraint(model_name="user", name="user_name_unique_in_any_case"),
        migrations.AddField(
            model_name="user",
            name="namesake",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.RunPython(number_namesakes, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                accounts.casing.AnyCase("username"),
                models.F("namesake"),
                name="user_name_unique_in_any_case",
                violation_error_message="Someone here already has that name.",
            ),
        ),
    ]
