from functools import partial

import pytest
from django.contrib.auth import get_user
from django.http import Http404
from django.urls import reverse

from accounts.access import this_site
from accounts.actions.owner import owner_create, owner_link_path
from accounts.models import User
from campaigns.access.tokens import token_for
from campaigns.actions.tokens import token_create
from tests.support.cast import PASSWORD, client_of
from tests.support.html import text
from tests.support.threads import race


def test_the_link_makes_one_owner_and_leads_to_a_new_campaign(db, client):
    link = owner_link_path()
    assert owner_link_path() == link
    response = client.post(link, {"username": "Ada", "password": PASSWORD})
    assert response.url == reverse("campaign_create")
    assert get_user(client).is_owner
    assert owner_link_path() is None
    assert client.post(link, {"username": "Bo", "password": PASSWORD}).status_code == 404


def test_a_wrong_code_makes_nobody(db, client):
    link = reverse("owner_create", args=["wrong"])
    assert client.post(link, {"username": "Bo", "password": PASSWORD}).status_code == 404
    assert not User.objects.exists()


def test_two_people_racing_make_one_owner(transactional_db):
    create = partial(owner_create, code=this_site().owner_code, password=PASSWORD)
    results = race(partial(create, username="Ada"), partial(create, username="Bo"))
    assert {type(result) for result in results} == {User, Http404}
    assert User.objects.get().is_owner


def test_the_owner_lists_accounts_but_sees_no_campaign(owner, d100):
    client = client_of(owner)
    page = text(client.get(reverse("owner")))
    assert "spectator" in page
    assert d100.campaign.name not in page
    assert client.get(d100.url("members")).status_code == 404


def test_disabling_stops_sign_ins_and_tokens_until_enabled(owner, outsider):
    theirs = client_of(outsider)
    _, secret = token_create(user=outsider, name="Bot")
    url = reverse("owner_account_active", args=[outsider.id])
    client_of(owner).post(url)
    assert theirs.get(reverse("account")).status_code == 302
    assert token_for(secret) is None
    client_of(owner).post(url, {"active": ""})
    assert token_for(secret).user == outsider


def test_the_owner_cannot_disable_themselves(owner):
    response = client_of(owner).post(reverse("owner_account_active", args=[owner.id]), follow=True)
    assert "cannot be disabled" in text(response)


@pytest.mark.parametrize("name", ["owner_account_active", "owner_password_link"])
def test_only_the_owner_manages_accounts(owner, outsider, name):
    client = client_of(outsider)
    assert client.get(reverse("owner")).status_code == 403
    assert client.post(reverse(name, args=[owner.id])).status_code == 403
