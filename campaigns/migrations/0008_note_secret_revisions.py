from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0007_alphabetical_names")]

    operations = [
        migrations.AddField(
            model_name="note",
            name="secret_revisions",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
