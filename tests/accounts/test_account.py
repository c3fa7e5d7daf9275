import hashlib

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.urls import reverse

from accounts.actions.accounts import account_create
from campaigns.access.tokens import token_for
from campaigns.actions.campaigns import campaign_create, campaign_delete
from campaigns.actions.members import member_leave
from campaigns.actions.tokens import token_create
from campaigns.models import Member, Token
from tests.support.cast import PASSWORD, client_of, join, make_cast
from tests.support.html import soup, text


def delete_account(who, password=PASSWORD):
    return client_of(who).post(reverse("account_delete"), {"password": password})


def test_members_follow_the_display_name(d100, two_d10):
    client = client_of(d100.player)
    client.post(reverse("account"), {"display_name": "Ada L", "time_zone": "Asia/Tokyo"})
    assert [member.name for member in d100.player.user.members.all()] == ["Ada L", "Ada L"]
    assert get_user(client).time_zone == "Asia/Tokyo"
    client.post(reverse("account"), {"display_name": "", "time_zone": "UTC"})
    assert Member.objects.get(id=d100.player.id).name == "player"


def test_an_unknown_zone_is_refused_by_its_field(outsider):
    response = client_of(outsider).post(reverse("account"), {"time_zone": "Mars/Olympus"})
    assert list(response.context_data["form"].errors) == ["time_zone"]


@pytest.mark.parametrize("name", ["", "  ", "OUTSIDER", "a\0b", "x" * 101])
def test_unusable_names_are_refused(outsider, name):
    with pytest.raises(ValidationError) as refusal:
        account_create(username=name, password=PASSWORD)
    assert list(refusal.value.error_dict) == ["username"]


def test_a_token_is_shown_once_and_stored_hashed(d100):
    client = client_of(d100.player)
    data = {"name": "Overlay", "read_only": "on", "campaign_id": d100.campaign.id}
    response = client.post(reverse("token_create"), data)
    secret = soup(response).select_one("#to-copy")["value"]
    token = token_for(secret)
    assert (token.user, token.read_only, token.campaign) == (d100.player.user, True, d100.campaign)
    assert token.digest == hashlib.sha256(secret.encode()).hexdigest()
    assert "no-store" in response["Cache-Control"]
    page = client.get(reverse("account")).text
    assert "Overlay" in page
    assert secret not in page


def test_only_its_holder_revokes_a_token(d100, outsider):
    token, secret = token_create(user=outsider, name="Bot")
    url = reverse("token_revoke", args=[token.id])
    assert client_of(d100.gm).post(url).status_code == 404
    client_of(outsider).post(url)
    assert token_for(secret) is None


def test_a_token_cannot_name_someone_elses_campaign(d100, outsider):
    with pytest.raises(ValidationError, match="one of your campaigns"):
        token_create(user=outsider, name="Bot", campaign_id=d100.campaign.id)


def test_deleting_takes_the_persons_name_off_everything(d100):
    user = d100.player.user
    member_leave(actor=make_cast("2d10").player)
    own = campaign_create(user=user, name="Mine", system="d100")
    campaign_delete(actor=own, name="Mine")
    token_create(user=user, name="Bot")

    assert get_user(delete_account(user).client).is_anonymous
    user.refresh_from_db()
    d100.vex.refresh_from_db()
    assert {member.name for member in user.members.all()} == {str(user)} == {"Former member"}
    assert not user.members.filter(left_at=None).exists()
    assert (user.is_active, user.has_usable_password()) == (False, False)
    assert (d100.vex.name, d100.vex.player) == ("Vex", None)
    assert not Token.objects.exists()
    assert account_create(username="player", password=None) != user


def test_a_last_gm_is_told_which_campaign_needs_them(d100):
    join(d100.campaign, "second", "gm")
    make_cast("2d10", name="Salt Roads")
    assert "The last GM cannot leave Salt Roads" in text(delete_account(d100.gm))
    assert d100.gm.user.members.filter(left_at=None).count() == 2


def test_deleting_needs_the_password_and_spares_the_owner(owner, outsider):
    assert "not your password" in text(delete_account(outsider, "wrong"))
    assert "cannot be deleted" in text(delete_account(owner))
