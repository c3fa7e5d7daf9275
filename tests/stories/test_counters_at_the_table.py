from playwright.sync_api import expect

from campaigns.actions.lists import counter_create
from tests.scenes.health.support import give
from tests.stories.steps import press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast


def test_health_is_set_lost_and_regained_without_leaving_the_table(open_page):
    cast = make_cast("2d10")
    for name in ("Health", "Credits"):
        counter_create(actor=cast.gm, name=name)
    give(cast, cast.zoe, 5, 14)
    gm = open_page(cast.gm, cast.url("table"))
    player = open_page(cast.player, cast.url("table"), PHONE)
    wait_until_live(gm, player)
    own, theirs = (page.locator(f"#counters-{cast.vex.id}") for page in (player, gm))

    own.click()
    player.get_by_role("link", name="Set the Health maximum").click()
    player.get_by_label("Health maximum").fill("24")
    press(player, "Save")
    expect(theirs).to_contain_text("24/24")

    own.click()
    expect(player.get_by_label("How much")).to_be_focused()
    player.keyboard.type("10")
    theirs.click()
    gm.get_by_label("How much").fill("24")
    press(gm, "Take from Health")
    expect(own).to_contain_text("0/24 Down")
    assert faults_of(player) == []

    player.get_by_role("button", name="Add to Health").dblclick()
    expect(theirs).to_contain_text("10/24")
    expect(player.get_by_role("dialog")).to_have_count(0)
    expect(own).to_be_focused()
    assert faults_of(player) == []
