from playwright.sync_api import expect

from tests.logs.uploading import evenings, line
from tests.stories.steps import go_to, press
from tests.stories.test_every_page import LONG_NAME
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE

LOG = evenings(2) + line(7, LONG_NAME, "The lighthouse is dark. " + "a" * 90) + b"{broken\n"
FILE = {"name": f"{'messages' * 11}.db", "mimeType": "text/plain", "buffer": LOG}


def test_a_group_moves_in(d100, open_page):
    gm = open_page(d100.gm, d100.url("sessions"), viewport=PHONE, bypass_csp=True)
    gm.get_by_role("link", name="Import your log").click()
    gm.get_by_text("Getting it from Foundry").click()
    gm.get_by_label("The log’s file").set_input_files(FILE)
    assert faults_of(gm) == []
    press(gm, "Preview")
    gm.get_by_label("Hob").select_option(label="Zoë")
    gm.get_by_label("Accept none").check()
    expect(gm.locator(".log-sessions").get_by_text("21 May")).to_be_visible()
    expect(gm.locator(".log-sessions").get_by_role("checkbox")).to_have_count(0)
    gm.get_by_label("Accept the ticked ones").check()
    gm.get_by_role("checkbox", name="21 May").uncheck()
    assert faults_of(gm) == []
    press(gm, "Import 14 messages")
    expect(gm.locator("main")).to_contain_text("Imported 14 messages and 1 past session.")
    gm.get_by_role("link", name="See what came in").click()
    gm.get_by_text("Who spoke").click()
    assert faults_of(gm) == []
    assert faults_of(gm, d100.url("imported_logs")) == []

    player = open_page(d100.player, d100.url("search") + "?q=lighthouse")
    expect(player.locator("main")).to_contain_text("The lighthouse is dark.")
    player.goto(d100.url("table"))
    expect(player.locator(".post", has_text="Week 1, line 1.")).to_contain_text("Zoë")
    expect(player.locator("main")).not_to_contain_text("The miller lies.")
    go_to(player, "Statistics")
    player.get_by_role("link", name="imported log").click()
    player.get_by_role("link", name="Foundry VTT log").click()
    expect(player.locator(".log-counts")).to_contain_text("Messages 13")


def test_it_needs_no_script(d100, open_page):
    gm = open_page(d100.gm, d100.url("imported_logs"), java_script_enabled=False)
    gm.get_by_label("The log’s file").set_input_files(FILE)
    press(gm, "Preview")
    gm.get_by_label("Accept none").check()
    press(gm, "Import 14 messages")
    expect(gm.locator("main")).to_contain_text("Imported 14 messages.", timeout=15_000)
