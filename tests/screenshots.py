"""Retakes the README's screenshots from the demo on a real site: `make screenshots`."""

import re
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.stories.steps import make_account
from tests.support.chromium import chromium_path
from tests.support.processes import running_site

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
LAPTOP = {"width": 1280, "height": 860}
LARGER = {"width": 1520, "height": 1020}  # The same shape, with room for a whole card.


def join_by(page, link, name):
    page.goto(link)
    make_account(page, name)
    page.wait_for_url(lambda url: url != link)


def take(page, name):
    page.wait_for_load_state()
    page.mouse.move(0, 0)
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def main():
    with running_site() as site, sync_playwright() as playwright:
        site.run("demo")
        browser = playwright.chromium.launch(executable_path=chromium_path())
        gm = browser.new_page(viewport=LAPTOP, base_url=site.url)
        join_by(gm, re.search(r"http\S+/welcome/\S+", site.output)[0], "The GM")
        gm.goto("/")
        first, second, third = gm.locator("main a[href$='/table/']").evaluate_all(
            "links => [...new Set(links.map(link => link.href))]"
        )

        gm.set_viewport_size(LARGER)
        gm.goto(f"{first}?panel=opposed")
        hero, opponent = gm.locator(".contestant").all()
        hero.get_by_label("Skill").select_option("Hacking")
        opponent.get_by_label("Against").select_option(index=5)
        gm.get_by_role("button", name="Roll both").click()
        expect(gm.locator(".card.arrived")).to_be_visible()
        expect(gm.locator("#odds")).to_contain_text("%")
        take(gm, "table")

        gm.set_viewport_size(LAPTOP)
        gm.goto(third)
        expect(gm.locator("#fight")).to_be_visible()
        take(gm, "fight")

        gm.goto(second)
        expect(gm.locator(".post").first).to_be_visible()
        take(gm, "posts")

        gm.get_by_role("link", name="Wiki").click()
        gm.get_by_role("link", name="Saint Orrin’s").click()
        expect(gm.get_by_role("button", name="Reveal")).to_be_visible()
        gm.locator(".prose img").evaluate("picture => picture.decode()")
        take(gm, "wiki")

        gm.goto(second.replace("/table/", "/statistics/"))
        take(gm, "statistics")

        gm.goto(second.replace("/table/", "/members/"))
        gm.get_by_role("button", name="Invite to claim").first.click()
        link = gm.get_by_role("textbox", name="Invitation link").input_value()
        player = browser.new_page(
            viewport={"width": 390, "height": 870}, color_scheme="dark", device_scale_factor=1.5
        )
        join_by(player, link, "A player")
        player.locator("#tests label").first.click()
        player.locator("#panel").get_by_role("button", name="Roll", exact=True).click()
        expect(player.locator(".card.arrived")).to_be_visible()
        expect(player.locator("#odds")).to_contain_text("%")
        take(player, "phone")


if __name__ == "__main__":
    main()
