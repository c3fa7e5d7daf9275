from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_tasks")]

    operations = [
        migrations.AddField(
            model_name="task",
            name="stops",
            field=models.PositiveSmallIntegerField(default=0),
        ),
    ]
