"""Someone who has scrolled down the log stays where they are, whether or not the browser helps."""

import pytest
from playwright.sync_api import expect

from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.requests import request_cancel, request_open
from tests.stories.steps import cards, wait_until_live
from tests.support.browser import LAPTOP, PHONE
from tests.support.rolling import roll, side, spec

AS_IN_SAFARI = "document.body.style.overflowAnchor = 'none'"
# Two frames on, a browser has done whatever anchoring it is going to do.
SETTLED_TOP = """async (card) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return card.getBoundingClientRect().top;
}"""


@pytest.mark.parametrize(
    ("name", "viewport", "anchors"),
    [("table", PHONE, False), ("table", LAPTOP, True), ("table_display", LAPTOP, False)],
)
def test_what_happens_above_moves_nothing(d100, open_page, name, viewport, anchors):
    *_, newest = [roll(d100.gm, side(d100.zoe), label=f"Try {count}") for count in range(12)]
    page = open_page(d100.player, d100.url(name), viewport, reduced_motion="reduce")
    wait_until_live(page)
    if not anchors:
        page.evaluate(AS_IN_SAFARI)
    page.evaluate("document.fonts.ready")
    card = cards(page).filter(has_text="Try 7")
    card.evaluate("card => card.scrollIntoView()")
    place = pytest.approx(card.evaluate(SETTLED_TOP), abs=2)

    roll_note_add(actor=d100.gm, roll_id=newest.id, text="It\ngrows")
    expect(cards(page).first).to_contain_text("grows")
    assert card.evaluate(SETTLED_TOP) == place

    roll(d100.gm, side(d100.zoe))
    expect(cards(page)).to_have_count(13)
    assert card.evaluate(SETTLED_TOP) == place

    request = request_open(actor=d100.gm, spec=spec(d100.gm, side(d100.zoe)))
    expect(page.locator(".board")).to_be_attached()
    assert card.evaluate(SETTLED_TOP) == place

    request_cancel(actor=d100.gm, request_id=request.id)
    expect(page.locator(".board")).to_have_count(0)
    assert card.evaluate(SETTLED_TOP) == place

    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    assert card.evaluate(SETTLED_TOP) == place


def test_at_the_top_a_new_card_comes_into_sight(d100, open_page):
    for _ in range(12):
        roll(d100.gm, side(d100.zoe))
    page = open_page(d100.player, d100.url("table_display"))
    wait_until_live(page)
    roll(d100.gm, side(d100.vex))
    expect(cards(page).first).to_contain_text("Vex")
    assert page.evaluate("scrollY") == 0
