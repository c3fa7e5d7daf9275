"""An archive can date its campaign years ahead. Limits and deadlines still go by the real time."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from campaigns.access.invitations import open_invitations
from campaigns.access.members import RESTORABLE_FOR
from campaigns.actions.campaigns import campaign_delete
from campaigns.actions.invitations import invite_create
from campaigns.actions.plans import session_plan
from campaigns.actions.purging import campaigns_purge
from campaigns.models import Campaign
from rolls.actions.submissions import TooManyRollsError
from tests.archive.support import exported, imported
from tests.support.rolling import roll, side


@pytest.fixture
def gm(d100, time_machine):
    Campaign.objects.update(clock=F("clock") + timedelta(days=10_000))
    roll(d100.gm, side(d100.vex))
    time_machine.move_to(timezone.now() + timedelta(minutes=2), tick=False)
    return imported(d100.gm.user, exported(d100.gm))


def test_the_limit_on_rolls_ends_after_a_minute(gm, settings, time_machine):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 1
    first = roll(gm, side("Rat", 10), key="k")
    time_machine.shift(20)
    with pytest.raises(TooManyRollsError, match="in 40 s"):
        roll(gm, side("Rat", 10))
    time_machine.shift(41)
    assert roll(gm, side("Rat", 10)).created_at > first.created_at
    assert roll(gm, side("Rat", 10), key="k") == first


def test_its_rolls_count_toward_the_limit_elsewhere(gm, two_d10, settings):
    settings.ROLLBOOK_ROLLS_PER_MINUTE = 1
    roll(gm, side("Rat", 10))
    with pytest.raises(TooManyRollsError):
        roll(two_d10.gm, side(two_d10.vex))


def test_tomorrow_can_be_planned(gm):
    tomorrow = timezone.now() + timedelta(days=1)
    assert session_plan(actor=gm, planned_for=tomorrow)[0].planned_for == tomorrow


def test_an_invitation_expires(gm, time_machine):
    invite_create(actor=gm, days=1)
    assert open_invitations(gm).count() == 1
    time_machine.shift(timedelta(days=2))
    assert open_invitations(gm).count() == 0


def test_once_deleted_it_is_purged(gm, time_machine):
    campaign_delete(actor=gm, name=gm.campaign.name)
    time_machine.shift(RESTORABLE_FOR + timedelta(days=1))
    campaigns_purge()
    assert not Campaign.objects.filter(id=gm.campaign_id).exists()
