"""A GM pastes a table, and rolls on it without leaving the table."""

from playwright.sync_api import expect

from tests.scenes.tables.support import make
from tests.stories.steps import cards, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import LAPTOP, PHONE


def test_a_gm_pastes_a_table_and_rolls_it_from_the_screen(d100, open_page):
    make(d100, "Trinkets", "A brass key\nA glass eye", is_shared=True)
    gm = open_page(d100.gm, d100.url("random_tables"))
    player = open_page(d100.player, d100.url("table"), PHONE)
    gm.get_by_role("link", name="New table").click()

    gm.get_by_label("Rows").fill("The road\n01–40 1d4 goblins\n51–00 1d4 goblins with [[Trinkets]]")
    expect(gm.locator("#preview")).to_contain_text("no row has 41–50")
    gm.get_by_label("Rows").fill("The road\n01–50 1d4 goblins\n51–00 1d4 goblins with [[Trinkets]]")
    expect(gm.locator("#preview")).to_contain_text("2 rows, rolled with d100")
    assert not faults_of(gm)
    press(gm, "Save")
    press(gm, "Roll d100")
    expect(gm.locator("#random-result")).to_contain_text("goblins")
    assert not faults_of(gm)

    gm.set_viewport_size(LAPTOP)
    gm.goto(d100.url("table"))
    wait_until_live(gm, player)
    expect(cards(player)).to_have_count(0)
    gm.locator("#screen-opener").click()
    screen = gm.locator("#screen")
    screen.get_by_role("link", name="Tables", exact=True).click()
    screen.get_by_label("Who sees it").select_option("everyone")
    screen.get_by_label("Modifier").fill("+100")
    screen.get_by_label("Modifier").press("Enter")
    screen.get_by_role("button", name="Roll d100 on The road").dblclick()
    expect(cards(player)).to_have_count(1)
    expect(cards(player)).to_contain_text("goblins with A ")
    expect(screen.get_by_label("Modifier")).to_be_empty()
    press(screen, "Roll d100 on The road")
    expect(cards(player)).to_have_count(2)
    press(cards(gm).first, "Again")
    expect(cards(player)).to_have_count(3)
    assert not faults_of(gm)
