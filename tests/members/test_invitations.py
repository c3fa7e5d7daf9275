from datetime import timedelta
from functools import partial

import pytest
import time_machine
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.http import Http404
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.guessing import MOST_GUESSES
from accounts.models import User
from campaigns import limits
from campaigns.actions.invitations import invite_accept, invite_create, invite_sign_up
from campaigns.actions.members import member_leave
from campaigns.models import Invitation, Member
from tests.support.cast import PASSWORD, client_of, make_cast
from tests.support.html import soup, text
from tests.support.threads import race


def sign_up(invitation, name="Ada", **fields):
    data = {"username": name, "password": PASSWORD, **fields}
    return Client().post(invitation.get_absolute_url(), data)


@pytest.fixture
def imported(d100):
    """A member without an account, who plays Vex."""
    d100.vex.player = d100.campaign.members.create(name="Old Ada", role="player")
    d100.vex.save()
    return d100.vex.player


@pytest.mark.parametrize(
    ("role", "first_page"),
    [("player", "character_create"), ("gm", "table"), ("spectator", "table")],
)
def test_a_guest_needs_only_a_name_and_a_password(d100, role, first_page):
    client_of(d100.gm).post(d100.url("members"), {"role": role, "days": 7})
    response = sign_up(Invitation.objects.get(), "Zoë Ash", time_zone="Europe/Oslo")
    user = get_user(response.client)
    assert response.url == d100.url(first_page)
    assert (user.time_zone, user.members.get().role) == ("Europe/Oslo", role)


def test_a_zone_that_the_browser_got_wrong_stops_nobody(d100):
    response = sign_up(invite_create(actor=d100.gm), time_zone="Etc/Unknown")
    assert get_user(response.client).time_zone == "UTC"


def test_a_taken_name_is_kept_and_spends_no_use(d100):
    response = sign_up(invite_create(actor=d100.gm, max_uses=1), "PLAYER")
    assert "already has that name" in text(response, "#id_username_error")
    assert soup(response).select_one("[name=username]")["value"] == "PLAYER"
    assert Invitation.objects.get().uses == 0


def test_someone_signed_in_joins_only_by_pressing_the_button(d100, outsider):
    link, client = invite_create(actor=d100.gm).get_absolute_url(), client_of(outsider)
    assert d100.campaign.name in text(client.get(link))
    assert not outsider.members.exists()
    client.post(link)
    assert outsider.members.get().role == "player"


def test_a_member_keeps_their_role_and_spends_no_use(d100):
    invitation = invite_create(actor=d100.gm, role="spectator")
    assert invite_accept(user=d100.gm.user, code=invitation.code).role == "gm"
    assert client_of(d100.gm).get(invitation.get_absolute_url()).url == d100.url("table")
    assert Invitation.objects.get().uses == 0


def test_someone_who_left_comes_back_to_their_own_record(d100):
    member_leave(actor=d100.player)
    code = invite_create(actor=d100.gm, role="spectator").code
    back = invite_accept(user=d100.player.user, code=code)
    assert (back.id, back.role, back.left_at) == (d100.player.id, "spectator", None)


def test_a_closed_invitation_says_why_and_leaves_the_list(d100):
    revoked, spent, brief = (invite_create(actor=d100.gm, days=1, max_uses=1) for _ in range(3))
    gm = client_of(d100.gm)
    gm.post(d100.url("invitation_revoke", revoked.id))
    sign_up(spent)
    assert len(soup(gm.get(d100.url("members"))).select("#invitations li")) == 1
    assert "was revoked" in text(sign_up(revoked, "Bo"))
    assert "used up" in text(sign_up(spent, "Bo"))
    with time_machine.travel(timezone.now() + timedelta(days=1, minutes=1)):
        assert "has expired" in text(sign_up(brief, "Bo"))
    assert not User.objects.filter(username="Bo").exists()


def test_of_two_guests_one_gets_the_last_use(transactional_db):
    code = invite_create(actor=make_cast("d100").gm, max_uses=1).code
    guest = partial(invite_sign_up, code=code, password=PASSWORD)
    results = race(partial(guest, username="Ada"), partial(guest, username="Bo"))
    assert {type(result) for result in results} == {User, ValidationError}
    assert User.objects.filter(username__in=["Ada", "Bo"]).count() == 1


def test_a_full_campaign_names_its_limit(d100):
    spare = limits.MEMBERS - d100.campaign.members.count() - 1
    Member.objects.bulk_create(Member(campaign=d100.campaign, role="player") for _ in range(spare))
    invitation = invite_create(actor=d100.gm)
    assert sign_up(invitation).status_code == 302
    assert "200 members at most" in text(sign_up(invitation, "Bo"))
    assert not User.objects.filter(username="Bo").exists()


@pytest.mark.parametrize("terms", [{"role": "king"}, {"days": 10**12}, {"max_uses": 0}])
def test_bad_terms_name_their_field(d100, terms):
    with pytest.raises(ValidationError) as refusal:
        invite_create(actor=d100.gm, **terms)
    assert list(refusal.value.error_dict) == list(terms)


