from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone

from campaigns import limits
from campaigns.actions.campaigns import campaign_delete, campaign_update
from campaigns.actions.invitations import invite_create
from campaigns.actions.sessions import session_start
from campaigns.models import Campaign
from campaigns.systems import SYSTEMS
from tests.accounts.listening import access_changes
from tests.support.cast import client_of, make_cast
from tests.support.html import soup, text


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_new_campaign_opens_at_its_table(outsider, system):
    data = {"name": "Salt Roads", "system": system}
    response = client_of(outsider).post(reverse("campaign_create"), data)
    gm = outsider.members.get()
    assert (gm.role, gm.campaign.system) == ("gm", system)
    assert response.url == reverse("table", args=[gm.campaign_id])


def test_a_refused_campaign_keeps_what_was_chosen(outsider):
    data = {"name": "x" * 101, "system": "2d10"}
    response = client_of(outsider).post(reverse("campaign_create"), data)
    assert "at most 100 characters" in text(response, "#id_name_error")
    assert soup(response).select_one("[name=system][checked]")["value"] == "2d10"


def test_settings_offer_luck_only_where_the_system_has_it(cast):
    gm, url = client_of(cast.gm), cast.url("campaign_settings")
    assert ("Luck" in text(gm.get(url))) == cast.campaign.rules.has_luck
    gm.post(url, {"name": "Dawn", "description": "*Cold*"})
    campaign = Campaign.objects.get()
    assert (campaign.name, campaign.description, campaign.uses_luck) == ("Dawn", "*Cold*", False)


@pytest.mark.parametrize(
    "change",
    [{"name": " "}, {"description": "\0"}, {"description": "x" * (limits.NOTE_LENGTH + 1)}],
)
def test_the_action_validates_for_itself(d100, change):
    with pytest.raises(ValidationError) as refusal:
        campaign_update(actor=d100.gm, **change)
    assert list(refusal.value.error_dict) == list(change)


@pytest.mark.parametrize("name", ["campaign_settings", "campaign_set_archived", "campaign_delete"])
def test_settings_are_for_gms(d100, name):
    response = client_of(d100.player).post(d100.url(name), {"name": d100.campaign.name})
    assert response.status_code == 403


def test_an_archived_campaign_is_read_only_until_reopened(d100, client):
    gm, settings = client_of(d100.gm), d100.url("campaign_settings")
    link = invite_create(actor=d100.gm).get_absolute_url()
    session_start(actor=d100.gm)
    gm.post(d100.url("campaign_set_archived"), {"archived": ""})
    assert d100.campaign.sessions.get().ended_at
    assert "read-only" in text(client_of(d100.player).get(d100.url("members")))
    assert gm.post(settings, {"name": "Dawn"}).status_code == 403
    assert "is archived" in text(client.get(link))
    gm.post(d100.url("campaign_set_archived"))
    assert gm.post(settings, {"name": "Dawn"}).status_code == 302


def test_deleting_takes_the_name_and_a_gm_can_undo_it(d100, client):
    gm, player = client_of(d100.gm), client_of(d100.player)
    link = invite_create(actor=d100.gm).get_absolute_url()
    assert gm.post(d100.url("campaign_delete"), {"name": "The Long"}).status_code == 400

    listed = gm.post(d100.url("campaign_delete"), {"name": "the long dark"}, follow=True)
    assert "The Long Dark" in text(listed, "main li")
    assert gm.get(d100.url("members")).status_code == client.get(link).status_code == 404
    assert "Nothing to restore" in text(player.get(reverse("deleted_campaigns")))
    assert player.post(d100.url("campaign_restore")).status_code == 404

    gm.post(d100.url("campaign_restore"))
    assert player.get(d100.url("members")).status_code == 200


@pytest.mark.parametrize(("days", "status"), [(29, 302), (31, 404)])
def test_restoring_is_possible_for_thirty_days(d100, days, status):
    campaign_delete(actor=d100.gm, name=d100.campaign.name)
    with time_machine.travel(timezone.now() + timedelta(days=days)):
        assert client_of(d100.gm).post(d100.url("campaign_restore")).status_code == status


def test_deleting_makes_every_members_streams_authorise_again(transactional_db):
    cast = make_cast("d100")
    with access_changes() as heard:
        campaign_delete(actor=cast.gm, name=cast.campaign.name)
    assert heard == {str(member.user_id) for member in cast.campaign.members.all()}
