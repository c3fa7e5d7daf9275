import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaigns.actions.characters import character_update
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


@pytest.mark.parametrize("system", ["d100", "2d10"])
def test_tapping_a_skill_rolls_it_and_shows_the_card_in_view(open_page, system):
    cast = make_cast(system)
    page = open_page(cast.player, cast.vex.get_absolute_url(), PHONE)
    for skill in ("Persuade", cast.campaign.traits.of("skill")[-1].name):
        page.get_by_role("button", name=skill).click()
        expect(page.locator("#log")).to_contain_text(skill)
        expect(page.locator("#log")).to_be_in_viewport()
    assert cast.campaign.rolls.count() == 2


def test_luck_spent_on_the_card_leaves_the_sheet(open_page, monkeypatch):
    cast = make_cast("2d10")
    monkeypatch.setattr(cast.campaign.rules, "draw", lambda setup: [4, 5])
    page = open_page(cast.player, cast.vex.get_absolute_url(), PHONE)
    page.get_by_role("button", name="Brawl").click()
    page.get_by_role("button", name="Luck +2").click()
    expect(page.locator("#luck")).to_have_text("1")


def test_a_long_counter_name_stays_inside_its_box_on_a_phone(open_page):
    cast = make_cast("d100")
    counter = counter_create(
        actor=cast.gm, name="Widerstandsfähigkeitspunkteobergrenzenüberschreitung"
    )
    character_update(actor=cast.gm, character_id=cast.vex.id, counters={counter["key"]: 1200})
    page = open_page(cast.gm, viewport=PHONE)
    spilling = """[...document.querySelectorAll("main :is(.panel, label, .counter p)")]
        .filter(box => box.scrollWidth > box.clientWidth + 1 && !box.matches(".visually-hidden"))
        .map(box => box.textContent.trim())"""
    of_vex = [cast.url(name, cast.vex.id) for name in ("character", "character_edit")]
    for path in [*of_vex, cast.url("characters"), cast.url("campaign_lists")]:
        page.goto(path)
        assert page.evaluate(spilling) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], path
