from playwright.sync_api import expect

from tests.editor.support import CLEAN, LANTERN_STREET, changed, fresh, save
from tests.stories.steps import press
from tests.support.accessibility import faults_of
from tests.support.cast import make_cast
from tests.support.waiting import wait_for


def test_a_gm_edits_in_the_form_while_the_chart_follows(open_page):
    cast = make_cast("rulebook", rulebook=LANTERN_STREET)
    page = open_page(cast.gm, cast.url("campaign_settings"))
    page.get_by_role("link", name="Edit the rulebook").click()
    threshold, at_one = page.get_by_label(CLEAN), page.locator("tbody tr").nth(1)
    page.get_by_text("As a table").click()

    late = []
    page.route("**/preview/", lambda route: late.append(route), times=1)
    threshold.fill("1")
    wait_for(lambda: page.evaluate("true") and late)  # Routes are handled only during a call.
    threshold.fill("3")
    expect(at_one).to_contain_text("12.5%")
    late[0].fulfill(body="Too late")
    expect(at_one).to_be_visible()
    expect(threshold).to_be_focused()

    seed = page.locator("[name=trial-seed]")
    before = seed.input_value()
    press(page, "Roll again")
    expect(seed).not_to_have_value(before)

    page.get_by_role("link", name="Versions").click()
    page.go_back()
    expect(threshold).to_have_value("3")
    expect(page.locator(".unsaved")).to_contain_text("Difficulty + 3")
    threshold.press("Enter")
    expect(page.get_by_text("Saved as version 2")).to_be_visible()
    assert faults_of(page) + faults_of(page, cast.url("rulebook")) == []


def test_a_text_survives_a_mistake_going_back_and_another_gm(open_page):
    cast = make_cast("rulebook", rulebook=LANTERN_STREET)
    page = open_page(cast.gm, cast.url("rulebook_text"))
    source, mine = (
        page.get_by_label("The rulebook, in TOML"),
        changed(LANTERN_STREET, "Nerve", "Grit"),
    )
    source.fill(f"{mine}oops\n\n")
    last = mine.count("\n") + 1
    expect(page.locator(".mistaken")).to_have_text(str(last))
    expect(page.locator(".line-numbers > span")).to_have_count(last + 2)
    page.get_by_role("link", name=f"Line {last}").click()
    for _ in "oops":
        page.keyboard.press("Backspace")
    expect(page.locator(".unsaved")).to_contain_text("Grit")

    page.get_by_role("link", name="Versions").click()
    save(cast, "[0, 4]", "[0, 5]")
    page.go_back()
    press(page, "Save")
    expect(page.locator(".clash")).to_contain_text("Talents now run from 0 to 5")
    assert faults_of(page) == []
    press(page, "Save over theirs")
    expect(page.get_by_text("Saved as version 3")).to_be_visible()
    assert fresh(cast).rulebook.text.strip() == mine.strip()
