"""A busy scene leaves a phone little room, and the turn, the form and the newest card share it."""

from playwright.sync_api import expect

from scenes.actions.fights import entry_remove
from tests.scenes.attacks.support import HIT, weapon
from tests.scenes.clocks.support import make_clock
from tests.scenes.conditions.support import give
from tests.scenes.fights.support import advance, entry, newcomer, set_health, start
from tests.stories.steps import cards, expect_uncovered, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.asking import ask
from tests.support.browser import PHONE
from tests.support.cast import client_of, make_cast
from tests.support.rolling import drawing, roll, side


def busy_scene(system):
    cast = make_cast(system)
    weapon(cast)
    for _ in range(4):
        roll(cast.other_player, side(cast.zoe))
    start(cast, newcomer(cast.vex, 20), newcomer(cast.guard, 10, count=6), newcomer(cast.zoe, 5))
    make_clock(cast)
    for hero in cast.vex, cast.zoe:
        give(cast, hero, "Poisoned", -2)
    return cast


def aim(page, target):
    page.locator("#tests label").filter(has_text="Sword").click()
    page.locator("#targets").get_by_text(target).click()
    expect(page.locator("#panel .leaving-out")).to_be_visible()


def test_the_turn_is_never_behind_the_form_or_scrolled_away(open_page):
    cast = busy_scene("d20")
    player, gm = (open_page(who, cast.url("table"), PHONE) for who in (cast.player, cast.gm))
    wait_until_live(player, gm)
    for page in player, gm:
        aim(page, "Gate guard 2")
        expect_uncovered(page.locator("#fight-next"))

    with drawing(*HIT["d20"], 5):
        press(player.locator("#panel"), "Roll")
        expect(cards(player).first).to_contain_text("Damage 7")
    expect_uncovered(cards(player).first)
    expect_uncovered(player.get_by_role("button", name="End turn"))

    # The GM's form hides the new card, so a banner leads to it.
    gm.locator("#out-of-sight").get_by_text("Sword").click()
    expect_uncovered(cards(gm).first.locator(".outcome"))
    ask(cast.gm, side(cast.zoe))
    expect(gm.locator(".board")).to_be_visible()
    expect_uncovered(gm.locator("#fight-next"))

    advance(cast)
    cards(player).last.scroll_into_view_if_needed()
    advance(cast, 7)
    expect_uncovered(player.get_by_role("button", name="End turn"))
    assert faults_of(player) == []


def test_the_form_shows_whom_it_is_for_and_at(open_page):
    cast = busy_scene("d100")
    cast.zoe.player = cast.player
    cast.zoe.save()
    page = open_page(cast.player, cast.url("table"), PHONE)
    wait_until_live(page)
    advance(cast, 7)
    expect(page.locator("#panel .who-rolls option:checked")).to_have_text("Zoë")
    expect(page.locator("#targets label").nth(6)).to_have_text("Vex")

    aim(page, "Vex")
    entry_remove(actor=cast.gm, entry_id=entry(cast, "Gate guard 1").id)
    expect(page.locator("#targets")).not_to_contain_text("Gate guard 1")
    expect(page.locator("#targets label:has(:checked)")).to_be_in_viewport(ratio=0.9)

    set_health(cast, cast.vex.id, 0)
    expect(page.locator("#targets label:has(:checked)")).to_have_text("Vex (down)")


def test_the_form_of_a_group_that_only_rolls_dice_offers_no_conditions(d100):
    client = client_of(d100.player)
    assert "Help someone" not in client.get(d100.url("table")).text
    start(d100, d100.vex)
    assert "Help someone" in client.get(d100.url("table")).text
