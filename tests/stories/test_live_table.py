import re

from playwright.sync_api import expect

from campaigns.actions.characters import character_create
from campaigns.actions.lists import counter_create
from campaigns.actions.members import member_remove
from rolls.live.hub import hub
from rolls.models import Roll
from tests.stories.steps import (
    cards,
    lose_the_next_answer,
    open_tab,
    pages_loaded,
    press,
    wait_until_live,
)
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.rolling import drawing, roll, side


def test_a_gm_and_two_players_play_without_reloading(two_d10, open_page):
    cast, table = two_d10, two_d10.url("table")
    gm, vex = open_page(cast.gm, table), open_page(cast.player, table, PHONE)
    zoe = open_page(cast.other_player, table, PHONE)
    wait_until_live(gm, vex, zoe)
    reloads = [pages_loaded(page) for page in (gm, vex, zoe)]

    press(gm, "Start session")
    expect(vex.get_by_role("heading", level=1)).to_have_text("Session 1")

    # A request. One player's answer leaves what the other is typing alone.
    open_tab(gm, "Party")
    gm.get_by_label("Test", exact=True).select_option("Stealth")
    press(gm, "Ask them")
    expect(vex).to_have_title(re.compile(r"^\(1\) Your roll"))
    zoe.locator(".prompt summary").click()
    typed = zoe.locator(".prompt").get_by_label("Physical dice")
    typed.fill("2 2")
    with drawing(1, 2):
        press(vex.locator(".prompt"), "Roll")
        expect(cards(zoe)).to_have_count(1)
    expect(zoe.locator("#announcer")).to_contain_text("Glitch")
    expect(typed).to_be_focused()
    expect(gm.locator(".answers li")).to_have_text(
        [re.compile("Vex.*Glitch", re.S), re.compile("Zoë.*Waiting", re.S)]
    )
    typed.press("Enter")
    expect(gm.locator(".answers .outcome")).to_have_text(["Glitch", "Fade"])
    expect(vex).to_have_title(re.compile("^Table"))

    # Luck.
    press(cards(zoe).first, "Luck +3 → Success")
    expect(gm.locator(".answers .outcome")).to_have_text(["Glitch", "Success"])
    expect(cards(vex).first).to_contain_text("Amended")
    expect(zoe.locator(".luck-points")).to_have_text("0 Luck")

    # An opposed roll, started by a player.
    open_tab(vex, "Opposed")
    own, other = vex.locator(".contestant").all()
    own.get_by_label("Skill").select_option("Brawl")
    other.get_by_label("Name", exact=True).fill("Bouncer")
    press(vex, "Challenge")
    gm.locator(".prompt").get_by_label("Bonus").fill("2")
    with drawing(3, 5, 4, 3):
        press(gm.locator(".prompt"), "Roll")
        expect(cards(zoe).first).to_contain_text("Success for Vex, margin +3")

    # A blind roll, revealed later.
    open_tab(vex, "Roll")
    vex.get_by_role("radio", name="Perception").check()
    vex.get_by_text("Modifiers, secrecy").click()
    vex.get_by_label("Who sees it").select_option("blind")
    press(vex, "Roll")
    expect(cards(gm).first.locator(".outcome")).to_be_visible()
    expect(cards(gm)).to_have_count(4)
    expect(cards(vex).first).to_contain_text("Only the GM sees these dice")
    expect(cards(zoe)).to_have_count(3)
    gm.once("dialog", lambda dialog: dialog.accept())
    press(cards(gm).first, "Reveal")
    expect(cards(zoe)).to_have_count(4)
    expect(cards(vex).first.locator(".outcome")).to_be_visible()

    # A dropped connection.
    zoe.context.set_offline(True)
    hub.close_streams()
    expect(zoe.locator("#offline")).to_be_visible()
    for _ in range(2):
        roll(cast.gm, side(cast.vex))
    zoe.context.set_offline(False)
    for page in gm, vex, zoe:
        expect(cards(page)).to_have_count(6)
        expect(page.locator("#offline")).to_be_hidden()
    assert reloads == [[], [], []]

    member_remove(actor=cast.gm, member_id=cast.other_player.id)
    expect(zoe.get_by_role("main")).to_contain_text("A GM has removed you from this campaign")


def test_the_gms_next_opposed_roll_is_two_keys(d100, open_page):
    gm = open_page(d100.gm, d100.url("table") + "?panel=opposed")
    first, second = gm.locator(".contestant").all()
    first.get_by_label("Skill").select_option("Climb")
    second.get_by_label("Against").select_option("Gate guard")
    first.get_by_label("Who").press("Enter")
    expect(cards(gm)).to_have_count(1)

    gm.keyboard.press("ArrowDown")
    gm.keyboard.press("Enter")
    expect(cards(gm).locator(".who")).to_have_text(["Zoë vs Gate guard", "Vex vs Gate guard"])


