from playwright.sync_api import expect

from tests.stories.steps import press
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.vault.support import png, zipped

VAULT = {
    "World/Places/Old Mill.md": "Grain, and [[Hob]]. %%A door below.%%\n\n![[map.png]]",
    "World/People/Hob.md": "The miller. #suspect",
    "World/map.png": png(),
    f"World/{'Handout' * 12}.pdf": "",
}


def test_a_gm_imports_a_vault_and_opens_a_page_of_it(d100, open_page):
    gm = open_page(d100.gm, d100.url("notes"), viewport=PHONE, bypass_csp=True)
    gm.get_by_role("link", name="Import a vault").click()
    file = {"name": "world.zip", "mimeType": "application/zip", "buffer": zipped(VAULT)}
    gm.get_by_label("Zip of the vault").set_input_files(file)
    assert faults_of(gm) == []
    press(gm, "Preview")
    expect(gm.locator("main")).to_contain_text("2 new pages, with 1 picture")
    gm.get_by_text("neither notes nor pictures").click()
    assert faults_of(gm) == []
    press(gm, "Import")
    gm.get_by_role("link", name="choose which to open").click()
    gm.get_by_role("checkbox", name="Old Mill").check()
    assert faults_of(gm) == []
    press(gm, "Open them")
    gm.get_by_role("button", name="Yes").click()
    expect(gm.locator("body")).to_contain_text("Opened 1 page to everyone.")

    player = open_page(d100.player, d100.url("notes"))
    player.get_by_role("link", name="Old Mill").click()
    expect(player.locator("main img")).to_be_visible()
    expect(player.locator("main")).not_to_contain_text("A door below")
