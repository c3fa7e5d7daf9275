"""A token never makes, sees or revokes anything wider than itself."""

import uuid

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from accounts.models import SpentKey
from campaigns.actions.tokens import MOST_TOKENS, token_create
from campaigns.models import Token
from tests.api.calls import Caller
from tests.support.cast import client_of, make_cast
from tests.support.html import text


def holder_of(made, who):
    caller = Caller(who)
    Token.objects.latest("created_at").delete()
    caller.client = Client(headers={"Authorization": f"Token {made['secret']}"})
    return caller


def make(caller, status=201, **body):
    return caller("POST", "/tokens/", {"name": "Overlay", **body}, status)


def test_a_token_makes_lists_and_revokes_another(d100):
    gm = Caller(d100.gm)
    made = make(gm, access="read", campaign=str(d100.campaign.id))
    overlay = holder_of(made, d100.gm)
    assert overlay("GET", "/token/") == {
        "name": "Overlay",
        "account": "gm",
        "access": "read",
        "campaign": str(d100.campaign.id),
    }
    newer, own = gm.results("/tokens/")
    assert newer == made["token"]
    assert (newer["made_by"], newer["is_current"], own["is_current"]) == (own["id"], False, True)

    gm("DELETE", f"/tokens/{newer['id']}/", status=204)
    overlay("GET", "/token/", status=401)
    gm("DELETE", f"/tokens/{newer['id']}/", status=404)


def test_a_limited_token_makes_only_its_like(d100):
    other = make_cast("2d10")
    limited = Caller(d100.gm, campaign_id=d100.campaign.id)
    assert make(limited)["token"]["campaign"] == str(d100.campaign.id)
    refusals = [
        make(limited, 403, campaign=wider)
        for wider in (None, str(other.campaign.id), str(uuid.uuid4()))
    ]
    assert refusals == [refusals[0]] * 3
    assert Token.objects.count() == 2


def test_a_token_for_a_strangers_campaign_is_refused_by_field(d100, outsider):
    body = {"name": "Spy", "campaign": str(d100.campaign.id)}
    assert Caller(outsider).refused("POST", "/tokens/", body) == ("campaign", "invalid")


def test_the_action_refuses_a_maker_that_is_read_only_or_revoked_meanwhile(d100):
    user = d100.gm.user
    reader, _ = token_create(user=user, name="Reader", read_only=True)
    revoked, _ = token_create(user=user, name="Revoked")
    Token.objects.filter(id=revoked.id).delete()
    for maker in reader, revoked:
        with pytest.raises(PermissionDenied):
            token_create(user=user, name="More", made_by=maker)


def test_no_token_sees_or_revokes_what_lies_beyond_it(d100):
    other, whole = make_cast("2d10"), Caller(d100.gm)
    make(whole, campaign=str(other.campaign.id))
    Caller(d100.player, campaign_id=d100.campaign.id)
    made = make(whole, campaign=str(d100.campaign.id))
    limited = holder_of(made, d100.gm)
    assert limited.results("/tokens/") == [made["token"] | {"made_by": None, "is_current": True}]
    for beyond in Token.objects.exclude(id=made["token"]["id"]):
        limited("DELETE", f"/tokens/{beyond.id}/", status=404)
    whole("DELETE", f"/tokens/{d100.player.user.tokens.get().id}/", status=404)
    assert Token.objects.count() == 4


def test_revoking_a_token_revokes_all_that_came_of_it(d100):
    user, bystander = d100.gm.user, Caller(d100.gm)
    first = last = token_create(user=user, name="Leaked")[0]
    for _ in range(MOST_TOKENS - 2):
        last, _ = token_create(user=user, name="Heir", made_by=last)
    page = client_of(user).get("/account/")
    assert "by the token “Leaked”" in text(page, "#tokens")

    client_of(user).post(f"/account/tokens/{first.id}/revoke/")
    assert [each["is_current"] for each in bystander.results("/tokens/")] == [True]


def test_a_token_revokes_itself(d100):
    gm = Caller(d100.gm)
    gm("DELETE", f"/tokens/{Token.objects.get().id}/", status=204, Idempotency_Key="bye")
    gm("GET", "/token/", status=401)


def test_a_repeat_makes_no_second_token_and_the_secret_is_kept_nowhere(d100):
    gm = Caller(d100.gm)
    first, again = (
        gm("POST", "/tokens/", {"name": "Overlay"}, 201, Idempotency_Key="one") for _ in range(2)
    )
    assert again == first | {"secret": None}
    assert Token.objects.filter(name="Overlay").count() == 1
    stored = str([*SpentKey.objects.values(), *Token.objects.values()])
    assert (first["token"]["id"] in stored, first["secret"] in stored) == (True, False)
