from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_event_kinds")]

    operations = [
        migrations.AddField(
            model_name="character",
            name="published_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
