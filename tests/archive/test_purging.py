from datetime import timedelta

import pytest
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from campaigns.access.members import RESTORABLE_FOR
from campaigns.actions.invitations import invite_create
from campaigns.actions.purging import campaigns_purge, events_prune
from campaigns.models import Campaign, Event
from campaigns.models.lookups import campaign_lookups
from rollbook.periodic import declared_jobs
from tests.archive.support import exported, fill
from tests.support.cast import make_cast
from tests.support.rolling import roll, side

LEADING_TO_A_CAMPAIGN = """
    WITH RECURSIVE found (id) AS (
        SELECT 'campaigns_campaign'::regclass::oid
        UNION SELECT conrelid FROM pg_constraint JOIN found ON confrelid = found.id
    ) SELECT id::regclass::text FROM found
"""


def row_counts():
    return {model: model.objects.count() for model in campaign_lookups()}


def delete(campaign, ago):
    Campaign.objects.filter(id=campaign.id).update(deleted_at=timezone.now() - ago)


def test_the_purge_knows_every_table_that_leads_to_a_campaign(db):
    with connection.cursor() as cursor:
        cursor.execute(LEADING_TO_A_CAMPAIGN)
        tables = {name for (name,) in cursor.fetchall()}
    assert {model._meta.db_table for model in campaign_lookups()} == tables


def test_it_takes_all_of_one_campaign_and_nothing_of_another(d100):
    archive = exported(fill(d100).gm)
    delete(d100.campaign, RESTORABLE_FOR - timedelta(hours=1))
    before = row_counts()
    doomed = fill(make_cast("2d10"))
    invite_create(actor=doomed.gm)
    doomed.gm.user.tokens.create(name="Bot", digest="0", campaign=doomed.campaign)
    delete(doomed.campaign, RESTORABLE_FOR)

    campaigns_purge()
    connection.check_constraints()
    assert row_counts() == before
    assert exported(d100.gm) == archive


def test_the_record_is_protected_again_afterwards(transactional_db, d100, two_d10):
    roll(d100.gm, side(d100.vex))
    roll(two_d10.gm, side(two_d10.vex))
    delete(d100.campaign, RESTORABLE_FOR)
    campaigns_purge()
    assert Campaign.objects.get() == two_d10.campaign
    with pytest.raises(DatabaseError, match="Cannot delete"), transaction.atomic():
        connection.cursor().execute("DELETE FROM rolls_side")


def test_pruning_keeps_a_week_and_each_campaigns_latest_public_event(d100, two_d10):
    public = roll(d100.gm, side(d100.vex))
    roll(d100.gm, side(d100.vex), audience="gm")
    Event.objects.update(created_at=timezone.now() - timedelta(days=7, minutes=1))
    recent = roll(d100.gm, side(d100.vex), audience="gm")
    d100.campaign.events.filter(subject=recent.id).update(created_at=timezone.now() - timedelta(6))

    events_prune()
    assert set(d100.campaign.events.values_list("subject", flat=True)) == {public.id, recent.id}
    assert two_d10.campaign.events.count() == 1


def test_the_site_runs_both():
    assert {campaigns_purge, events_prune} <= declared_jobs().keys()
