"""A rulebook's rules page, and its calculator."""

import pytest

from campaigns.rules_page.wording import in_words
from engine.language import parse_dice, parse_formula
from tests.support.cast import client_of
from tests.support.html import HTMX, soup, text
from tests.table.support import cast_in


def page(cast, who=None, headers=None, **query):
    query = {name.replace("__", "."): value for name, value in query.items()}
    return client_of(who or cast.player).get(cast.url("rules"), query, headers=headers)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("best >= target + 2", "best is at least Target + 2"),
        ("a - (b - c) * -2", "a − (b − c) × (−2)"),
        ("a or b and not c", "a or (b and not c)"),
        ("count(pool == 6) >= 2", "there are 2 or more dice in pool that show 6"),
        ("highest(other.pool) / 2", "(the highest die of the opponent’s pool) ÷ 2 rounded down"),
        ("max(5, min(150, a + b))", "a + b, held between 5 and 150"),
        ("min(10, a) + 1", "(a, but at most 10) + 1"),
        (
            "if(a > 0, max(a, b, c), mod(a + 1, 10))",
            "if a is more than 0, the highest of a, b and c; "
            "otherwise the remainder of (a + 1) divided by 10",
        ),
    ],
)
def test_a_formula_in_words(formula, words):
    assert in_words(parse_formula(formula), {"target": "Target"}) == words


def test_dice_in_words():
    words = in_words(parse_dice("(rating + 1)d10kh(skill)"), {"skill": "Ring"})
    assert words == "(rating + 1) d10s, keeping the highest Ring"


def test_it_explains_the_example(db):
    shown = text(page(cast_in("lantern")), ".rulebook :is(dt, dd, th, td)")
    for words in (
        "Talents From 0 to 4.",
        "Rating Talent + modifiers.",
        "Help Each side chooses None (0) or A friend (1).",
        "Clean Best is at least Difficulty + 2 Messy Best is at least Difficulty Caught Otherwise",
        "Clean Best is more than the opponent’s Best",
        "Messy You do it, at a price. Counts as a success.",
        "Slip away Turns Caught into Messy.",
    ):
        assert words in shown


def test_an_option_goes_by_its_name(d20):
    assert "If Edge is Advantage, 2 d20s, keeping the highest" in text(page(d20), "#test-check")
    assert "chooses None, Advantage or Disadvantage." in text(page(d20), "#test-check")


def test_everyone_is_led_to_the_versions_and_a_gm_to_the_editor(d20):
    def links(who):
        return {link["href"] for link in soup(page(d20, who)).select(".page-head a")} - {"#odds"}

    assert links(d20.player) == {d20.url("rulebook")}
    assert links(d20.gm) == {d20.url("rulebook"), d20.url("rulebook_edit")}


def test_the_calculator_takes_the_test_and_each_sides_choices(d20):
    def chance(**query):
        return text(page(d20, headers=HTMX, number="0", **query), ".chance")

    assert chance(test="attack", pick__difficulty="40") == "5% to succeed"
    assert chance(number__edge="Advantage", pick__difficulty="11") == "75% to succeed"
    assert chance(opponent="0", opponent__edge="Disadvantage") == "64.12% to succeed, opposed"


def test_another_test_brings_its_own_fields_to_the_calculator(odd):
    typed = {"number": "2", "pick__label": "25", "number__pace": "Hasty", "drawn": "venture"}
    asked = soup(page(odd, headers=HTMX, test="endure", **typed)).select_one("[hx-swap-oob]")
    assert asked.select_one("[name='pick.label']")["value"] == "6"
    assert asked.select_one("[name='number.pace'] [selected]").text == "Hasty"
    assert not soup(page(odd, test="fortune")).select("[name=opponent]")


def test_the_calculator_says_when_there_are_no_odds(db):
    assert "No odds for this one" in text(page(cast_in("sixes"), number="200"), "#answer")
