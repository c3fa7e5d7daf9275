from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rolls", "0004_sides_are_tallied"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="request",
            name="request_open",
        ),
        migrations.AddIndex(
            model_name="request",
            index=models.Index(fields=["campaign", "closed_at"], name="request_closing"),
        ),
    ]
