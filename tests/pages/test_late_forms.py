"""A form that arrives after its sender was signed out or shut out, or its subject has gone."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from playwright.sync_api import expect

from campaigns.actions.campaigns import campaign_delete
from campaigns.actions.members import member_remove
from campaigns.actions.notes import page_create, page_delete
from tests.stories.steps import press
from tests.support.browser import PHONE
from tests.support.cast import PASSWORD, client_of
from tests.support.html import HTMX, filled, form_data, soup, text

WRITING = "The miller <lies>.\n\nAsk his daughter."


@pytest.fixture
def mill(d100):
    return page_create(actor=d100.gm, title="The mill", body="Empty.")


@pytest.mark.parametrize("with_script", [True, False])
def test_a_note_outlives_its_writers_sign_in(d100, mill, open_page, with_script):
    page = open_page(d100.gm, mill.edit_url, java_script_enabled=with_script)
    page.locator("textarea[name=body]").fill(WRITING)
    Session.objects.all().delete()
    page.locator("main form button.primary").click()

    for password in "a slip of the finger", PASSWORD:
        expect(page.get_by_label("Text")).to_have_value(WRITING)
        page.locator("[name=username]").fill("gm")
        page.locator("[name=password]").fill(password)
        press(page, "Sign in")
    expect(page.get_by_role("heading", name="Not saved yet")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Text")).to_have_value(WRITING)
    press(page, "Send it again")

    expect(page.get_by_text("Ask his daughter.")).to_be_visible()
    mill.refresh_from_db()
    assert mill.body == WRITING


def test_a_form_from_before_signing_in_again_is_offered_again(d100, mill):
    client = Client(enforce_csrf_checks=True)
    client.force_login(d100.gm.user)
    sent = filled(client.get(mill.edit_url)) | {"body": WRITING}
    client.cookies["csrftoken"] = "x" * 32

    offer = client.post(mill.edit_url, sent)
    assert (offer.status_code, text(offer, "h1")) == (403, "Not saved yet")
    assert client.post(mill.edit_url, form_data(soup(offer).select_one("main form"))).url
    mill.refresh_from_db()
    assert mill.body == WRITING


@pytest.mark.parametrize("signed_in", [True, False])
def test_another_sites_form_is_never_offered_again(d100, mill, signed_in):
    client = Client(enforce_csrf_checks=True, headers={"Origin": "https://elsewhere.test"})
    if signed_in:
        client.force_login(d100.gm.user)
    page = client.post(mill.edit_url, {"once": "a", "body": WRITING})
    assert (page.status_code, text(page, "h1")) == (403, "That form has expired")
    assert "daughter" not in page.text


def test_signing_in_carries_no_form_to_another_site(d100, client):
    sent = {"username": "gm", "password": PASSWORD, "unsent.body": WRITING}
    assert client.post("/sign-in/", sent | {"next": "https://elsewhere.test/"}).url == "/"


def test_nor_does_a_sign_in_that_has_expired(db):
    sent = {"unsent.body": WRITING, "next": "https://elsewhere.test/"}
    page = Client(enforce_csrf_checks=True).post("/sign-in/", sent)
    assert soup(page).select_one("main form")["action"] == "/sign-in/"


def test_only_what_was_typed_is_shown_to_copy(d100, client):
    sent = {"once": "a1", "ask": "Really? It is for good.", "role": "gm", "title": "Wyvern"}
    page = client.post(d100.url("page_create"), sent)
    assert [box.text for box in soup(page).select("textarea")] == ["Wyvern"]


def test_a_secret_in_a_form_is_asked_for_again(d100, client):
    address = "https://discord.com/api/webhooks/1/hush"
    page = client.post(d100.url("discord_settings"), {"once": "a", "address": address})
    assert "hush" not in page.text
    assert form_data(soup(page).select_one("main form"))["withheld.address"] == ["password"]


def test_a_secret_that_was_left_blank_is_not(d100, client):
    page = client.post(d100.url("discord_settings"), {"once": "a", "address": ""})
    assert "withheld.address" not in form_data(soup(page).select_one("main form"))


def test_an_error_page_fits_a_phone_with_large_text(d100, open_page):
    member_remove(actor=d100.gm, member_id=d100.player.id)
    page = open_page(d100.player, d100.url("table"), PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_text_for_a_deleted_page_can_be_copied(d100, mill):
    client = client_of(d100.player)
    sent = filled(client.get(mill.edit_url)) | {"body": WRITING}
    url = mill.edit_url
    page_delete(actor=d100.gm, note_id=mill.id)

    page = client.post(url, sent)
    assert page.status_code == 404
    assert WRITING in [box.text.strip() for box in soup(page).select("textarea")]


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_whoever_is_shut_out_is_told_why(d100, outsider, headers):
    def told(who):
        answer = client_of(who).get(d100.url("table"), headers=headers)
        assert answer.status_code == 404
        return answer.text

    member_remove(actor=d100.gm, member_id=d100.player.id)
    campaign_delete(actor=d100.gm, name=d100.campaign.name)
    assert "A GM has removed you from this campaign." in told(d100.player)
    assert "A GM has deleted this campaign." in told(d100.other_player)
    assert "It does not exist, or it is not yours to see." in told(outsider)
