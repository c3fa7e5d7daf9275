import httpx
from django.db import connection

from tests.support.cast import token_of
from tests.support.waiting import wait_for


def taken():
    stats = connection.pool.get_stats()
    return stats["pool_size"] - stats["pool_available"]


def test_a_404_keeps_no_connection(site, d100):
    headers = {"Authorization": f"Token {token_of(d100.gm)}"}
    no_fight = f"{site}/api/v1/campaigns/{d100.campaign.id}/fight/"
    assert httpx.get(no_fight, headers=headers, trust_env=False).status_code == 404
    connection.close()
    wait_for(lambda: taken() == 0, "every connection to be back in the pool")
