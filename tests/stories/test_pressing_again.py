"""A button that script sends counts each time that it is meant, and a retry never does."""

from playwright.sync_api import expect

from campaigns.actions.lists import counter_create
from rolls.actions.free_dice import roll_free
from tests.stories.steps import lose_the_next_answer, press, wait_until_live
from tests.support.rolling import roll, side

GRANT = "Grant Vex a Luck point"


def luck(page):
    return page.locator(".seats li", has_text="Vex")


def test_the_same_press_again_is_a_new_one(two_d10, open_page):
    roll(two_d10.gm, side(two_d10.vex))
    gm = open_page(two_d10.gm, two_d10.url("table"))
    gm.route("**/stream/**", lambda route: route.abort())  # Only the answers may redraw it.
    gm.reload()
    for points in "3", "4":
        press(gm, GRANT)
        expect(luck(gm)).to_have_attribute("data-luck", points)
    for pressed in "true", "false", "true":
        gm.locator(".star").click()
        expect(gm.locator(".star")).to_have_attribute("aria-pressed", pressed)
    for scene in "ABA":
        gm.get_by_label("Scene title").fill(scene)
        press(gm, "Set scene")
        expect(gm.locator("#party")).to_have_attribute("data-scene", scene)


def test_a_retry_counts_once_though_another_button_came_between(two_d10, open_page):
    gm = open_page(two_d10.gm, two_d10.url("table"))
    wait_until_live(gm)
    lose_the_next_answer(gm, "**/luck/**")
    press(gm, GRANT)
    expect(gm.locator("#toast")).to_contain_text("did not answer")
    with gm.expect_response("**/luck/**"):
        press(gm, "Grant Zoë a Luck point")
    press(gm, GRANT)
    expect(gm.locator("#toast")).to_contain_text("already gone through")
    expect(luck(gm)).to_have_attribute("data-luck", "3")


def test_a_retry_brings_the_card_that_was_missed(d100, open_page):
    counter_create(actor=d100.gm, name="Health")
    roll_free(actor=d100.gm, dice="1d1+4")
    gm = open_page(d100.gm, d100.url("history"))
    gm.get_by_role("link", name="Apply 5").click()
    expect(gm.locator("dialog")).to_be_visible()
    gm.locator("dialog").get_by_label("Vex").check()
    gm.locator("dialog").get_by_label("Health maximum").fill("9")
    lose_the_next_answer(gm, "**/apply/")
    press(gm, "Apply")
    expect(gm.locator("#toast")).to_contain_text("did not answer")
    press(gm, "Apply")
    expect(gm.locator(".card .applied span")).to_have_text(["Vex: Health −5"])
    expect(gm.locator("dialog")).to_have_count(0)
