from django.urls import reverse

from bridges.actions.discord import webhook_set
from bridges.models import DiscordUser
from campaigns.access.notice_choices import choice_of
from campaigns.actions.notice_choices import notice_choice_set
from tests.api.calls import Caller
from tests.discord.stand_in import address
from tests.support.cast import client_of, make_cast
from tests.support.html import form_data, soup, text

FORM = "main form.panel"


def test_each_member_chooses_for_each_campaign(two_d10, mailing):
    make_cast("d100", "Another")
    client, path = client_of(two_d10.spectator), two_d10.url("notice_choice")
    data = form_data(soup(client.get(path)).select_one(FORM))
    assert not [name for name in data if name.startswith("by_")]

    client.post(path, data | {"by_browser": "on", "by_email": "on"})

    overview = text(client.get(reverse("notice_choices")), "main li")
    assert overview == "Another Only the inbox The Long Dark Browser, email"
    assert choice_of(two_d10.player).ways == []


def test_an_old_page_does_not_subscribe_again(table):
    client, path = client_of(table.player), table.url("notice_choice")
    old = form_data(soup(client.get(path)).select_one(FORM))
    notice_choice_set(actor=table.player, by_email=False)
    client.post(path, old | {"by_browser": "on"})
    assert choice_of(table.player).ways == ["browser"]


def test_what_the_host_has_not_set_up_is_neither_offered_nor_changed(two_d10):
    notice_choice_set(actor=two_d10.player, by_browser=True, by_email=True, by_discord=True)
    client, path = client_of(two_d10.player), two_d10.url("notice_choice")
    page = client.get(path)
    assert [box["name"] for box in soup(page).select(f"{FORM} [type=checkbox]")] == ["by_browser"]
    assert "has not set up email" in text(page)
    client.post(path, {})
    assert choice_of(two_d10.player).ways == ["email", "Discord"]


def test_the_page_says_what_is_missing(two_d10, mailing, settings):
    settings.ROLLBOOK_DISCORD_API = "http://discord.test"  # Nothing here runs the job that posts.
    settings.ROLLBOOK_DISCORD_PUBLIC_KEY = "0" * 64
    client, path = client_of(two_d10.player), two_d10.url("notice_choice")
    needs = "give an email address", "posts to no channel", "Link your account"
    assert [need for need in needs if need in text(client.get(path))] == list(needs)

    webhook_set(actor=two_d10.gm, address=address(), site_url="http://rolls.test")
    DiscordUser.objects.create(user=two_d10.player.user, number="1", name="vex")
    assert [need for need in needs if need in text(client.get(path))] == ["give an email address"]


def test_the_api_changes_only_what_it_is_sent(two_d10):
    api, path = Caller(two_d10.player), "notice-choices/"
    off = {"by_browser": False, "by_email": False, "by_discord": False}
    assert api("GET", path) == api("PATCH", path, {}) == off
    api("PATCH", path, {"by_email": True})
    assert api("PATCH", path, {"by_discord": True}) == off | {"by_email": True, "by_discord": True}
    assert api.refused("PATCH", path, {"by_pigeon": True}) == ("by_pigeon", "unknown")
