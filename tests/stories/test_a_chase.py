import pytest
from playwright.sync_api import expect

from scenes.actions.clocks import clock_move
from tests.stories.steps import cards, expect_uncovered, pages_loaded, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast
from tests.support.rolling import drawing, roll, side

# What the runners test, dice that are worth 2 segments, poor dice, and the trouble they bring.
GAMES = {
    "d100": ("Climb", [41], [88], 2),
    "2d10": ("Brawl", [6, 6], [1, 1], 3),
    "d20": ("Athletics", [18], [2], 2),
}


def new_clock(page, name, skill, *choices):
    page.get_by_role("link", name="New clock").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name").fill(name)
    dialog.get_by_role("textbox", name="Segments").first.fill("4")
    dialog.get_by_text("Tests that move it by themselves").click()
    for choice in skill, *choices:
        dialog.get_by_label(choice, exact=True).check()
    press(dialog, "Put it on the table")
    expect(dialog).to_have_count(0)


def expect_clocks(page, *filled):
    expect(page.locator("#clocks .tally")).to_have_text([f"{each}/ of 4" for each in filled])


@pytest.mark.parametrize("game", GAMES)
def test_a_gm_runs_a_chase_from_the_table(open_page, game):
    cast, (skill, good, poor, trouble) = make_cast(game), GAMES[game]
    with drawing(*good):
        roll(cast.gm, side(cast.vex), audience="blind", label="Head start")
    gm, player = open_page(cast.gm, cast.url("table")), open_page(cast.player, None, PHONE)
    player.goto(cast.url("table"))
    display = open_page(cast.gm, cast.url("table_display"))
    wait_until_live(gm, player, display)
    loaded = pages_loaded(gm)
    press(gm, "GM’s screen")
    new_clock(gm, "Escape", skill)
    new_clock(gm, "Caught", skill, "Trouble", "A bar")
    press(gm, "Close the GM’s screen")
    expect_clocks(player, 0, 0)

    cards(gm).get_by_role("link", name="Clock…").click()
    expect(gm.get_by_role("dialog")).to_contain_text("they will see an open clock move")
    gm.get_by_role("dialog").get_by_role("button", name="Escape +2").click()
    expect_clocks(display, 2, 0)
    player.locator("#panel").get_by_role("radio", name=skill).first.check()
    with drawing(*poor):
        press(player, "Roll")
        expect_clocks(gm, 0 if game == "d100" else 2, trouble)
    expect(cards(player).first).to_contain_text(f"Caught +{trouble}")
    expect_uncovered(cards(player).first.locator(".outcome"))
    press(cards(gm).first, f"Undo: Caught +{trouble}")
    expect_clocks(player, 0 if game == "d100" else 2, 0)
    for count in 1, 2, 3, 4:
        press(gm, "Move Caught on")
        expect(gm.locator("#clocks .tally").last).to_have_text(f"{count}/ of 4")
    expect(player.locator("#log")).to_contain_text("Caught fills")
    if game == "2d10":
        assert faults_of(gm) + faults_of(display) == []
        gm.locator("#clocks").get_by_role("link", name="Escape").click()
        expect(gm.get_by_role("dialog")).to_be_visible()
        assert faults_of(gm) == []
        press(gm, "Close")
        gm.locator("#clocks").evaluate("row => row.scrollLeft = 20")
        clock_move(actor=cast.gm, clock_id=cast.campaign.clocks.get(name="Escape").id, steps=1)
        expect_clocks(gm, 3, 4)
        assert gm.locator("#clocks").evaluate("row => row.scrollLeft") == 20
    press(gm, "Put away Caught")
    expect(display.locator("#clocks .name")).to_have_text(["Escape"])
    press(gm, "GM’s screen")
    gm.get_by_role("link", name="New clock").click()
    gm.get_by_text("Or bring one back").click()
    press(gm, "Caught 4/4")
    expect(display.locator("#clocks .name")).to_have_text(["Escape", "Caught"])
    expect(gm.get_by_role("dialog")).to_have_count(0)
    assert loaded == []
