import pytest
from playwright.sync_api import expect

from campaigns.actions.characters import character_create, character_update
from campaigns.actions.notes import note_write
from campaigns.actions.sessions import session_start
from scenes.actions.tables import table_delete
from tests.scenes.tables.support import make
from tests.stories.steps import cards, pages_loaded, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import LAPTOP, PHONE
from tests.support.cast import make_cast


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_gm_reads_the_preparation_and_rolls_for_an_npc_without_leaving(open_page, viewport):
    cast = make_cast("d100")
    session = session_start(actor=cast.gm)
    note_write(actor=cast.gm, session_id=session.id, for_gms=True, body="The bridge is out.")
    wolves = [character_create(actor=cast.gm, name=f"Wolf {n}", is_npc=True) for n in range(12)]
    page = open_page(cast.gm, cast.url("table"), viewport)
    wait_until_live(page)
    loaded, screen = pages_loaded(page), page.locator("#screen")

    press(page, "GM’s screen")
    expect(screen).to_contain_text("The bridge is out.")

    screen.get_by_role("link", name="NPCs").click()
    screen.get_by_label("Find by name").fill("GUARD")
    listed = screen.locator(".screen-list > li:visible > a")
    expect(listed).to_have_text(["Gate guard"])
    screen.get_by_role("heading").click()
    character_update(actor=cast.gm, character_id=wolves[0].id, name="Guard dog")
    expect(listed).to_have_text(["Gate guard", "Guard dog"])

    listed.first.click()
    expect(screen).to_contain_text("Senses")
    screen.get_by_role("link", name="Roll", exact=True).click()
    expect(page.locator("[name='sides.0.character']")).to_have_value(str(cast.guard.id))
    expect(screen).to_be_visible(visible=viewport is LAPTOP)
    page.locator("#tests").get_by_text("Notice").click()
    press(page.locator("#panel"), "Roll")
    expect(cards(page)).to_contain_text(["Gate guard"])
    assert loaded == []
    if viewport is PHONE:
        press(page, "GM’s screen")
    assert faults_of(page) == []


def test_the_screen_catches_up_with_what_was_done_elsewhere(d100, open_page):
    trinkets = make(d100, "Trinkets", "A brass key\nA glass eye")
    page = open_page(d100.gm, d100.url("table"))
    wait_until_live(page)
    press(page, "GM’s screen")
    screen = page.locator("#screen")
    screen.get_by_role("link", name="Tables", exact=True).click()
    listed = screen.locator(".screen-list > li > a")
    expect(listed).to_have_text(["Trinkets"])

    make(d100, "Weather", "Rain\nSun")
    page.evaluate("dispatchEvent(new Event('focus'))")  # A headless tab never loses it.
    expect(listed).to_have_text(["Trinkets", "Weather"])

    table_delete(actor=d100.gm, table_id=trinkets.id)
    press(screen, "Roll d2 on Trinkets")
    expect(listed).to_have_text(["Weather"])
    expect(page.get_by_text("That table is no longer here")).to_be_visible()
