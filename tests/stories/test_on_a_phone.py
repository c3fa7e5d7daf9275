"""The form is docked over the log, and must never hide what a player has to act on."""

import pytest
from playwright.sync_api import expect

from campaigns.actions.lists import counter_create
from rolls.actions.free_dice import roll_free
from rolls.actions.requests import request_open
from tests.stories.steps import cards, expect_uncovered, held, open_tab, press, wait_until_live
from tests.support.browser import PHONE
from tests.support.rolling import drawing, roll, side, spec

SMALL_PHONE = {"width": 360, "height": 560}
CUT_OFF = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.tagName + e.className)"


def ask(cast, *characters):
    return request_open(actor=cast.gm, spec=spec(cast.gm, *map(side, characters), opposed=False))


@pytest.fixture
def phone(two_d10, open_page):
    for _ in range(8):
        roll(two_d10.gm, side(two_d10.zoe))
    page = open_page(two_d10.player, two_d10.url("table"), SMALL_PHONE, reduced_motion="reduce")
    wait_until_live(page)
    return page


def test_a_prompt_and_then_the_card_that_answers_it_come_into_sight(two_d10, phone):
    phone.get_by_text("Modifiers, secrecy").click()
    phone.evaluate("scrollTo(0, 900)")
    ask(two_d10, two_d10.vex, two_d10.zoe)
    answer = phone.locator(".prompt").get_by_role("button", name="Roll")
    expect_uncovered(answer)

    with drawing(4, 4):
        answer.click()
        expect(cards(phone)).to_have_count(9)
    expect_uncovered(cards(phone).first.locator(".luck").first)

    # With the form folded, the usual roll is still two taps.
    expect(phone.locator("#fold")).to_have_attribute("aria-expanded", "false")
    phone.get_by_role("radio", name="Brawl").click()
    press(phone, "Roll")
    expect(cards(phone)).to_have_count(10)


def test_ones_own_card_stays_in_sight_below_a_waiting_prompt_as_others_roll(two_d10, phone):
    ask(two_d10, two_d10.vex, two_d10.zoe)
    expect(phone.locator(".prompt")).to_be_visible()
    phone.get_by_role("radio", name="Brawl").click()
    with drawing(4, 4):
        press(phone.locator("#panel"), "Roll")
        expect(cards(phone)).to_have_count(9)
    luck = phone.get_by_role("button", name="Luck +2")
    expect_uncovered(luck)

    for _ in range(2):
        roll(two_d10.gm, side(two_d10.zoe))
    expect(cards(phone)).to_have_count(11)
    expect_uncovered(luck)
    phone.get_by_role("button", name="Your roll").click()
    expect_uncovered(phone.locator(".prompt").get_by_role("button", name="Roll"))


def test_a_prompt_does_not_fold_the_form_on_someone_typing(two_d10, phone):
    open_tab(phone, "Opposed")
    name = phone.locator(".contestant").last.get_by_label("Name", exact=True)
    name.fill("Boun")
    ask(two_d10, two_d10.vex)
    expect_uncovered(phone.get_by_role("button", name="Your roll"))
    expect(name).to_be_focused()

    phone.get_by_role("button", name="Your roll").click()
    expect(name).to_be_hidden()
    open_tab(phone, "Opposed")
    expect(name).to_have_value("Boun")


def test_a_roll_that_arrives_out_of_sight_is_pointed_to(two_d10, phone):
    phone.evaluate("scrollTo(0, 900)")
    roll(two_d10.gm, side(two_d10.zoe), label="Pick the lock")
    phone.get_by_role("button", name="Pick the lock").click()
    expect_uncovered(cards(phone).first.locator(".outcome"))
    expect(phone.locator("#out-of-sight")).to_be_hidden()


def set_up_contest_against_three(cast, open_page):
    for _ in range(8):
        roll(cast.gm, side(cast.zoe))
    gm = open_page(cast.gm, cast.url("table") + "?panel=opposed", PHONE, reduced_motion="reduce")
    wait_until_live(gm)
    contestants = gm.locator(".contestant")
    for count in 3, 4:
        press(gm, "Add an opponent")
        expect(contestants).to_have_count(count)
    contestants.first.get_by_label("Skill").select_option("Brawl")
    for place, name in enumerate(["Tom", "Bert", "William"], 1):
        contestants.nth(place).get_by_label("Name", exact=True).fill(name)
    return gm


def expect_contest_in_sight(page):
    expect(page.locator(".board")).to_be_attached()
    for card in cards(page).all()[:2]:
        expect_uncovered(card.locator("h3"))


def test_a_contest_against_three_comes_into_sight_from_its_top_card(two_d10, open_page):
    gm = set_up_contest_against_three(two_d10, open_page)
    route = held(gm, "**/table/opposed/", gm.get_by_role("button", name="Roll all", exact=True))
    response = route.fetch()
    expect(cards(gm)).to_have_count(11)
    route.fulfill(response=response)
    expect_contest_in_sight(gm)


def test_a_board_that_follows_its_cards_leaves_them_in_sight(two_d10, open_page):
    gm, streams = set_up_contest_against_three(two_d10, open_page), []
    gm.evaluate("document.body.style.overflowAnchor = 'none'")  # Not every browser keeps its place.
    gm.route("**/table/stream/*", lambda route: streams.append(route), times=1)
    gm.evaluate("dispatchEvent(new Event('online'))")  # It connects again, and is kept waiting.
    with drawing(1, 1, *[9] * 6):  # A Glitch's offers of Luck make the tallest card.
        press(gm, "Roll all")
        expect(cards(gm)).to_have_count(11)
    streams[0].continue_()
    expect_contest_in_sight(gm)


def test_the_party_form_fits_long_names_every_dl_and_the_hint_for_dice(cast, open_page):
    cast.campaign.characters.create(name="Bartholomew Featherstonehaugh the Third")
    gm = open_page(cast.gm, cast.url("table") + "?panel=party", PHONE)
    expect(gm.locator(".odds-grid")).to_be_attached()
    parts = gm.locator(".panel-body, .party-row > label > span, #odds .scrolls, .odds-grid th")
    assert parts.evaluate_all(CUT_OFF) == []

    open_tab(gm, "Roll")
    gm.get_by_text("Modifiers, secrecy").click()
    dice = gm.get_by_label("Physical dice")
    dice.fill(dice.get_attribute("placeholder"))
    assert dice.evaluate_all(CUT_OFF) == []


def test_a_long_counter_name_stays_on_the_screen(d100, open_page):
    counter_create(actor=d100.gm, name="Lebenspunktehöchstgrenzenüberschreitungswert")
    counter_create(actor=d100.gm, name="Mana")
    (made,) = roll_free(actor=d100.gm, dice="d6")
    gm = open_page(d100.gm, viewport=PHONE)
    for name, *ids in ["characters"], ["campaign_lists"], ["roll_apply", made.id]:
        gm.goto(d100.url(name, *ids))
        expect(gm.locator("main")).to_contain_text("Lebenspunkte")
        assert gm.locator("html, .scrolls").evaluate_all(CUT_OFF) == []


def test_the_table_fits_with_large_text(two_d10, open_page):
    gm = open_page(two_d10.gm, two_d10.url("table") + "?audience=outcome", PHONE)
    gm.evaluate("document.documentElement.style.fontSize = '200%'")
    assert gm.locator("html, .panel-body").evaluate_all(CUT_OFF) == []
