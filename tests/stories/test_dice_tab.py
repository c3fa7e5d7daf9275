from playwright.sync_api import expect

from tests.stories.steps import cards, held, press
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast


def test_an_evening_of_just_dice_on_a_phone(open_page):
    cast = make_cast("dice")
    page = open_page(cast.player, cast.url("table"), PHONE)
    field, figures = page.get_by_label("Dice", exact=True), page.locator("#reading .figures")
    for button in "d6", "+1", "d6", "d8", "+1":
        press(page, button)
    expect(field).to_have_value("2d6+d8+2")
    expect(figures).to_have_text("5 to 22, average 13.5")
    press(page, "Roll")
    expect(cards(page)).to_have_count(1)
    expect(page.locator("#formulas")).to_have_text("2d6+d8+2")
    press(page, "d20")
    expect(field).to_have_value("d20")
    press(page, "2d6+d8+2")
    press(page, "d6")
    expect(field).to_have_value("3d6+d8+2")

    for typed, button, built in [
        ("1d20+1 adv vs 15", "−1", "1d20 adv vs 15"),
        ("2d6[cold iron] - 1 # Axe", "d4", "2d6[cold iron]+d4-1 # Axe"),
        ("6x 4d6kh3 Stats", "+1", "6x 4d6kh3+1 Stats"),
        ('d20+@"First aid"', "d20", '2d20+@"First aid"'),
        ("/r 8d10>=7", "d10", "/r 9d10>=7"),
        ("3d6!>=5", "+1", "3d6!>=5+1"),
        ("1d20+5>=15", "+1", "1d20+6>=15"),
        ("2d6r1", "2d6rr1", "2d6rr1"),
    ]:
        field.fill(typed)
        press(page, button)
        expect(field).to_have_value(built)

    press(page, "Save")
    expect(page.get_by_label("Save it as")).to_be_focused()
    page.keyboard.type("Axe\n")
    expect(page.locator("#panel .done")).to_have_text("Saved as Axe.")
    expect(page.locator("#panel .done")).to_be_focused()
    press(page, "Clear")
    page.get_by_role("button", name="The form").click()
    press(page, "Axe")
    press(page, "Roll")
    expect(cards(page).first).to_contain_text("Vex Axe")

    press(page, "Axe")
    press(page, "Save or remove")
    expect(page.get_by_label("Save it as")).to_be_visible()
    assert faults_of(page) == []
    press(page, "Remove Axe")
    expect(page.locator("#panel .done")).to_contain_text("Removed Axe")
    expect(field).to_have_value("2d6rr1 # Axe")
    press(page, "Back")
    expect(page.locator("#formulas .recent")).to_have_count(2)
    assert faults_of(page) == []


def test_late_odds_hold_up_no_roll_and_replace_no_newer_ones(d100, open_page):
    page = open_page(d100.player, d100.url("table") + "?panel=dice")
    field, figures = page.get_by_label("Dice", exact=True), page.locator("#reading .figures")
    late = held(page, "**/reading/*", page.get_by_role("button", name="d4", exact=True))
    field.press("Enter")
    expect(cards(page)).to_have_count(1)

    field.fill("40d97")
    expect(figures).to_have_text("40 to 3880, average 1960")
    late.continue_()
    field.press("Enter")
    expect(cards(page)).to_have_count(2)
    expect(figures).to_have_text("40 to 3880, average 1960")
    expect(field).to_be_focused()

    late = held(page, "**/table/dice/", page.get_by_role("button", name="Roll", exact=True))
    press(page, "d8")
    late.continue_()
    expect(cards(page)).to_have_count(3)
    press(page, "d8")
    expect(field).to_have_value("2d8")
