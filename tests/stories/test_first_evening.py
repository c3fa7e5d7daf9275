import re

import pytest
from playwright.sync_api import expect

from tests.stories.steps import cards, go_to, make_account, open_tab, pages_loaded, press
from tests.support.browser import LAPTOP, PHONE
from tests.support.processes import running_site


@pytest.mark.parametrize(
    ("system", "skill", "number", "dice", "verdict"),
    [
        ("d100", "Climb", ("Target", "55"), ("12", "90+0"), "Win for Vex, margin +6"),
        ("2d10", "Brawl", ("Bonus", "+2"), ("3 5", "4 3"), "Success for Vex, margin +2"),
    ],
)
def test_from_a_new_site_to_the_history(browser, system, skill, number, dice, verdict):
    with (
        running_site() as site,
        browser.new_context(viewport=LAPTOP) as laptop,
        browser.new_context(viewport=PHONE) as phone,
    ):
        gm, player = laptop.new_page(), phone.new_page()
        gms_pages, players_pages = pages_loaded(gm), pages_loaded(player)

        gm.goto(re.search(r"http\S+/welcome/\S+", site.output)[0])
        make_account(gm, "Ada")
        gm.get_by_label("Name of the campaign").fill("Salt Roads")
        gm.get_by_role("radio", name=system, exact=True).check()
        press(gm, "Start the campaign")
        gm.get_by_label("Name", exact=True).fill("Lookout")
        gm.get_by_label(number[0], exact=True).fill(number[1])
        press(gm, "Roll")
        expect(cards(gm)).to_have_count(1)
        assert len(gms_pages) == 3

        go_to(gm, "Members")
        press(gm, "Make a link")
        player.goto(gm.get_by_role("textbox", name="Invitation link").input_value())
        make_account(player, "Bo")
        player.get_by_label("Name", exact=True).fill("Vex")
        press(player, "Make the character")
        player.get_by_role("radio", name=skill).check()
        expect(player.locator("#odds")).to_contain_text("%")
        player.get_by_role("button", name="Roll", exact=True).dblclick(delay=150)
        expect(cards(player).first).to_contain_text(f"Vex {skill}")
        assert len(players_pages) == 3

        go_to(player, "Characters")
        player.get_by_role("link", name="Vex").click()
        player.get_by_role("button", name=skill).click()
        expect(cards(player)).to_have_count(1)

        go_to(gm, "Table")
        open_tab(gm, "Opposed")
        vex, troll = gm.locator(".contestant").all()
        vex.get_by_label("Skill").select_option(skill)
        troll.get_by_label("Name", exact=True).fill("Troll")
        troll.get_by_label(number[0], exact=True).fill(number[1])
        for side, typed in zip((vex, troll), dice, strict=True):
            side.get_by_text("Modifiers and physical dice").click()
            side.get_by_label("Physical dice").fill(typed)
        press(gm, "Roll both")
        expect(cards(gm).first).to_contain_text(verdict)

        site.stop()
        site.start()
        for page in gm, player:
            go_to(page, "History")
            titles = [f"Vex vs Troll {skill}", f"Vex {skill}", f"Vex {skill}", "Lookout Roll"]
            expect(page.locator(".card h3")).to_have_text(titles)


def test_a_form_sent_twice_at_once_is_sent_once(d100, open_page):
    page = open_page(d100.gm, "/account/")
    prevented = page.get_by_role("button", name="Make a token").evaluate(
        """({form}) => [1, 2].map(
            () => !form.dispatchEvent(new Event("submit", {bubbles: true, cancelable: true})))"""
    )
    assert prevented == [False, True]
