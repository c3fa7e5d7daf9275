from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from campaigns.actions.plans import session_plan
from tests.support.browser import PHONE


def test_a_player_answers_in_place_and_keeps_the_focus(d100, open_page):
    session_plan(actor=d100.gm, planned_for=timezone.now() + timedelta(days=2))
    page = open_page(d100.player, "/", PHONE)
    page.get_by_role("link", name="Answer").click()

    page.get_by_role("button", name="Maybe").click()

    expect(page.get_by_role("button", name="Maybe", pressed=True)).to_be_focused()
    expect(page.locator(".replies dl")).to_contain_text("Maybe: player")


def test_the_calculator_follows_what_is_typed(d100, open_page):
    page = open_page(d100.player, d100.url("rules"))
    target = page.get_by_label("Target", exact=True)

    target.fill("lots")
    expect(page.locator("#answer")).to_contain_text("Target: Enter a whole number.")
    target.fill("65")

    expect(page.locator("#answer")).to_contain_text("65% to succeed")
    expect(target).to_be_focused()
