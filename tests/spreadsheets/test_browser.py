from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaigns.actions.characters import character_create
from tests.support.browser import PHONE
from tests.support.cast import make_cast


def test_a_gm_chooses_between_namesakes_and_adds_a_skill_on_a_phone(open_page):
    cast = make_cast("d100")
    character_create(actor=cast.gm, name="Gate guard", is_npc=True, values={"grit": {"value": 9}})
    page = open_page(cast.gm, cast.url("characters_import"), PHONE)
    content = b"Character,Grit,Swim\nGate guard,30,45%\nVex,16,5\nAsh,1,2"
    sheet = {"name": "party.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Spreadsheet").set_input_files(sheet)
    page.get_by_role("button", name="Preview").click()

    expect(page.get_by_label("Rolled with")).to_be_hidden()
    page.get_by_label("Swim").select_option("skill")
    page.get_by_label("Rolled with").select_option("might")
    page.get_by_label("Together with").select_option("grit")
    page.get_by_label("Row 2").select_option(label="Update Gate guard (2 of 2): Grit 9")
    page.get_by_label("Row 4").select_option("skip")
    page.get_by_role("button", name="Preview these choices").click()
    expect(page.locator("del")).to_have_text(["9", "15"])
    assert Axe().run(page).response["violations"] == []

    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("Imported 2 characters.")).to_be_visible()
    expect(page.locator(".cast-card", has_text="2 of 2")).to_contain_text("Swim 45")


def test_a_phone_shows_a_texts_old_and_new_value_without_scrolling_sideways(open_page):
    cast = make_cast("2d10")
    page = open_page(cast.gm, cast.url("saved_tests_import"), PHONE)
    sheet = {"name": "tricks.csv", "mimeType": "text/csv", "buffer": b"Name,Success\nHaggle,Cheap"}
    page.get_by_label("Spreadsheet").set_input_files(sheet)
    page.get_by_role("button", name="Preview").click()

    expect(page.locator("ins")).to_be_in_viewport(ratio=1)
