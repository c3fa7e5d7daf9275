import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.scenes.clocks.support import make_clock
from tests.scenes.fights.support import start
from tests.support.cast import client_of


@pytest.mark.parametrize("route", ["clock_edit", "fight_entry", "fight_numbers", "initiative_edit"])
def test_an_edit_locks_the_campaign_before_it_reads_what_to_compare(d100, route):
    """Or else two saves at once would both find no clash."""
    ids = {"clock_edit": [make_clock(d100).id], "fight_entry": [start(d100, "Rat").turn]}
    address = reverse(route, args=[d100.campaign.id, *ids.get(route, [])])
    with CaptureQueriesContext(connection) as queries:
        client_of(d100.gm).post(address)
    statements = (query["sql"] for query in queries)
    first = next(each for each in statements if "scenes_" in each or "FOR NO KEY UPDATE" in each)
    assert "FOR NO KEY UPDATE" in first
