import pytest
from playwright.sync_api import expect

from scenes.actions.conditions import scene_modifier_add
from tests.scenes.clocks.support import make_clock
from tests.scenes.fights.support import advance, newcomer, start
from tests.stories.steps import wait_until_live


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)], ids=["720", "1080"])
def test_a_long_order_leaves_the_turn_and_every_clock_in_sight(d100, open_page, size):
    start(d100, d100.vex, d100.zoe, newcomer("Bog lurker", count=18))
    scene_modifier_add(actor=d100.gm, name="Darkness", modifier=-20)
    for number in range(5):
        make_clock(d100, f"The tide takes wall {number}", shape="ring" if number else "bar")
    viewport = dict(zip(["width", "height"], size, strict=True))
    display = open_page(d100.gm, d100.url("table_display"), viewport)
    wait_until_live(display)

    _, acting = advance(d100, 14)

    turn = display.locator("#fight-order > [aria-current]")
    expect(turn).to_contain_text(acting)
    for each in [turn, display.get_by_text("Darkness"), *display.locator(".clock").all()]:
        expect(each).to_be_in_viewport(ratio=0.99)
