from playwright.sync_api import expect

from campaigns.actions.saved_tests import saved_test_create
from tests.stories.steps import cards, open_tab, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.table.support import cast_in, edit_rules, give


def test_a_player_switches_tests_while_the_gm_edits_the_rules(open_page):
    cast = cast_in("d20")
    give(cast.vex, stealth=5, agility=3, fighting=2)
    picks, options = {"skill": "fighting", "edge": "Advantage"}, {"test": "attack"}
    saved_test_create(actor=cast.gm, name="Sword", picks=picks, options=options)
    page = open_page(cast.player, cast.url("table"), PHONE)
    panel, difficulty = page.locator("#panel"), page.get_by_label("Difficulty")
    wait_until_live(page)

    panel.get_by_label("Ability").select_option(label="Agility")
    panel.get_by_label("Stealth").check()
    expect(page.locator("#odds")).to_contain_text("95%")
    press(panel, "Roll")
    expect(panel.locator("#chip-stealth ~ b")).to_have_text("8")

    panel.get_by_label("Sword").check()
    expect(panel.get_by_label("Attack")).to_be_checked()
    expect(difficulty).to_have_value("12")
    expect(panel.locator(".overridden")).to_have_text("Advantage, set by Sword")
    difficulty.fill("17")
    panel.get_by_label("Check", exact=True).check()
    expect(panel.get_by_label("Sword")).not_to_be_checked()
    expect(panel.get_by_label("Check", exact=True)).to_be_focused()
    expect(difficulty).to_have_value("17")

    edit_rules(cast, ("Advantage = 1", "Boon = 1"))
    panel.get_by_label("Boon").check()
    panel.get_by_label("Stealth").check()
    press(panel, "Roll")
    expect(cards(page)).to_have_count(2)
    for words in ("Difficulty 17", "Agility 3", "Boon"):
        expect(cards(page).first).to_contain_text(words)
    assert faults_of(page) == []

    page.goto(cast.vex.get_absolute_url())
    page.get_by_label("Attack").check()
    expect(difficulty).to_have_value("12")
    page.get_by_label("Ability").select_option(label="Agility")
    page.locator("#skill-fighting").click()
    expect(cards(page)).to_contain_text("Attack")
    expect(page.locator("#skill-fighting")).to_contain_text("Agility 3")
    expect(page.get_by_label("Ability")).to_have_value("")


def test_a_gm_sets_up_an_odd_games_tests(open_page):
    cast = cast_in("odd")
    page = open_page(cast.gm, cast.url("table"))
    open_tab(page, "Opposed")
    page.get_by_label("Against", exact=True).select_option(label="Gate guard")
    page.get_by_label("Test", exact=True).select_option("endure")
    page.get_by_label("Asleep").last.check()
    press(page, "Roll both")
    expect(cards(page)).to_contain_text("Asleep")
    assert faults_of(page) == []

    page.goto(cast.url("saved_test_create"))
    page.get_by_label("Name").fill("Watch")
    page.get_by_label("Test", exact=True).select_option("endure")
    page.get_by_label("Hours").fill("9")
    press(page, "Save")
    expect(page.locator(".saved-tests")).to_contain_text("Hours: 9")

    page.goto(cast.url("rules"))
    page.get_by_label("Test", exact=True).select_option("endure")
    expect(page.get_by_label("Hours")).to_have_value("6")
    page.get_by_label("Rating", exact=True).fill("2")
    expect(page.locator("#answer")).to_contain_text("75% to succeed")
    assert faults_of(page) == []
