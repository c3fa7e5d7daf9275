"""A player reads a heap of dice on a phone, and follows the statistics to it."""

from playwright.sync_api import expect

from rolls.actions.free_dice import roll_free
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast
from tests.support.rolling import drawing, roll, side

BOXES = "dice => dice.map(die => die.getBoundingClientRect().toJSON())"


def test_forty_marked_dice_fit_a_phone_and_are_found_from_their_bar(open_page):
    cast = make_cast("d20")
    roll(cast.gm, side("Ogre", 3), audience="outcome")
    roll_free(actor=cast.player, dice="6x 2d4ro1kh1[fire] + dF + d66 + d7")
    with drawing(*[10, 7, 1, 4] * 8, *[5] * 8):
        (heap,) = roll_free(actor=cast.player, dice="32d10e10cs>=7f1")

    page = open_page(cast.player, cast.url("history"), PHONE)
    boxes = page.locator(f"#roll-{heap.id} .die").evaluate_all(BOXES)
    assert len(boxes) == 40
    assert min(box["width"] for box in boxes) >= 32
    assert boxes[-1]["bottom"] - boxes[0]["top"] < PHONE["height"] / 2
    assert faults_of(page) == []

    page.goto(cast.url("fairness"))
    page.get_by_role("link", name="d10", exact=True).click()
    page.get_by_role("link", name="5 fell 8 times").click()
    expect(page.locator(".card")).to_have_id(f"roll-{heap.id}")