def test_players_neither_make_nor_see_invitations(d100):
    invitation, player = invite_create(actor=d100.gm, role="gm"), client_of(d100.player)
    assert player.post(d100.url("members"), {"role": "gm", "days": 7}).status_code == 403
    assert player.get(d100.url("invitation", invitation.id)).status_code == 403
    assert str(invitation.id) not in player.get(d100.url("members")).text


@pytest.mark.parametrize(
    ("host", "warns"),
    [("127.0.0.1:8000", True), ("localhost", True), ("[::1]:80", True), ("192.168.1.5", False)],
)
def test_a_link_on_loopback_warns(d100, host, warns):
    invitation = invite_create(actor=d100.gm)
    response = client_of(d100.gm).get(d100.url("invitation", invitation.id), HTTP_HOST=host)
    assert ("--host 0.0.0.0" in text(response)) == warns
    assert soup(response).select_one("#to-copy")["value"].startswith(f"http://{host}/join/")
    assert soup(response).select_one("img.qr-code")["src"].startswith("data:image/svg+xml")


def test_a_link_uses_the_public_address(d100, settings):
    settings.ROLLBOOK_URL = "https://rolls.example.org"
    invitation = invite_create(actor=d100.gm)
    response = client_of(d100.gm).get(d100.url("invitation", invitation.id), HTTP_HOST="localhost")
    assert response.context_data["link"] == f"https://rolls.example.org/join/{invitation.code}/"
    assert "Friends cannot" not in text(response)


def test_a_guest_claims_an_imported_member_once(d100, imported):
    for _ in range(2):
        client_of(d100.gm).post(d100.url("member_invite", imported.id))
    first, second = Invitation.objects.all()
    assert sign_up(first).url == d100.url("table")
    assert User.objects.get(username="Ada").members.get().characters.get() == d100.vex
    assert Member.objects.get(id=imported.id).name == "Ada"
    assert sign_up(second, "Bo").status_code == 410


def test_a_former_member_claims_the_characters(d100, imported):
    member_leave(actor=d100.player)
    code = invite_create(actor=d100.gm, claims_id=imported.id).code
    assert invite_accept(user=d100.player.user, code=code).characters.get() == d100.vex
    assert Member.objects.get(id=imported.id).left_at


def test_only_this_campaigns_unclaimed_members_can_be_claimed(d100, two_d10, imported):
    with pytest.raises(ValidationError, match="already has an account"):
        invite_create(actor=d100.gm, claims_id=d100.player.id)
    with pytest.raises(Http404):
        invite_create(actor=two_d10.gm, claims_id=imported.id)


@pytest.mark.parametrize(
    ("guesser", "same", "guest"),
    [
        ("127.0.0.66", "127.0.0.66", "127.0.0.1"),
        ("::ffff:127.0.0.66", "127.0.0.66", "::ffff:127.0.0.1"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:1::1"),
    ],
)
def test_dead_links_never_shut_out_a_link_that_works(d100, client, guesser, same, guest):
    link = invite_create(actor=d100.gm).get_absolute_url()
    for number in range(MOST_GUESSES):
        assert client.get(reverse("join", args=[number]), REMOTE_ADDR=guesser).status_code == 404
    dead = reverse("join", args=["dead"])
    refused = client.get(dead, REMOTE_ADDR=same)
    assert refused.status_code == 429
    assert "ask your GM for a new invitation" in text(refused)
    assert 0 < int(refused["Retry-After"]) <= 15 * 60
    assert client.get(link, REMOTE_ADDR=same).status_code == 200
    assert client.get(dead, REMOTE_ADDR=guest).status_code == 404
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert client.get(dead, REMOTE_ADDR=guesser).status_code == 404


def test_revoking_a_revoked_invitation_says_so(d100):
    gm, url = client_of(d100.gm), d100.url("invitation_revoke", invite_create(actor=d100.gm).id)
    assert "is revoked" in text(gm.post(url, follow=True))
    assert "already been revoked" in text(gm.post(url, follow=True))


def test_open_invitations_have_a_limit(d100, monkeypatch):
    monkeypatch.setattr("campaigns.actions.invitations.MOST_OPEN", 1)
    first, gm = invite_create(actor=d100.gm), client_of(d100.gm)
    terms = {"role": "player", "days": 7, "max_uses": "3"}
    page = gm.post(d100.url("members"), terms)
    assert "at most 1 open invitations" in text(page)
    assert soup(page).select_one("[name=max_uses]")["value"] == "3"
    gm.post(d100.url("invitation_revoke", first.id))
    assert gm.post(d100.url("members"), terms).status_code == 302


def test_an_ambiguous_number_of_uses_is_refused(d100):
    terms = {"role": "player", "days": 7, "max_uses": "2.000"}
    assert text(client_of(d100.gm).post(d100.url("members"), terms), "#id_max_uses_error")
