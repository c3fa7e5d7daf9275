"""A form rolls what it shows: whatever will count is beside its Roll button."""

from playwright.sync_api import expect

from campaigns.actions.characters import character_update
from campaigns.actions.saved_tests import saved_test_create
from rolls.models import Request, Roll
from tests.stories.steps import (
    cards,
    expect_uncovered,
    lose_the_next_answer,
    open_tab,
    press,
    wait_until_live,
)
from tests.support.accessibility import faults_of
from tests.support.asking import ask
from tests.support.browser import PHONE
from tests.support.rolling import side


def counting(scope):
    return scope.locator(".counting .words")


def toggle_fold(scope):
    scope.locator("summary").last.click()


def test_all_that_is_folded_away_is_beside_the_button_and_removable(two_d10, open_page):
    gm = open_page(two_d10.gm, two_d10.url("table"), PHONE)
    panel = gm.locator("#panel")
    gm.get_by_role("radio", name="Brawl").check()
    expect(panel.locator(".counting")).to_be_hidden()

    toggle_fold(panel)
    gm.get_by_label("Modifier", exact=True).fill("-2")
    gm.get_by_label("What the modifier is for").first.fill("<b>Dark")
    gm.get_by_label("Physical dice").fill("3 5")
    gm.get_by_label("What for").fill("A shove")
    gm.get_by_label("Who sees it").select_option("gm")
    gm.get_by_label("Against").select_option("Gate guard")
    gm.get_by_label("NPC’s trait as DL").select_option("Wits")
    toggle_fold(panel)
    words = [
        *("GM only", "<b>Dark −2", "Physical dice: 3 5", "What for: A shove"),
        *("Against: Gate guard", "NPC’s trait as DL: Wits"),
    ]
    expect(counting(panel)).to_have_text(words)
    for each in counting(panel).all():
        expect_uncovered(each)
    assert faults_of(gm) == []

    for each in words:
        press(panel, f"Remove {each}")
    expect(panel.locator(".counting")).to_be_hidden()
    press(panel, "Roll")
    expect(cards(gm)).to_have_count(1)
    made = Roll.objects.get()
    assert (made.audience, made.label, made.against) == ("everyone", "", None)
    assert (made.setup["difficulty"], made.side_list[0].typed) == ("moderate", False)
    assert [term["label"] for term in made.side_list[0].terms] == ["Strength", "Brawl"]


def test_the_dl_chips_show_only_while_they_decide_the_dl(two_d10, open_page):
    fixed = {"picks": {"skill": "brawl"}, "options": {"difficulty": "severe"}}
    saved_test_create(actor=two_d10.gm, name="Suplex", **fixed)
    gm = open_page(two_d10.gm, two_d10.url("table"))
    easy, instead = gm.get_by_role("radio", name="Easy"), gm.locator(".main-option .overridden")
    easy.check()
    gm.get_by_role("radio", name="Suplex").check()
    expect(instead).to_have_text("Severe, set by Suplex")
    expect(easy).to_be_hidden()

    gm.get_by_role("radio", name="Stealth").check()
    toggle_fold(gm.locator("#panel"))
    gm.get_by_label("Against").select_option("Gate guard")
    gm.get_by_label("NPC’s trait as DL").select_option("Wits")
    expect(instead).to_contain_text("Wits")
    press(gm, "Roll")
    expect(cards(gm).first).to_contain_text("DL Wits Hard")

    expect(easy).to_be_checked()
    expect(counting(gm)).to_have_text(["Against: Gate guard"])
    press(gm, "Roll")
    expect(cards(gm).first).to_contain_text("DL Easy")

    open_tab(gm, "Party")
    gm.get_by_label("Test", exact=True).select_option("Brawl (Suplex)")
    expect(instead).to_have_text("Severe, set by Suplex")


def test_tabs_keep_their_forms_and_none_makes_a_roll_less_secret(d100, open_page):
    gm = open_page(d100.gm, d100.url("table"))
    gm.get_by_role("radio", name="Climb").check()
    toggle_fold(gm.locator("#panel"))
    gm.get_by_label("What for").fill("The wall")
    gm.get_by_label("Who sees it").select_option("gm")

    open_tab(gm, "Dice")
    expect(counting(gm)).to_have_text(["GM only"])
    press(gm, "d6")
    press(gm, "Roll")
    expect(cards(gm).first).to_contain_text("GM only")
    press(gm, "Remove GM only")

    open_tab(gm, "Roll")
    expect(gm.get_by_role("radio", name="Climb")).to_be_checked()
    expect(counting(gm)).to_have_text(["GM only", "What for: The wall"])
    open_tab(gm, "Dice")
    expect(gm.get_by_label("Dice", exact=True)).to_have_value("d6")
    press(gm, "Roll")
    expect(cards(gm)).to_have_count(2)
    assert {each.audience for each in Roll.objects.all()} == {"gm"}

    gm.reload()
    expect(counting(gm)).to_have_text(["GM only"])


