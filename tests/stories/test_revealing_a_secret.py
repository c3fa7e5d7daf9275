from playwright.sync_api import expect

from campaigns.actions.notes import page_create
from tests.stories.steps import press

BODY = (
    "The miller is glad of company.\n\n::: secret\nHe drowned last spring.\n:::\n\nThe wheel turns."
)


def test_a_gm_reveals_a_secret_and_takes_it_back(d100, open_page):
    address = page_create(actor=d100.gm, title="Old Mill", body=BODY).get_absolute_url()
    gm, player = open_page(d100.gm, address), open_page(d100.player, address)
    expect(gm.locator(".secret-block")).to_contain_text("He drowned")
    expect(player.locator("main")).not_to_contain_text("He drowned")

    press(gm, "Reveal secret 1")
    expect(gm.locator(".secret-block")).to_have_count(0)
    player.reload()
    expect(player.locator("main")).to_contain_text("He drowned")

    gm.get_by_role("link", name="Take it back").click()
    press(gm, "Restore this version")
    expect(gm.locator(".secret-block")).to_contain_text("He drowned")
    player.reload()
    expect(player.locator("main")).not_to_contain_text("He drowned")
