from base64 import b64encode

from playwright.sync_api import expect

from campaigns.actions.notes import page_create
from scenes.actions.fights import fight_start
from scenes.actions.turns import turn_next
from scenes.fights.joining import Newcomer
from scenes.models import Fight
from tests.pictures.support import add
from tests.stories.steps import press, wait_until_live
from tests.support.browser import PHONE
from tests.support.cast import picture
from tests.support.rolling import roll, side
from tests.support.waiting import wait_for
from wiki.actions.showings import picture_show, showing_take_back

HAND_OVER = """(field, [kind, name, content]) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], name));
  const how = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  field.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, how));
}"""


def hand_over(field, kind, name, content):
    field.evaluate(HAND_OVER, [kind, name, b64encode(content).decode()])


def test_a_player_types_on_while_a_pasted_picture_uploads(d100, open_page):
    table = open_page(d100.player, d100.url("table"), PHONE)
    wait_until_live(table)
    box, uploads = table.locator("#post-text"), []
    box.fill("Look:")
    hand_over(box, "drop", "notes.txt", b"No picture")
    expect(table.locator("#toast")).to_contain_text("notes.txt was not added. That is not a JPEG")
    expect(box).to_have_value("Look:\n")

    table.route("**/pictures/new/", lambda route: uploads.append(route))
    hand_over(box, "paste", "cursed_key.png", picture().read())
    table.keyboard.type("It fits")
    press(table, "Send")
    expect(table.locator("#toast")).to_contain_text("still uploading")
    wait_for(lambda: table.evaluate("1") and uploads)
    uploads[0].continue_()
    wait_for(lambda: "![Picture](" in box.input_value())
    assert "cursed" not in box.input_value()
    table.keyboard.type(" the door.")
    press(table, "Send")

    expect(table.locator(".post-text")).to_have_text("Look: It fits the door.")
    expect(table.get_by_role("img", name="Picture")).to_have_js_property("naturalWidth", 8)


def test_a_gm_adds_a_map_to_a_secret_page_and_shows_it(d100, open_page):
    mill = page_create(actor=d100.gm, title="Mill", body="It creaks.", for_gms=True)
    display = open_page(d100.gm, d100.url("table_display"))
    table = open_page(d100.player, d100.url("table"), PHONE)
    wait_until_live(display, table)

    gm = open_page(d100.gm, mill.edit_url)
    with gm.expect_file_chooser() as chooser:
        gm.get_by_label("Add a picture").click()
    chooser.value.set_files({"name": "map.png", "mimeType": "", "buffer": picture().read()})
    wait_for(lambda: "![Picture](" in gm.locator("#id_body").input_value())
    press(gm, "Save")
    gm.get_by_role("link", name="Show to the table").click()
    gm.get_by_label("Show it to").select_option("everyone")
    press(gm, "Open it and show it")

    expect(display.locator("#shown img")).to_have_js_property("naturalWidth", 8)
    expect(table.locator(".showing")).to_contain_text("It creaks.")
    expect(gm.get_by_text("It is in the log")).to_be_visible()
    gm.goto(d100.url("table"))
    gm.on("dialog", lambda question: question.accept())
    press(gm, "Take back")
    expect(display.locator("#shown")).to_be_hidden()
    expect(table.locator(".showing")).to_have_count(0)


def test_a_shown_picture_is_large_even_in_a_fight(d100, open_page):
    fight_start(actor=d100.gm, entries=[Newcomer(name="Wolf", count=20, initiative=5)] * 2)
    roll(d100.player, side(d100.vex))
    caption = "The pass, as the last courier drew it before the snow came down"
    showing = picture_show(actor=d100.gm, picture_id=add(d100.gm, (800, 600)).id, caption=caption)

    display = open_page(d100.gm, d100.url("table_display"), {"width": 1280, "height": 720})

    shown = display.locator("#shown img")
    assert min(shown.bounding_box()[each] for each in ("width", "height")) > 400
    for each in shown, display.locator(".fight-turn"), display.locator("#log .outcome").first:
        expect(each).to_be_in_viewport(ratio=1)
    expect(display.locator(".showing")).to_be_hidden()

    wait_until_live(display)
    turn = display.locator(".fight-order [aria-current]")
    for _ in range(35):
        turn_next(actor=d100.gm, ending=Fight.objects.get().turn)
    expect(turn).to_contain_text("Wolf 36")
    showing_take_back(actor=d100.gm, showing_id=showing.id)
    expect(turn).to_be_in_viewport(ratio=0.9)
