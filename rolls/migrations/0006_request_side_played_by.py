import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rolls", "0005_requests_by_closing"),
    ]

    operations = [
        migrations.AddField(
            model_name="requestside",
            name="played_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.member",
            ),
        ),
    ]