def test_what_the_browser_puts_back_after_going_back_is_in_sight(two_d10, open_page):
    gm = open_page(two_d10.gm, two_d10.url("table"))
    gm.get_by_label("Who", exact=True).select_option("Zoë")
    gm.get_by_role("radio", name="Stealth 8").check()
    toggle_fold(gm.locator("#panel"))
    gm.get_by_label("Shift the DL").select_option("+1")
    gm.goto(two_d10.url("history"))
    gm.go_back()
    expect(counting(gm)).to_have_text(["Shift the DL: +1"])
    expect(gm.get_by_role("radio", name="Stealth 8")).to_be_visible()


def test_enter_asks_the_party_and_the_next_request_starts_afresh(d100, open_page):
    gm = open_page(d100.gm, d100.url("table") + "?panel=party")
    toggle_fold(gm.locator("#panel"))
    gm.get_by_label("Modifier", exact=True).fill("10")
    gm.get_by_label("What for").fill("The wall")
    expect(counting(gm)).to_have_text(["Modifier +10", "What for: The wall"])
    gm.keyboard.press("Enter")
    expect(counting(gm)).to_have_count(0)
    gm.get_by_label("Test", exact=True).press("Enter")
    expect(gm.locator(".board h2")).to_have_text(["Climb", "The wall"])
    assert Request.objects.latest("created_at").side_list[0].modifiers == []
    assert not Roll.objects.exists()


def test_another_opponent_leaves_typed_dice_in_sight(d100, open_page):
    gm = open_page(d100.gm, d100.url("table") + "?panel=opposed")
    first = gm.locator(".contestant").first
    toggle_fold(first)
    first.get_by_label("Physical dice").fill("34")
    press(gm, "Add an opponent")
    expect(gm.locator(".contestant")).to_have_count(3)
    expect(first.get_by_label("Physical dice")).to_be_visible()
    expect(counting(gm)).to_have_text(["Vex · Physical dice: 34"])


def test_a_prompt_follows_what_is_typed_and_a_changed_sheet(d100, open_page):
    page = open_page(d100.player, d100.url("table") + "?test=climb")
    wait_until_live(page)
    ask(d100.gm, side(d100.vex))
    prompt = page.locator(".prompt")
    chance = prompt.locator(".chance b")
    expect(chance).to_contain_text("65%")
    toggle_fold(prompt)
    prompt.get_by_label("Modifier", exact=True).fill("10")
    expect(chance).to_contain_text("75%")

    character_update(actor=d100.gm, character_id=d100.vex.id, values={"climb": {"value": 35}})
    expect(chance).to_contain_text("80%")
    expect(page.get_by_role("radio", name="Climb 70")).to_be_checked()
    expect(page.locator("#odds .chance b")).to_contain_text("70%")
    press(prompt, "Remove Modifier +10")
    expect(chance).to_contain_text("70%")


def test_an_npcs_sheet_shows_its_secrecy_and_dl_beside_every_skill(d100, open_page):
    gm = open_page(d100.gm, d100.url("character", d100.guard.id), PHONE)
    last_skill = gm.locator("button.skill").last
    last_skill.scroll_into_view_if_needed()
    expect(counting(gm)).to_have_text(["Everyone, GM’s numbers hidden"])
    expect_uncovered(counting(gm))
    expect_uncovered(gm.get_by_role("radio", name="Graded"))
    last_skill.click()
    expect(cards(gm)).to_contain_text("GM’s numbers hidden")
    counting(gm).click()
    last_skill.press("Enter")
    expect(cards(gm)).not_to_contain_text("GM’s numbers hidden")
    assert Roll.objects.latest("created_at").audience == "everyone"


def test_a_different_roll_after_a_lost_answer_takes_one_more_press(d100, open_page):
    page = open_page(d100.player, d100.url("table"), PHONE)
    page.get_by_role("radio", name="Climb").check()
    lose_the_next_answer(page, "**/table/roll/")
    press(page, "Roll")
    expect(page.locator("#toast")).to_contain_text("did not answer")
    page.get_by_role("radio", name="Fight").check()
    press(page, "Roll")
    expect_uncovered(page.get_by_text("Your last roll did go through"))
    press(page, "Roll")
    expect(cards(page).locator("h3")).to_have_text(["Vex Fight", "Vex Climb"])
    expect(page.locator("#panel .errorlist")).to_have_count(0)
