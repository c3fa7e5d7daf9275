import re

from playwright.sync_api import expect

from tests.scenes.fights.support import set_health
from tests.stories.steps import expect_uncovered, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.rolling import drawing


def order(page):
    return page.locator("#fight-order .fight-name")


def acting(page):
    return page.locator("#fight-order [aria-current] .fight-name")


def test_a_fight_against_three_guards(d100, open_page):
    set_health(d100, d100.guard.id, 9, maximum=9)
    gm = open_page(d100.gm, d100.url("table"))
    player = open_page(d100.player, d100.url("table"), PHONE)
    display = open_page(d100.gm, d100.url("table_display"))
    wait_until_live(gm, player, display)

    gm.locator("#screen-opener").click()
    gm.get_by_role("link", name="Start a fight").click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Vex’s initiative").fill("20")
    dialog.get_by_label("Zoë’s initiative").fill("1")
    first, second = (dialog.get_by_role("group", name=f"Row {n}") for n in (1, 2))
    expect(second).to_be_hidden()
    first.get_by_label("Who").fill("3 x Gate guard")
    second.get_by_label("Who").fill("Shade")
    second.get_by_label("Hidden").check()
    with drawing(8, 3, 2, 4):
        press(dialog, "Start the fight")
        expect(dialog).to_be_hidden()
    press(gm, "Close the GM’s screen")
    guards = [f"Gate guard {n}" for n in (1, 2, 3)]
    expect(order(player)).to_have_text([guards[0], "Vex", *guards[1:], "Zoë"])
    expect(player.locator("#log .card")).to_have_count(0)

    # The turn comes round to a player, who ends it while the hidden entry is next.
    press(gm, "Next")
    expect(player.locator("#announcer")).to_have_text("Your turn, Vex. Round 1.")
    expect(player).to_have_title(re.compile(r"^\(1\) Your turn · Table"))
    expect(acting(display)).to_have_text("Vex")
    expect_uncovered(player.get_by_role("button", name="End turn"))
    press(player, "End turn")
    expect(acting(gm)).to_have_text("Shade")
    expect(player.get_by_role("button", name="Turn ended")).to_be_visible()
    assert "Your turn" not in player.title()
    expect(acting(display)).to_have_text("Vex")

    # The GM moves an entry by keyboard and another by dragging, and then reveals the hidden one.
    zoe = order(gm).filter(has_text="Zoë")
    zoe.press("Shift+ArrowLeft")
    expect(gm.locator("#announcer")).to_have_text("Zoë is number 5 of 6.")
    expect(zoe).to_be_focused()
    order(gm).first.drag_to(order(gm).last)
    expect(order(player)).to_have_text(["Vex", guards[1], "Zoë", guards[2], guards[0]])
    acting(gm).click()
    dialog.get_by_label("Hidden from players").uncheck()
    press(dialog, "Save")
    expect(acting(player)).to_have_text("Shade")
    expect(player).to_have_title(re.compile("^Table"))

    gm.get_by_label("More for the fight").click()
    gm.locator("#fight").get_by_role("link", name="Add to the fight").click()
    expect(dialog).to_be_visible()
    assert faults_of(gm) + faults_of(player) + faults_of(display) == []
    dialog.press("Escape")
    expect(gm.get_by_label("More for the fight")).to_be_focused()
    who = gm.locator("#panel").get_by_label("Who", exact=True).locator("option:checked")
    expect(who).to_have_text("Shade")
    gm.once("dialog", lambda question: question.accept())
    gm.get_by_label("More for the fight").click()
    press(gm, "End the fight")
    expect(player.locator("#fight")).to_be_hidden()
    expect(who).to_have_text("Vex")
