from functools import partial

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.http import Http404
from django.urls import reverse

from accounts.access import this_site
from accounts.actions.owner import owner_create, owner_link_path
from accounts.actions.passwords import password_link_create
from accounts.models import User
from campaigns.access.tokens import token_for
from campaigns.actions.invitations import invite_create
from campaigns.actions.members import member_stand_in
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


def set_active(owner, user, **data):
    url = reverse("owner_account_active", args=[user.id])
    return client_of(owner).post(url, data, follow=True)


def test_enabling_revives_no_sign_in_and_no_password_link(owner, outsider, client):
    theirs = client_of(outsider)
    link = password_link_create(user=outsider)
    set_active(owner, outsider)
    set_active(owner, outsider, active="")
    assert get_user(theirs).is_anonymous
    assert client.get(link).status_code == 404

    client.post(reverse("sign_in"), {"username": "outsider", "password": PASSWORD})
    set_active(owner, outsider, active="")
    assert get_user(client) == outsider


def test_disabling_an_only_gm_warns_the_owner_and_tells_the_players(owner, d100, client):
    link = invite_create(actor=d100.gm, role="gm").get_absolute_url()
    warning = "gm is the only GM of 1 campaign"
    asking = client_of(owner).get(reverse("owner_account_active", args=[d100.gm.user_id]))
    for page in (asking, set_active(owner, d100.gm.user)):
        assert (warning in text(page), d100.campaign.name in page.text) == (True, False)
    assert "No GM of this campaign" in text(client_of(d100.player).get(d100.url("members")))
    assert client.get(link).status_code == 410

    assert warning not in text(set_active(owner, d100.gm.user, active=""))
    assert client.get(link).status_code == 200


def test_the_host_promotes_a_member_only_while_no_gm_can_sign_in(owner, d100):
    with pytest.raises(ValidationError, match="can name another"):
        member_stand_in(member=d100.player)
    set_active(owner, d100.gm.user)
    assert member_stand_in(member=d100.player).is_gm
    assert "only GM" not in text(client_of(owner).get(reverse("owner")))
