from playwright.sync_api import expect

from tests.scenes.belongings.support import add, move, with_gold
from tests.stories.steps import press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast


def test_loot_goes_from_the_stash_to_a_sheet_and_into_a_roll(open_page):
    cast = make_cast("d100")
    with_gold(cast)
    gm = open_page(cast.gm, cast.url("table"))
    player = open_page(cast.player, cast.url("table"), PHONE)
    wait_until_live(gm, player)
    player.locator("#tests").get_by_text("Climb").click()
    expect(player.locator("#stash")).to_be_hidden()

    gm.locator("#screen-opener").click()
    gm.get_by_role("link", name="Add loot").click()
    dialog = gm.locator("#dialog")
    dialog.get_by_label("Name").fill("Rope")
    dialog.get_by_text("In a roll").click()
    dialog.get_by_label("Modifier").fill("10")
    press(dialog, "Add it")
    player.locator("#stash").get_by_role("link", name="Rope").click()
    press(player.locator("#dialog"), "Take")
    expect(gm.locator("#log")).to_contain_text("Vex takes Rope from the stash.")
    expect(gm.locator("#stash")).to_be_hidden()

    sheet = open_page(cast.player, cast.vex.get_absolute_url(), PHONE)
    press(sheet, "Use Rope")
    expect(sheet.get_by_role("button", name="Put away Rope")).to_be_focused()
    expect(player.locator("#odds")).to_contain_text("Rope 10 = 75")
    sheet.get_by_role("link", name="Give money").click()
    sheet.locator("#dialog").get_by_label("How much").fill("12")
    assert faults_of(sheet) == []
    press(sheet.locator("#dialog"), "Give")
    expect(sheet.locator("#count-gold")).to_have_text("18")
    expect(sheet.locator("#changes")).to_contain_text("Put in the stash")
    assert faults_of(sheet) == []

    potion = add(cast, None, "Potion")
    sheet.get_by_role("link", name="The party’s stash").click()
    sheet.get_by_role("link", name="Take Potion").click()
    expect(sheet.locator("#dialog")).to_be_visible()
    move(cast.other_player, potion, cast.zoe)
    press(sheet.locator("#dialog"), "Take")
    expect(sheet.locator("#toast")).to_contain_text("That item is no longer here")
    expect(sheet.locator("#items")).not_to_contain_text("Potion")
