from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from bridges.models import DiscordWebhook


def test_a_channel_connected_under_0_1_0_is_still_connected(d100):
    def migrate(*targets):
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        executor = MigrationExecutor(connection)
        return executor.migrate(targets or executor.loader.graph.leaf_nodes()).apps

    released = migrate(("rolls", "0001_initial")).get_model("rolls", "DiscordWebhook")
    released.objects.create(campaign_id=d100.campaign.id, number="42", token="secret", cursor=7)
    migrate()
    kept = DiscordWebhook.objects.values_list("campaign", "number", "token", "cursor")
    assert list(kept) == [(d100.campaign.id, "42", "secret", 7)]
