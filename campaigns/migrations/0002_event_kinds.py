from django.db import migrations, models

import campaigns.events.kinds


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="event",
            name="kind",
            field=models.CharField(choices=campaigns.events.kinds.kind_choices, max_length=32),
        ),
    ]
