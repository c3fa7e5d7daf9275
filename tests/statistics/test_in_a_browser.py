from playwright.sync_api import expect

from campaigns.actions.characters import character_update
from campaigns.actions.sessions import session_end, session_start
from rolls.actions.free_dice import roll_free
from rolls.statistics.report import SESSIONS_AT_ONCE
from tests.support.accessibility import faults_of
from tests.support.browser import LAPTOP, PHONE
from tests.support.cast import make_cast
from tests.support.rolling import roll, side

LONG_NAME = "Captain Bartholomew Featherstonehaugh of the Northern Watch"


def overlap(first, second):
    axes = ("x", "width"), ("y", "height")
    return all(
        first[start] < second[start] + second[size] and second[start] < first[start] + first[size]
        for start, size in axes
    )


def test_long_names_in_head_to_head_are_whole_and_clear_of_the_record(open_page):
    cast = make_cast("d100")
    character_update(actor=cast.gm, character_id=cast.guard.id, name=LONG_NAME)
    roll(cast.gm, side(cast.vex), side(cast.guard))
    roll_free(actor=cast.gm, dice="3d20")
    page = open_page(cast.gm, cast.url("statistics"))
    chart = page.get_by_role("list", name="Head to head")
    label, figure = chart.locator(".label"), chart.locator(".figure")

    for viewport in LAPTOP, PHONE:
        page.set_viewport_size(viewport)
        expect(label).to_have_text(f"Vex vs {LONG_NAME}")
        assert label.evaluate("label => label.scrollWidth <= label.clientWidth")
        assert not overlap(label.bounding_box(), figure.bounding_box())
    assert faults_of(page) + faults_of(page, cast.url("fairness")) == []


def test_earlier_sessions_come_into_view(open_page):
    cast = make_cast("d100")
    for _ in range(SESSIONS_AT_ONCE + 1):
        session = session_start(actor=cast.gm)
        roll(cast.player, side(cast.vex))
        session_end(actor=cast.gm, session_id=session.id)
    page = open_page(cast.player, cast.url("statistics"), viewport=PHONE)

    page.get_by_role("link", name="Earlier sessions").click()

    expect(page.get_by_role("link", name="Session 1 ")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Latest sessions")).to_be_in_viewport()
