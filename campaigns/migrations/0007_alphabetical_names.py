from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_alphabetical_collation"),
        ("campaigns", "0006_attitude_set_at"),
    ]

    operations = [
        migrations.AlterField(
            model_name="campaign",
            name="name",
            field=models.CharField(db_collation="alphabetical", max_length=100),
        ),
        migrations.AlterField(
            model_name="character",
            name="name",
            field=models.CharField(db_collation="alphabetical", max_length=100),
        ),
        migrations.AlterField(
            model_name="member",
            name="name",
            field=models.CharField(db_collation="alphabetical", max_length=100),
        ),
        migrations.AlterField(
            model_name="note",
            name="title",
            field=models.CharField(blank=True, db_collation="alphabetical", max_length=100),
        ),
        migrations.AlterField(
            model_name="savedtest",
            name="name",
            field=models.CharField(db_collation="alphabetical", max_length=100),
        ),
    ]
