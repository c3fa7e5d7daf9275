"""Who gets in, on every route."""

import uuid

import pytest
from django.test import Client

from campaigns.actions.invitations import invite_create
from campaigns.models import Token
from tests.api.calls import Caller, roll_body
from tests.api.routes import operations
from tests.support.cast import client_of, make_cast

ONLY_READING = "/odds/", "/odds/free/", "/preview/", "/import/upload/"


def calls(campaign_id, only=""):
    for method, template, _ in operations():
        if only in template:
            ids = {"campaign_id": campaign_id}
            path = template.format_map(MadeUp(ids))
            yield method, path.removeprefix("/api/v1")


class MadeUp(dict):
    def __missing__(self, name):
        return uuid.uuid4()


def test_no_route_takes_a_cookie_a_wrong_token_or_nothing(d100):
    clients = [Client(), client_of(d100.gm), Client(headers={"Authorization": "Token rb_wrong"})]
    for method, path in calls(d100.campaign.id):
        for client in clients:
            response = client.generic(method, f"/api/v1{path}")
            assert (response.status_code, response["WWW-Authenticate"]) == (401, "Token"), path


@pytest.mark.parametrize("header", ["Token", "Token a b", "Token \xff", "Token a\0", "Basic abc"])
def test_a_malformed_header_is_a_401_in_the_usual_shape(db, header):
    response = Client().get("/api/v1/campaigns/", headers={"Authorization": header})
    assert (response.status_code, response.json()["errors"][0]["field"]) == (401, None)


def test_a_revoked_token_and_a_disabled_account_are_shut_out(d100):
    player, gm = Caller(d100.player), Caller(d100.gm)
    Token.objects.filter(user=d100.player.user).delete()
    d100.gm.user.is_active = False
    d100.gm.user.save()
    for caller in (player, gm):
        assert caller.refused("GET", "rolls/", status=401) == (None, "authentication_failed")


def test_a_read_only_token_writes_nowhere(d100):
    gm = Caller(d100.gm, read_only=True)
    for method, path in calls(d100.campaign.id):
        if method != "GET" and not path.endswith(ONLY_READING):
            assert gm.refused(method, path, {}, 403) == (None, "read_only_token"), path
    assert gm("POST", "odds/", roll_body(d100))["results"]
    assert gm("POST", "odds/free/", {"notation": "2d6"})
    assert gm("GET", "/token/") == {
        "name": "Bot",
        "account": "gm",
        "access": "read",
        "campaign": None,
    }


def test_to_an_outsider_and_a_limited_token_a_campaign_is_like_one_that_never_was(d100, outsider):
    other = make_cast("2d10")
    for caller in (Caller(outsider), Caller(d100.gm, campaign_id=other.campaign.id)):
        missing = caller("GET", f"/campaigns/{uuid.uuid4()}/", status=404)
        for method, path in calls(d100.campaign.id, only="{campaign_id}"):
            assert caller(method, path, {}, 404) == missing, path


def test_a_limited_token_lists_creates_and_joins_no_other_campaign(d100):
    other = make_cast("2d10")
    gm = Caller(d100.gm, campaign_id=d100.campaign.id)
    assert [each["id"] for each in gm.results("/campaigns/")] == [str(d100.campaign.id)]
    gm("POST", "/campaigns/", {"name": "More", "system": "d100"}, 403)
    gm("POST", f"/invitations/{invite_create(actor=other.gm).code}/accept/", status=403)
    gm("POST", "rolls/", roll_body(d100), 201)


def test_guessing_invitations_is_refused_but_a_real_one_is_not(outsider, d100):
    guesser = Caller(outsider)
    for guess in range(10):
        guesser("POST", f"invitations/guess-{guess}/accept/", status=404)
    response = guesser.send("POST", "invitations/one-more/accept/")
    assert (response.status_code, response.json()["errors"][0]["code"]) == (429, "too_many_guesses")
    assert 0 < int(response["Retry-After"]) <= 15 * 60
    guesser("POST", f"invitations/{invite_create(actor=d100.gm).code}/accept/")
