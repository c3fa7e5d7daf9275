"""A GM applies a blow, adjusts another, takes one back, and asks the party for one verdict."""

from playwright.sync_api import expect

from tests.scenes.damage.support import armed, health, strike
from tests.stories.steps import cards, open_tab, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.rolling import drawing


def test_a_blow_is_applied_adjusted_and_undone(d100, open_page):
    cast = armed(d100)
    strike(cast, formula="9")
    gm = open_page(cast.gm, cast.url("table"), PHONE)
    wait_until_live(gm)
    press(gm, "Apply 7 to Gate guard (9, less Armour 2)")
    expect(cards(gm)).to_contain_text("Gate guard: Health −7")
    press(gm, "Undo: Gate guard: Health −7 (9, less Armour 2)")

    gm.get_by_role("link", name="Adjust…").click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Damage").fill("11")
    strike(cast, cast.zoe)
    expect(cards(gm)).to_have_count(2)
    dialog.get_by_label("Half").check()
    dialog.get_by_label("Zoë").check()
    assert faults_of(gm) == []
    dialog.get_by_role("button", name="Apply").dblclick()
    expect(dialog).to_have_count(0)
    expect(gm.locator(".applied")).to_have_count(2)
    assert (health(cast.guard), health(cast.zoe)) == (27, 25)
    assert faults_of(gm) == []


def test_the_party_comes_to_one_verdict(d100, open_page):
    gm = open_page(d100.gm, d100.url("table"))
    player = open_page(d100.player, d100.url("table"), PHONE)
    wait_until_live(gm, player)
    open_tab(gm, "Party")
    gm.get_by_label("One verdict").select_option("Half must succeed")
    press(gm, "Ask them")
    expect(player.locator(".prompt")).to_contain_text("Half must succeed")
    with drawing(2, 99):
        press(player.locator(".prompt"), "Roll")
        expect(cards(gm)).to_have_count(1)
        press(gm, "Roll for Zoë")
        expect(player.locator("#log > :first-child")).to_contain_text("The group succeeds")
    expect(gm.locator(".board")).to_contain_text("1 of 2 succeeded")
    assert faults_of(gm) == []
