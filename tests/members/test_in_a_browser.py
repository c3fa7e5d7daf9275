from playwright.sync_api import expect

from accounts.actions.owner import owner_link_path
from accounts.models import User
from tests.support.browser import PHONE
from tests.support.cast import PASSWORD


def make_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Choose a password").fill(PASSWORD)
    page.get_by_label("Show the password").check()
    expect(page.get_by_label("Choose a password")).to_have_attribute("type", "text")
    page.get_by_label("Choose a password").press("Enter")


def test_from_the_owners_link_to_a_player_at_the_table(open_page):
    gm = open_page(path=owner_link_path())
    make_account(gm, "Ada")
    gm.get_by_label("Name of the campaign").fill("Salt Roads")
    gm.get_by_role("radio").first.check()
    gm.get_by_role("button", name="Start the campaign").click()
    campaigns = gm.get_by_role("navigation", name="Campaign")
    expect(campaigns.get_by_role("link", name="Table")).to_have_attribute("aria-current", "page")
    campaigns.get_by_text("More").click()
    campaigns.get_by_role("link", name="Members").click()
    gm.get_by_role("button", name="Make a link").click()

    link = gm.get_by_role("textbox", name="Invitation link").input_value()
    player = open_page(path=link, viewport=PHONE, timezone_id="Pacific/Auckland")
    make_account(player, "Zoë Ash")
    expect(player.get_by_role("link", name="Zoë Ash: account")).to_be_visible()
    assert User.objects.get(username="Zoë Ash").time_zone == "Pacific/Auckland"
