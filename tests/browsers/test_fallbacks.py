"""Chromium, less what another browser lacks."""

import pytest
from playwright.sync_api import expect

from tests.stories.steps import press


@pytest.mark.parametrize(
    ("media", "scheme", "ground", "ink", "controls"),
    [
        ("screen", "light", "rgb(245, 239, 226)", "rgb(39, 31, 24)", "light"),
        ("screen", "dark", "rgb(21, 23, 30)", "rgb(238, 232, 218)", "dark"),
        ("print", "dark", "rgb(255, 255, 255)", "rgb(39, 31, 24)", "light"),
    ],
)
def test_the_colours_follow_the_device_except_on_paper(
    d100, open_page, media, scheme, ground, ink, controls
):
    page = open_page(d100.player, d100.url("table"))
    page.emulate_media(media=media, color_scheme=scheme)
    expect(page.locator("body")).to_have_css("background-color", ground)
    expect(page.locator("body")).to_have_css("color", ink)
    expect(page.locator("body")).to_have_css("color-scheme", controls)


@pytest.mark.parametrize("script", [True, False])
def test_a_page_shows_only_the_buttons_that_will_work(d100, open_page, script):
    page = open_page(d100.player, d100.url("table") + "?panel=dice", java_script_enabled=script)
    expect(page.get_by_role("button", name="d20")).to_be_visible(visible=script)
    page.goto(d100.url("table") + "?panel=roll")
    expect(page.get_by_role("button", name="Show the odds")).to_be_visible(visible=not script)


def test_full_screen_is_offered_only_where_there_is_one(d100, open_page):
    page = open_page(d100.gm, d100.url("table_display"))
    press(page, "Full screen")
    expect(page.locator("html:fullscreen")).to_be_attached()

    page.add_init_script(
        "delete Document.prototype.fullscreenEnabled; delete Element.prototype.requestFullscreen"
    )
    page.reload()
    expect(page.locator("html:fullscreen")).to_have_count(0)
    expect(page.get_by_text("Full screen")).to_be_hidden()