def test_a_failed_request_is_shown_and_its_retry_rolls_once(d100, open_page):
    page = open_page(d100.player, d100.url("table"))
    page.get_by_role("radio", name="Climb").check()
    lose_the_next_answer(page, "**/table/roll/")
    press(page, "Roll")
    expect(page.locator("#toast")).to_contain_text("did not answer")
    press(page, "Roll")
    expect(page.locator("#toast")).to_be_hidden()
    expect(cards(page)).to_have_count(1)

    press(cards(page).first, "Again")
    expect(cards(page)).to_have_count(2)
    assert Roll.objects.count() == 2


def test_the_gm_applies_free_dice_to_a_counter(d100, open_page):
    counter_create(actor=d100.gm, name="Wounds")
    gm = open_page(d100.gm, d100.url("table") + "?panel=dice")
    press(gm, "d6")
    with drawing(4):
        press(gm, "Roll")
        gm.get_by_role("link", name="Apply 4 to…").click()
    expect(gm.get_by_role("dialog")).to_be_visible()
    assert faults_of(gm) == []
    gm.get_by_role("dialog").get_by_label("Healing").check()
    gm.get_by_role("dialog").get_by_label("Vex").check()
    press(gm, "Apply")
    expect(cards(gm)).to_contain_text("Vex: Wounds +4")
    expect(gm.get_by_role("dialog")).to_have_count(0)


def test_new_characters_join_the_open_form_and_the_display_keeps_secrets(d100, open_page):
    gm = open_page(d100.gm, d100.url("table") + "?panel=party")
    display = open_page(d100.gm, d100.url("table_display"))
    wait_until_live(gm, display)
    character_create(actor=d100.gm, name="Newcomer")
    expect(gm.get_by_role("checkbox", name="Newcomer")).to_be_visible()

    roll(d100.gm, side(d100.vex), audience="gm")
    roll(d100.gm, side(d100.zoe))
    expect(cards(gm)).to_have_count(2)
    expect(cards(display).locator(".who")).to_have_text(["Zoë"])


def test_the_table_works_without_script(two_d10, open_page):
    page = open_page(two_d10.player, two_d10.url("table"), java_script_enabled=False)
    page.get_by_role("radio", name="Brawl").check()
    press(page, "Show the odds")
    expect(page.locator("#odds")).to_contain_text("97%")
    with drawing(4, 4):
        press(page, "Roll")
        press(page, "Luck +2 → Success")
    expect(cards(page).locator(".outcome")).to_have_text("Success")


def test_a_new_pair_of_attributes_becomes_the_usual_one_without_reloading(d100, open_page):
    page = open_page(d100.player, d100.url("table"))
    page.get_by_role("radio", name="Climb 65").check()
    page.get_by_text("Modifiers, secrecy").click()
    second = page.get_by_label("Second attribute")
    second.select_option("Might")
    press(page, "Roll")
    expect(page.get_by_role("radio", name="Climb 70")).to_be_checked()
    expect(second.locator(":checked")).to_have_attribute("label", "Might (usual)")

    page.get_by_role("radio", name="Sneak").check()
    page.get_by_role("radio", name="Climb").check()
    press(page, "Roll")
    expect(cards(page).locator(".working")).to_contain_text(["Might 20 + Might 20"] * 2)


def test_a_gm_copying_real_dice_starts_each_contest_at_the_first_side(two_d10, open_page):
    gm = open_page(two_d10.gm, two_d10.url("table") + "?panel=opposed")
    first, second = gm.locator(".contestant").all()
    first.get_by_label("Skill").select_option("Brawl")
    second.get_by_label("Against").select_option("Gate guard")
    for contestant, dice in (first, "3 5"), (second, "4 3"):
        contestant.get_by_text("Modifiers and physical dice").click()
        contestant.get_by_label("Physical dice").fill(dice)
    gm.keyboard.press("Enter")
    expect(first.get_by_label("Physical dice")).to_be_focused()
    expect(second.get_by_label("Physical dice")).to_be_empty()


def test_a_gm_finds_how_to_void_a_roll_from_its_card(d100, open_page):
    roll(d100.player, side(d100.vex))
    gm = open_page(d100.gm, d100.url("table"))
    cards(gm).get_by_role("link", name="Amend").click()
    gm.get_by_text("Void it").click()
    press(gm, "Void the roll")
    expect(gm.locator(".card.voided")).to_be_visible()


def test_the_scene_field_follows_the_scene(d100, open_page):
    laptop, phone = (open_page(d100.gm, d100.url("table")) for _ in range(2))
    wait_until_live(laptop, phone)
    laptop.get_by_label("Scene title").fill("The crypt")
    press(laptop, "Set scene")
    expect(phone.get_by_label("Scene title")).to_have_value("The crypt")
