from django.db import migrations


class Migration(migrations.Migration):
    """The table stays, with its rows, for `bridges` to take over."""

    dependencies = [("rolls", "0001_initial")]

    operations = [
        migrations.AlterModelTable("DiscordWebhook", "bridges_discordwebhook"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("DiscordWebhook")]
        ),
    ]
