"""What a rulebook's game keeps out of the campaign's lock."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models.rulebooks import rules_of
from tests.rulebook_rolls.support import rolled, who
from tests.support.cast import client_of

LOCKS = ("UPDATE campaigns_campaign SET clock", "FOR NO KEY UPDATE")


@pytest.mark.parametrize("route", ["roll_luck", "roll_correct"])
def test_a_new_worker_reads_the_rulebook_before_it_takes_the_lock(shop, route):
    roll, client = rolled(shop.player, who(shop.vex, dice=[1, 1])), client_of(shop.gm)
    rules_of.cache_clear()
    with CaptureQueriesContext(connection) as queries:
        client.post(shop.url(route, roll["id"]), {"luck": "0 reroll"})

    def first(*parts):
        return next(n for n, query in enumerate(queries) if any(p in query["sql"] for p in parts))

    assert first("campaigns_rulebookversion") < first(*LOCKS)
