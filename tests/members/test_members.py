from functools import partial

import pytest
from django.core.exceptions import ValidationError
from django.test import Client

from campaigns.access.invitations import open_invitations
from campaigns.actions.invitations import invite_accept, invite_create
from campaigns.actions.members import member_leave, member_remove
from campaigns.actions.tokens import token_create
from campaigns.models import Member, Token
from tests.api.calls import Caller
from tests.support.cast import client_of, join, make_cast
from tests.support.html import filled, text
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


@pytest.mark.parametrize("name", ["member", "member_remove", "member_invite", "member_merge"])
def test_a_button_for_a_member_who_has_gone_says_what_happened(d100, name):
    member_remove(actor=join(d100.campaign, "second", "gm"), member_id=d100.player.id)
    member_leave(actor=d100.spectator)
    for gone, said in [(d100.player, "been removed"), (d100.spectator, "left")]:
        page = client_of(d100.gm).post(d100.url(name, gone.id), {"role": "gm"}, follow=True)
        assert f"{gone} has already {said}" in text(page)
        assert page.redirect_chain == [(d100.url("members"), 302)]


def test_demoting_a_gm_tells_of_their_invitations_before_and_after(d100):
    second, gm = join(d100.campaign, "second", "gm"), client_of(d100.gm)
    invite_create(actor=second)
    url = d100.url("member", second.id)
    assert "revokes 1 open invitation that second made" in text(gm.get(url))
    assert "revokes 1 open invitation" in text(client_of(second).get(d100.url("member_leave")))
    assert "revoked" not in text(gm.post(url, {"role": "gm"}, follow=True))
    assert "revoked 1 open invitation" in text(gm.post(url, {"role": "player"}, follow=True))


def test_an_old_page_does_not_undo_a_change_of_role(d100):
    gm, url = client_of(d100.gm), d100.url("member", d100.player.id)
    old_page = filled(gm.get(url))
    gm.post(url, {"role": "spectator"})
    gm.post(url, old_page)
    assert Member.objects.get(id=d100.player.id).role == "spectator"


def test_only_a_later_invitation_lets_a_removed_member_back(d100):
    earlier, player = invite_create(actor=d100.gm), client_of(d100.player)
    member_remove(actor=d100.gm, member_id=d100.player.id)
    assert "You were removed" in text(player.post(earlier.get_absolute_url()))
    with pytest.raises(ValidationError, match="You were removed"):
        invite_accept(user=d100.player.user, code=earlier.code)
    player.post(invite_create(actor=d100.gm).get_absolute_url())
    assert player.get(d100.url("members")).status_code == 200


def test_removing_asks_and_offers_to_close_the_open_links(d100):
    invitation = invite_create(actor=d100.gm)
    gm, url = client_of(d100.gm), d100.url("member_remove", d100.player.id)
    answer = filled(gm.get(url))
    assert not Member.objects.get(id=d100.player.id).left_at
    assert "revoked 1 open invitation" in text(gm.post(url, answer, follow=True))
    assert Client().get(invitation.get_absolute_url()).status_code == 410


def test_the_api_tells_a_gm_what_became_of_a_member(d100):
    gm, path = Caller(d100.gm), f"members/{d100.player.id}/"
    gm("DELETE", path, status=204)

    def told(caller, method, body=None):
        return caller(method, path, body, status=404)["errors"][0]["message"]

    removed = "player has already been removed from the campaign."
    assert told(gm, "DELETE") == told(gm, "PATCH", {"role": "gm"}) == removed
    assert told(Caller(d100.spectator), "GET") == "It does not exist, or it is not yours to see."
