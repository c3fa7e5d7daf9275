"""A GM runs a haggle from the table alone."""

from playwright.sync_api import expect

from campaigns.actions.signatures import signature_set
from tests.scenes.prices.support import trick
from tests.stories.steps import cards, expect_uncovered, pages_loaded, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE


def test_a_haggle_from_the_price_to_the_thread(two_d10, open_page):
    cast = two_d10
    for name in "Haggle", "Grapple":
        signature_set(actor=cast.gm, character_id=cast.vex.id, saved_test_id=trick(cast, name).id)
    gm, player = (
        open_page(cast.gm, cast.url("table")),
        open_page(cast.player, cast.url("table"), PHONE),
    )
    wait_until_live(gm, player)
    loaded, price = pages_loaded(gm), player.get_by_label("Price")

    player.locator("#tests label", has_text="Brawl").click()
    expect(price).to_be_hidden()
    player.locator("#tests label", has_text="Haggle").click()
    price.fill("99")
    expect_uncovered(price)
    player.get_by_text("Modifiers, secrecy").click()
    player.get_by_label("Physical dice").fill("9 9")
    press(player.locator("#panel"), "Roll")
    card = cards(gm).first
    expect(card).to_contain_text("Price 79 buying at 99 − 20% = 79.2, rounded")

    card.get_by_role("link", name="Pay 79").click()
    gm.get_by_label("Vex starts with").fill("50")
    press(gm, "Move the money")
    expect(gm.get_by_role("dialog")).to_contain_text("29 too little")
    gm.get_by_label("Let them owe").check()
    press(gm, "Move the money")
    card.get_by_role("link", name="What is the Gift?").click()
    gm.get_by_label("What do they throw in?").fill("A pear")
    press(gm, "Give it")
    expect(cards(player).first).to_contain_text("Paid 79 Money")
    expect(cards(player).first).to_contain_text("Gift: A pear")

    gm.locator("#screen-opener").click()
    gm.locator("#screen").get_by_role("link", name="Threads", exact=True).click()
    card.get_by_role("link", name="Note the benefit").click()
    gm.get_by_label("What happens?").fill("The grocer owes Vex a favour")
    press(gm, "Note it")
    expect(gm.locator("#open-threads")).to_contain_text("owes Vex a favour")
    press(gm.locator("#screen"), "Settle")
    press(gm.locator("#screen #settled-threads"), "Reopen")
    expect(gm.locator("#open-threads").get_by_role("button", name="Settle")).to_be_visible()
    assert loaded == []

    assert faults_of(player) == []
    assert faults_of(gm, cast.url("threads")) == []
