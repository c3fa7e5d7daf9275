import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaigns.actions.sessions import session_start
from tests.support.browser import PHONE
from tests.support.cast import make_cast
from tests.support.rolling import roll, side


@pytest.fixture
def played(site):
    cast = make_cast("d100")
    session_start(actor=cast.gm)
    roll(cast.player, side(cast.vex, dice=[34]), label="Scale K’thar’s tower")
    roll(cast.other_player, side(cast.zoe, dice=[99]), label="Follow her up")
    return cast


def test_searching_as_you_type_keeps_focus_the_address_and_back(played, open_page, site):
    url = played.url("history")
    page = open_page(played.player, url)
    search, cards = page.locator("main").get_by_label("Search"), page.locator(".card")

    search.fill("k'th")
    expect(cards).to_have_count(1)
    expect(search).to_be_focused()
    expect(page).to_have_url(f"{site}{url}?q=k%27th")
    expect(page.locator("#found-status")).to_have_text("1 matching roll shown.")

    page.get_by_label("Result").select_option("Failure")
    expect(page.get_by_text("No roll matches")).to_be_visible()

    page.go_back()
    expect(cards).to_have_count(1)
    expect(search).to_have_value("k'th")
    expect(page.get_by_label("Result")).to_have_value("")


def test_an_error_comes_and_goes_by_its_field(played, open_page):
    page = open_page(played.player, played.url("history") + "?since=2020-01-02")
    until = page.get_by_label("To", exact=True)

    until.fill("2020-01-01")
    expect(until).to_have_accessible_description("The last day comes before the first.")
    until.fill("")
    expect(until).to_have_accessible_description("")
    expect(page.locator(".card")).to_have_count(2)


def test_a_roll_starred_in_my_history_is_found_among_the_starred(played, open_page):
    page = open_page(played.player, "/history/")
    star = page.get_by_role("button", name="Star")

    star.click()
    expect(star).to_have_attribute("aria-pressed", "true")

    page.goto(played.url("history") + "?starred=true")
    expect(page.locator(".card h3")).to_have_text(["Vex Scale K’thar’s tower"])


def test_the_filters_work_without_script(played, open_page):
    page = open_page(played.player, played.url("history"), java_script_enabled=False)

    page.locator("main").get_by_label("Search").fill("zoe")
    page.get_by_role("button", name="Find rolls").click()

    expect(page.locator(".card")).to_have_count(1)


def test_on_a_phone_the_rolls_come_first_and_every_page_is_accessible(played, open_page):
    page = open_page(played.player, played.url("history"), PHONE)
    expect(page.get_by_label("Skill")).to_be_hidden()
    expect(page.locator(".card").first).to_be_in_viewport(ratio=1)

    record = played.url("session_record", played.campaign.sessions.get().id)
    for url in (played.url("history") + "?since=soon", "/history/", record):
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert Axe().run(page).response["violations"] == []
