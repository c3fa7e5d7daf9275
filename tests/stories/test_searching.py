from playwright.sync_api import expect

from campaigns.actions.notes import page_create
from tests.stories.steps import wait_until_live


def test_a_player_finds_a_page_from_the_table_by_keyboard(d100, open_page):
    mill = page_create(actor=d100.gm, title="Old Mill", body="It leans over the weir.")
    page_create(actor=d100.gm, title="The Weir", body="Below the mill.")
    page = open_page(d100.player, f"/c/{d100.campaign.id}/table/")
    wait_until_live(page)
    box, draft = page.get_by_label("Search the campaign"), page.locator("main textarea").first
    hits = page.locator("#campaign-search-hits a")

    draft.focus()
    page.keyboard.type("and/or")
    page.keyboard.press("Control+k")
    page.keyboard.type("mill")
    expect(hits).to_contain_text(["Old Mill", "The Weir"])
    page.keyboard.press("Escape")
    expect(hits.first).to_be_hidden()
    expect(draft).to_be_focused()
    expect(draft).to_have_value("and/or")

    draft.blur()
    page_create(actor=d100.gm, title="Windmill")
    page.keyboard.press("/")
    expect(box).to_have_value("mill")
    expect(hits).to_have_count(3)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**{mill.get_absolute_url()}")
