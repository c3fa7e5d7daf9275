"""An open form keeps up with the characters, lists and saved tests that it offers."""

from playwright.sync_api import expect

from campaigns.actions.attitudes import attitude_set
from campaigns.actions.characters import character_update
from campaigns.actions.lists import trait_update
from campaigns.actions.saved_tests import saved_test_retire, saved_test_update
from tests.stories.steps import cards, expect_uncovered, press, wait_until_live
from tests.support.asking import ask
from tests.support.browser import PHONE
from tests.support.rolling import roll, side


def test_a_phone_that_has_just_rolled_keeps_up(two_d10, open_page):
    page = open_page(two_d10.player, two_d10.url("table") + "?test=brawl", PHONE)
    wait_until_live(page)
    press(page, "Roll")
    expect(cards(page)).to_have_count(1)

    roll(two_d10.gm, side(two_d10.guard))
    expect(page.locator("[name=against] option")).to_have_text(["No NPC", "Gate guard"])
    character_update(actor=two_d10.gm, character_id=two_d10.vex.id, values={"brawl": {"value": 3}})
    trait_update(actor=two_d10.gm, key="brawl", name="Scrap")
    expect(page.get_by_role("radio", name="Scrap 5")).to_be_checked()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_focused()


def test_a_prompt_comes_into_sight_just_after_ones_own_roll(two_d10, open_page):
    page = open_page(two_d10.player, two_d10.url("table") + "?test=brawl", PHONE)
    wait_until_live(page)
    press(page, "Roll")
    expect(cards(page)).to_have_count(1)
    ask(two_d10.gm, side(two_d10.vex), side(two_d10.zoe), opposed=False)
    expect(page.locator(".board")).to_have_count(1)
    expect_uncovered(page.locator(".prompt-head"))


def test_a_form_follows_an_attitude_and_an_edited_trick(two_d10, open_page):
    haggle = two_d10.campaign.saved_tests.get(name="Haggle")
    gm = open_page(two_d10.gm, two_d10.url("table") + f"?test={haggle.id}")
    wait_until_live(gm)
    gm.locator("#panel summary").click()
    gm.get_by_label("Against").select_option("Gate guard")
    odds = gm.locator("#odds")
    expect(odds).to_contain_text("DL Moderate")

    pair = {"npc_id": two_d10.guard.id, "character_id": two_d10.vex.id}
    attitude_set(actor=two_d10.gm, **pair, value="hostile")
    expect(odds).to_contain_text("Hard")
    saved_test_update(actor=two_d10.gm, saved_test_id=haggle.id, options={"difficulty": "extreme"})
    expect(odds).to_contain_text("DL Extreme")
    expect(gm.locator(".main-option .overridden")).to_have_text("Extreme, set by Haggle")
    saved_test_retire(actor=two_d10.gm, saved_test_id=haggle.id)
    expect(gm.get_by_role("radio", name="Haggle")).to_have_count(0)
    expect(gm.get_by_role("radio", name="Moderate")).to_be_visible()
