from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaigns.actions.lists import counter_create
from tests.support.browser import PHONE
from tests.support.cast import make_cast


def test_a_gm_uses_sheets_on_a_phone_without_reloading(open_page):
    cast = make_cast("2d10")
    counter_create(actor=cast.gm, name="Health")
    page = open_page(cast.gm, cast.vex.get_absolute_url(), PHONE)
    page.get_by_label("How much Health").fill("7")
    page.get_by_label("Take from Health").click()
    expect(page.locator("#count-health")).to_have_text("−7")
    expect(page.locator("#changes")).to_contain_text("Health")
    expect(page.get_by_label("Take from Health")).to_be_focused()
    page.get_by_role("button", name="Grant one").click()
    expect(page.locator("#luck")).to_have_text("3")
    assert Axe().run(page).response["violations"] == []

    page.goto(cast.guard.get_absolute_url())
    hostile = page.get_by_role("group", name="Attitude to Vex").get_by_text("Hostile")
    hostile.click()
    expect(hostile).to_have_attribute("aria-pressed", "true")
