from playwright.sync_api import expect

from scenes.actions.conditions import scene_modifier_add
from tests.scenes.conditions.support import give
from tests.scenes.fights.support import start
from tests.stories.steps import cards, expect_uncovered, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast


def test_a_player_rolls_in_the_dark_while_prone(open_page):
    cast = make_cast("d100")
    gm = open_page(cast.gm, cast.url("table"))
    player = open_page(cast.player, cast.url("table"), PHONE)
    wait_until_live(gm, player)
    odds, dialog = player.locator("#odds"), gm.locator("#dialog")
    player.locator("#tests").get_by_text("Climb").click()
    expect(odds).to_contain_text("= 65")

    gm.locator("#screen-opener").click()
    gm.get_by_role("link", name="Give a condition").click()
    dialog.get_by_label("Name").fill("Prone")
    dialog.get_by_label("Modifier", exact=True).fill("-10")
    dialog.get_by_label("Name").press("Enter")
    expect(player.locator("#conditions")).to_have_text("Vex Prone −10")
    scene_modifier_add(actor=cast.gm, name="Darkness", modifier=-20)
    expect(odds).to_contain_text("Prone 10 − Darkness 20 = 35")

    odds.get_by_role("checkbox", name="Leave out Darkness").check()
    expect(odds).to_contain_text("Prone 10 = 55")
    expect(odds.get_by_role("checkbox", name="Leave out Darkness")).to_be_focused()
    press(player, "Roll")
    expect(cards(player)).to_contain_text("Prone 10 = 55")
    expect(odds).to_contain_text("Darkness 20 = 35")

    player.locator("#conditions").get_by_role("link", name="Vex").click()
    player.get_by_label("Name").fill("Half typ")
    press(player, "End Prone")
    expect(gm.locator("#conditions")).not_to_contain_text("Prone")
    press(player, "Bring back Prone")
    expect(gm.locator("#conditions")).to_contain_text("Prone")
    expect(player.get_by_label("Name")).to_have_value("Half typ")
    assert faults_of(player) == []
    press(player, "Close")

    start(cast, cast.vex, cast.guard)
    give(cast, cast.guard, "Dazed", -10, rounds=1)
    expect(player.locator("#fight .condition")).to_have_text(["Prone −10", "Dazed"])
    expect(player.locator("#conditions")).to_have_text("The scene Darkness −20")
    expect_uncovered(player.get_by_role("button", name="Roll", exact=True))
    assert faults_of(player) == []
