from playwright.sync_api import expect

from tests.stories.steps import press
from tests.support.browser import PHONE


def test_a_gm_offers_dates_a_player_answers_on_a_phone_and_one_press_plans_it(d100, open_page):
    gm = open_page(d100.gm, d100.url("sessions"))
    gm.get_by_role("link", name="Find a date").click()
    for place in 8, 9, 15:
        gm.locator("[name=days]").nth(place).check()
    press(gm, "Ask everyone")
    expect(gm.locator("tbody tr")).to_have_count(3)

    player = open_page(d100.player, d100.url("campaign_home"), viewport=PHONE)
    player.get_by_role("link", name="Say when you can").click()
    for place, answer in enumerate(["No", "Yes", "If need be"]):
        player.locator("tbody tr").nth(place).get_by_label(answer, exact=True).check()
    press(player, "Save my answers")
    expect(player.locator("tbody tr").nth(1)).to_contain_text("Best")
    assert player.evaluate("document.documentElement.scrollWidth <= innerWidth")

    gm.reload()
    gm.get_by_role("button", name="Plan the best").click()
    expect(gm.locator(".replies dl")).to_contain_text("Yes: gm, player")
