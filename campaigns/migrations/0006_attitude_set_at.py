from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_note_versions")]

    operations = [
        migrations.AddField(
            model_name="attitude",
            name="set_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
