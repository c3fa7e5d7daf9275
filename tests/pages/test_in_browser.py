from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from campaigns.actions.notes import page_create
from campaigns.actions.plans import session_plan
from tests.support.browser import PHONE
from tests.support.rolling import roll, side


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
    expect(page.locator("#answer")).to_contain_text("Target: “lots” is not a whole number")
    target.fill("65")

    expect(page.locator("#answer")).to_contain_text("65% to succeed")
    expect(target).to_be_focused()


def test_a_pasted_roll_is_a_card_only_for_those_who_may_see_it(d100, site, open_page):
    secret = roll(d100.gm, side("Assassin", 5), label="In the dark", audience="gm")
    shared = roll(d100.player, side(d100.vex), label="Over the wall")
    links = [site + made.get_absolute_url() for made in (secret, shared)]
    note = page_create(actor=d100.gm, title="Moments", body="\n\n".join(links))

    gm = open_page(d100.gm, note.get_absolute_url())
    expect(gm.locator(".prose")).to_contain_text("In the dark")

    player = open_page(d100.player, note.get_absolute_url())
    player.wait_for_load_state("networkidle")
    expect(player.locator(".prose")).to_contain_text("Over the wall")
    expect(player.locator(".prose")).not_to_contain_text("In the dark")
    expect(player.get_by_role("link", name=links[0])).to_be_visible()
    expect(player.locator("#toast")).to_be_hidden()
