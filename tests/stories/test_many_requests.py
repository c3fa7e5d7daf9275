"""More requests than the table has room for, as they come and go."""

import pytest
from playwright.sync_api import expect

from rolls.actions.requests import request_cancel
from rolls.table import selection
from tests.stories.steps import cards, expect_uncovered, press, wait_until_live
from tests.support.asking import ask
from tests.support.browser import PHONE
from tests.support.cast import make_cast
from tests.support.rolling import side


@pytest.fixture
def cast(site, monkeypatch):
    monkeypatch.setattr(selection, "MOST_PROMPTS", 2)
    monkeypatch.setattr(selection, "MOST_BOARDS", 2)
    return make_cast("d100")


def ask_vex(cast, labels):
    return {label: ask(cast.gm, side(cast.vex), label=label) for label in labels}


def test_boards_make_way_and_come_back(cast, open_page):
    asked = ask_vex(cast, "AB")
    screens = [open_page(cast.gm, cast.url(name)) for name in ("table", "table_display")]
    asked |= ask_vex(cast, "CD")
    for screen in screens:
        expect(screen.locator(".board h2")).to_have_text(["D", "C"])
        expect(screen.locator("#more-boards")).to_have_text("2 older requests are still open")
    for label in "DA":
        request_cancel(actor=cast.gm, request_id=asked[label].id)
    for screen in screens:
        expect(screen.locator(".board h2")).to_have_text(["C", "B"])
        expect(screen.locator("#more-boards")).to_be_hidden()


def test_a_prompt_that_is_being_filled_in_stays_and_all_get_their_turn(cast, open_page):
    ask_vex(cast, "AB")
    page = open_page(cast.player, cast.url("table"))
    oldest = page.locator(".prompt").last
    oldest.locator("summary").click()
    oldest.get_by_label("Physical dice").fill("34")
    page.locator("h1").click()
    ask_vex(cast, "CD")
    expect(page.locator(".prompt h2", has_text="D")).to_be_visible()
    assert sorted(page.locator(".prompt h2").all_inner_texts()) == ["A", "C", "D"]

    for label in "DCBA":
        prompt = page.locator(".prompt", has=page.get_by_role("heading", name=label, exact=True))
        prompt.get_by_role("button", name="Roll", exact=True).click()
        expect(prompt).to_have_count(0)
    expect(page.locator("#more-prompts")).to_be_hidden()
    assert cast.campaign.rolls.get(label="A").side_list[0].dice == [34]


def test_a_prompt_that_gets_its_turn_leaves_ones_result_in_sight(cast, open_page, monkeypatch):
    monkeypatch.setattr(selection, "MOST_BOARDS", 6)
    for label in "UVWXYZ":
        ask(cast.gm, side(cast.zoe), label=label)
    ask_vex(cast, "ABC")
    page = open_page(cast.player, cast.url("table"), PHONE)
    wait_until_live(page)
    page.context.route("**/table/stream/*", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('offline'))")  # So that the stream comes second.
    press(page.locator(".prompt").first, "Roll")
    expect(cards(page)).to_have_count(1)
    page.context.unroute("**/table/stream/*")
    expect(page.locator(".prompt h2")).to_have_text(["B", "A"])
    expect_uncovered(cards(page).locator(".outcome"))
