from functools import partial

import pytest
from django.core.exceptions import ValidationError

from campaigns.access.invitations import open_invitations
from campaigns.actions.invitations import invite_create
from campaigns.actions.members import member_leave, member_remove
from campaigns.actions.tokens import token_create
from campaigns.models import Member, Token
from tests.support.cast import client_of, join, make_cast
from tests.support.html import text
from tests.support.threads import race


def test_members_see_who_plays_whom(d100, outsider):
    page = text(client_of(d100.spectator).get(d100.url("members")))
    assert "player Player Plays Vex" in page
    assert "Invite" not in page
    assert client_of(outsider).get(d100.url("members")).status_code == 404


def test_a_new_role_counts_at_once(d100):
    player = client_of(d100.player)
    assert player.post(d100.url("member", d100.player.id), {"role": "gm"}).status_code == 403
    client_of(d100.gm).post(d100.url("member", d100.player.id), {"role": "gm"})
    assert player.get(d100.url("campaign_settings")).status_code == 200


@pytest.mark.parametrize("by_gm", [True, False])
def test_a_player_who_goes_leaves_their_character_behind(d100, by_gm):
    token_create(user=d100.player.user, name="Bot", campaign_id=d100.campaign.id)
    if by_gm:
        client_of(d100.gm).post(d100.url("member_remove", d100.player.id))
    else:
        client_of(d100.player).post(d100.url("member_leave"))
    d100.vex.refresh_from_db()
    assert (d100.vex.player, d100.vex.retired_at) == (None, None)
    assert Member.objects.get(id=d100.player.id).name == "player"
    assert client_of(d100.player).get(d100.url("members")).status_code == 404
    assert not Token.objects.exists()


def test_the_last_gm_stays(d100):
    d100.campaign.members.create(name="Imported", role="gm")
    gm = client_of(d100.gm)
    assert "last GM cannot leave" in text(gm.post(d100.url("member_leave")))
    assert "last GM" in text(gm.post(d100.url("member_remove", d100.gm.id), follow=True))
    assert "needs a GM" in text(gm.post(d100.url("member", d100.gm.id), {"role": "player"}))
    assert d100.campaign.members.get(id=d100.gm.id, left_at=None).is_gm


def test_of_two_gms_leaving_at_once_one_stays(transactional_db):
    cast = make_cast("d100")
    gms = [cast.gm, join(cast.campaign, "second", "gm")]
    results = race(*(partial(member_leave, actor=gm) for gm in gms))
    assert {type(result) for result in results} == {Member, ValidationError}


def test_a_removed_gms_invitations_go_with_them(d100):
    second = join(d100.campaign, "second", "gm")
    invite_create(actor=second, role="gm")
    kept = invite_create(actor=d100.gm)
    member_remove(actor=d100.gm, member_id=second.id)
    assert list(open_invitations(d100.gm)) == [kept]


@pytest.mark.parametrize("name", ["member", "member_remove", "member_invite"])
def test_another_campaigns_member_does_not_exist(d100, two_d10, name):
    response = client_of(d100.gm).post(d100.url(name, two_d10.player.id), {"role": "gm"})
    assert response.status_code == 404
