"""The profile, the choices about mail, and the calendar feed."""

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import SpentKey, User
from campaigns.actions.calendar_feeds import calendar_feed_create
from campaigns.models import Token
from tests.api.calls import Caller
from tests.api.routes import operations
from tests.support.cast import client_of, make_cast


def test_the_profile_is_read_and_changed_field_by_field(d100):
    User.objects.filter(username="player").update(email="vex@example.org")
    player = Caller(d100.player)
    player("PATCH", "/account/", {"time_zone": "Asia/Tokyo"})
    changed = player("PATCH", "/account/", {"display_name": " Ana "})
    assert changed == player("GET", "/account/")
    assert changed == {
        "name": "Ana",
        "display_name": "Ana",
        "time_zone": "Asia/Tokyo",
        "username": "player",
        "email": "vex@example.org",
        "mail_is_failing": False,
    }
    assert "Ana" in [member["name"] for member in player.results("members/")]
    assert player("PATCH", "/account/", {"display_name": ""})["name"] == "player"


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("time_zone", "Mars/Olympus", "invalid"),
        ("display_name", "GM", "invalid"),
        ("email", "thief@example.org", "unknown"),
        ("password", "a thief's password", "unknown"),
        ("username", "thief", "unknown"),
    ],
)
def test_a_bad_value_and_a_way_to_take_the_account_over_are_refused(d100, field, value, code):
    before = list(User.objects.order_by("id").values())
    assert Caller(d100.player).refused("PATCH", "/account/", {field: value}) == (field, code)
    assert list(User.objects.order_by("id").values()) == before


def test_a_limited_token_reaches_nothing_of_the_account_beyond_its_campaign(d100):
    make_cast("2d10")
    limited = Caller(d100.gm, campaign_id=d100.campaign.id)
    answers = {
        (method, path): limited.send(method, path.removeprefix("/api/v1"))
        for method, path, _ in operations()
        if path.startswith("/api/v1/account/")
    }
    profile = answers.pop(("GET", "/api/v1/account/")).json()
    choices = answers.pop(("GET", "/api/v1/account/notice-choices/")).json()["results"]
    assert (profile["name"], profile["username"], profile["email"]) == ("gm", None, None)
    assert [each["campaign"] for each in choices] == [str(d100.campaign.id)]
    assert {answer.status_code for answer in answers.values()} == {403}


def test_the_mail_about_every_campaign_is_seen_and_stopped_at_once(d100):
    other = make_cast("2d10", name="Zenith")
    gm = Caller(d100.gm)
    gm("PATCH", "notice-choices/", {"by_email": True, "by_browser": True})

    def chosen():
        listed = gm.results("/account/notice-choices/")
        return [(each["campaign"], each["by_email"], each["by_browser"]) for each in listed]

    here, there = str(d100.campaign.id), str(other.campaign.id)
    assert chosen() == [(here, True, True), (there, False, False)]
    gm("POST", "/account/unsubscribe/", status=204)
    assert chosen() == [(here, False, True), (there, False, False)]


def test_a_feed_is_known_only_to_the_token_that_made_it_and_ends_with_that(d100):
    maker = Caller(d100.gm)
    token, another = Token.objects.get(), Caller(d100.gm)
    assert maker("GET", "/account/calendar/") == {"is_on": False, "url": None}
    made = maker("POST", "/account/calendar/", Idempotency_Key="feed")
    assert made == maker("GET", "/account/calendar/") == maker("POST", "/account/calendar/")
    assert "BEGIN:VCALENDAR" in Client().get(made["url"]).text
    page = client_of(d100.gm).get(reverse("calendar_feed_settings"))
    assert "Your API token “Bot” made it" in page.text

    assert another("GET", "/account/calendar/") == {"is_on": True, "url": None}
    assert another("POST", "/account/calendar/", Idempotency_Key="feed")["url"] is None
    assert made["url"] not in SpentKey.objects.get().answer
    another("DELETE", f"/tokens/{token.id}/", status=204)
    assert Client().get(made["url"]).status_code == 404


def test_a_feed_from_the_page_is_never_given_to_a_token_but_can_be_revoked(d100):
    calendar_feed_create(user=d100.gm.user)
    gm = Caller(d100.gm)
    assert gm("GET", "/account/calendar/") == {"is_on": True, "url": None}
    assert gm.refused("POST", "/account/calendar/", status=409) == (None, "conflict")
    gm("DELETE", "/account/calendar/", status=204)
    assert gm("POST", "/account/calendar/")["url"]
