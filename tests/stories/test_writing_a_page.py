"""The editor's toolbar, suggestions and preview, and links in the box for posts."""

from playwright.sync_api import expect

from campaigns.actions.notes import page_create
from campaigns.models import Note
from tests.stories.steps import expect_uncovered, go_to, press
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.waiting import wait_for

SUGGESTIONS = "**/*suggestions/*"


def test_a_gm_writes_a_handout_on_a_phone(d100, open_page):
    page_create(actor=d100.gm, title="Old Mill", category="Place", tags=["ruin"])
    gm = open_page(d100.gm, d100.url("campaign_home"), viewport=PHONE, has_touch=True)
    go_to(gm, "Wiki")
    gm.get_by_role("link", name="New page").click()
    gm.get_by_label("Title").fill("Letter")
    text = gm.get_by_label("Text")
    text.press_sequentially("Come")
    text.press("Control+a")
    press(gm, "Bold")
    press(gm, "Italic")
    press(gm, "Bold")
    expect(text).to_have_value("*Come*")
    text.press("Control+z")
    expect(text).to_have_value("***Come***")

    text.press("Control+End")
    text.press_sequentially(" to ")
    press(gm, "Link")
    text.press_sequentially("old m")
    mill = gm.get_by_role("listbox").get_by_role("option", name="Old Mill")
    expect(gm.locator("#note-suggestions li")).to_have_count(1)
    expect_uncovered(mill)
    assert faults_of(gm) == []
    mill.tap()
    press(gm, "Secret block")
    gm.keyboard.type("A trap")
    written = "***Come*** to [[Old Mill]]\n::: secret\nA trap\n:::"
    expect(text).to_have_value(written)
    text.press("Control+a")
    press(gm, "List")
    expect(text).to_have_value("- ***Come*** to [[Old Mill]]\n::: secret\n- A trap\n:::")
    press(gm, "List")

    preview = gm.locator("#note-preview")
    press(gm, "Preview")
    expect(preview).to_contain_text("A trap")
    press(gm, "As a player")
    expect(preview.locator(".prose")).to_have_text("Come to Old Mill")
    press(gm, "#ruin")
    reader = gm.get_by_label(d100.player.name, exact=True)
    expect(reader).to_be_hidden()
    gm.get_by_label("Chosen members").check()
    reader.check()
    assert faults_of(gm) == []

    gm.get_by_role("link", name="Cancel").click()
    gm.go_back()
    expect(text).to_have_value(written)
    with gm.expect_navigation():
        press(gm, "Save")
    saved = Note.objects.values_list("body", "tags", "readers").get(title="Letter")
    assert saved == (written, ["ruin"], [d100.player.id])


def test_a_player_links_a_post_by_keyboard(d100, open_page):
    for title in "Old Mill", "Old Tower":
        page_create(actor=d100.gm, title=title)
    player = open_page(d100.player, d100.url("table"))
    text, options = player.get_by_label("Your post"), player.locator("#post-names li:visible")

    # An answer that comes after the link was closed opens nothing.
    late = []
    player.route(SUGGESTIONS, lambda route: late.append(route), times=1)
    text.fill("[[old")
    wait_for(lambda: player.evaluate("true") and late)
    text.press_sequentially("]] or")
    late[0].continue_()
    expect(options).to_have_count(0)

    text.fill("To [[old")
    expect(options).to_have_count(2)
    text.press("Escape")
    expect(options).to_have_count(0)
    text.fill("Off to [[old")
    expect(options).to_have_count(2)
    text.press("ArrowDown")
    text.press("Enter")
    expect(text).to_have_value("Off to [[Old Tower]]")
    text.press("Enter")
    expect(player.locator("#log").get_by_role("link", name="Old Tower")).to_be_visible()


def test_a_suggestion_leaves_the_rest_of_a_tables_row_alone(d100, open_page):
    page_create(actor=d100.gm, title="Old Mill")
    player = open_page(d100.player, d100.url("page_create"))
    text = player.get_by_label("Text")
    for rest, after in (" burnt | 3 |", "]] burnt | 3 |"), ("d\\|it]] |", "\\|it]] |"):
        text.fill(f"| {rest}")
        text.evaluate("field => field.setSelectionRange(2, 2)")
        text.press_sequentially("[[ol")
        player.get_by_role("option", name="Old Mill").click()
        expect(text).to_have_value(f"| [[Old Mill{after}")


def test_a_block_between_two_paragraphs_changes_nothing_for_players(d100, open_page):
    page = page_create(actor=d100.gm, title="Mill", body="A mill.\n\nA pond.")
    gm = open_page(d100.gm, page.edit_url)
    gm.get_by_label("Text").evaluate("field => field.setSelectionRange(8, 8)")
    press(gm, "Secret block")
    gm.keyboard.type("A wyvern.")
    with gm.expect_navigation():
        press(gm, "Save")
    page.refresh_from_db()
    assert page.body == "A mill.\n\n::: secret\nA wyvern.\n:::\nA pond."
    assert page.revision_for(d100.player) == 1
