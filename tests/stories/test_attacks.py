"""An attack on a phone, and a GM's form that follows the turn."""

import pytest
from playwright.sync_api import expect

from rolls.models import Roll
from scenes.actions.fights import fight_end, fight_start
from scenes.actions.turns import turn_next
from scenes.fights.joining import Newcomer
from scenes.models import Fight
from tests.scenes.attacks.support import HIT, MISS, weapon
from tests.stories.steps import cards, expect_uncovered, press, wait_until_live
from tests.support.accessibility import faults_of
from tests.support.browser import PHONE
from tests.support.cast import make_cast
from tests.support.rolling import drawing


def start_fight(cast, *, hidden=False):
    entries = [
        Newcomer(cast.vex.id, initiative=20),
        Newcomer(cast.zoe.id, initiative=5),
        Newcomer(cast.guard.id, initiative=10, count=3, hidden=hidden),
    ]
    fight_start(actor=cast.gm, entries=entries, roll=False)


def end_turn(cast):
    turn_next(actor=cast.gm, ending=Fight.objects.get().turn)


def tap(page, selector, words):
    """Where it stands, as a finger does: a click would first scroll to it."""
    control = page.locator(selector).filter(has_text=words).first
    expect(page.locator(".htmx-request:not(#odds), .htmx-settling")).to_have_count(0)
    expect_uncovered(control)
    box = control.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize(
    ("system", "saved"),
    [
        ("d100", {}),
        ("2d10", {}),
        ("2d10", {"options": {"trait": "wits"}}),
        ("d20", {}),
        *((system, {"opposed": True}) for system in ("d100", "2d10", "d20")),
    ],
    ids=str,
)
def test_an_attack_is_three_presses(open_page, system, saved):
    cast = make_cast(system)
    weapon(cast, **saved)
    start_fight(cast)
    gm = open_page(cast.gm, cast.url("table"))
    player = open_page(cast.player, cast.url("table"), PHONE, has_touch=True)
    wait_until_live(gm, player)
    player.evaluate("window.presses = 0; addEventListener('pointerdown', () => presses++)")

    with drawing(*HIT[system], *(MISS[system] if "opposed" in saved else ()), 5):
        tap(player, "#tests label", "Sword")
        tap(player, "#targets label", "Gate guard 2")
        tap(player, "#panel .roll-button", "Roll")
        if "opposed" in saved:
            press(gm.locator(".prompt"), "Roll")
        expect(cards(gm).first).to_contain_text("Damage 7")
    expect(cards(player).first).to_contain_text("Gate guard 2")
    expect_uncovered(cards(player).first.locator(".outcome"))
    assert player.evaluate("presses") == 3
    assert Roll.objects.get().target_name == "Gate guard 2"


def test_a_gms_form_follows_the_turn_but_never_while_it_is_being_filled_in(open_page):
    cast = make_cast("d100")
    weapon(cast)
    gm = open_page(cast.gm, cast.url("table"))
    wait_until_live(gm)
    who = gm.locator("#panel .who-rolls option:checked")
    start_fight(cast)
    expect(gm.locator("#tests label").first).to_contain_text("Sword")
    end_turn(cast)
    expect(who).to_have_text("Gate guard 1")
    expect(gm.locator("#targets label").first).to_contain_text("Vex")

    gm.locator("#tests").get_by_text("Sword").click()
    gm.locator("#targets").get_by_text("Zoë").click()
    end_turn(cast)
    expect(gm.locator("#follow-turn")).to_have_text("Gate guard 2’s turn")
    expect(who).to_have_text("Gate guard 1")
    press(gm.locator("#panel"), "Roll")
    expect(cards(gm).first).to_contain_text("Gate guard 1 Sword")
    expect(cards(gm).first).to_contain_text("at Zoë")
    expect(who).to_have_text("Gate guard 2")
    expect(gm.locator("#targets").get_by_label("No target")).to_be_checked()

    gm.get_by_text("Modifiers, secrecy").click()
    gm.get_by_label("What for").fill("A feint")
    end_turn(cast)
    press(gm, "Gate guard 3’s turn")
    expect(who).to_have_text("Gate guard 3")
    expect(gm.get_by_label("What for")).to_have_value("A feint")
    end_turn(cast)
    expect(who).to_have_text("Zoë")
    assert faults_of(gm) == []


def test_a_hidden_entrys_turn_makes_the_form_secret_until_the_next(open_page):
    cast = make_cast("2d10")
    start_fight(cast, hidden=True)
    gm = open_page(cast.gm, cast.url("table"))
    wait_until_live(gm)
    audience = gm.locator("#panel [name=audience]")
    end_turn(cast)
    expect(audience).to_have_value("gm")
    gm.goto(cast.url("table"))
    wait_until_live(gm)
    expect(audience).to_have_value("gm")
    for _ in range(3):
        end_turn(cast)
    expect(gm.locator("#panel .who-rolls option:checked")).to_have_text("Zoë")
    expect(audience).to_have_value("everyone")


def test_the_form_catches_up_after_a_reload_going_back_and_the_fights_end(open_page):
    cast = make_cast("2d10")
    entries = [Newcomer(cast.vex.id), Newcomer(name="Shade", hidden=True)]
    fight_start(actor=cast.gm, entries=entries)
    gm = open_page(cast.gm, cast.url("table"))
    who = gm.locator("#panel .who-rolls option:checked")

    def expect_form(name, audience):
        expect(who).to_have_text(name)
        expect(gm.locator("#panel [name=audience]")).to_have_value(audience)

    end_turn(cast)
    expect_form("Shade", "gm")
    gm.reload()
    end_turn(cast)
    expect_form("Vex", "everyone")

    end_turn(cast)
    expect_form("Shade", "gm")
    gm.goto(cast.vex.get_absolute_url())
    end_turn(cast)
    gm.go_back()
    expect_form("Vex", "everyone")

    end_turn(cast)
    expect_form("Shade", "gm")
    fight_end(actor=cast.gm)
    expect_form("Vex", "everyone")
