"""A card shows every die for what it is."""

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template

from campaigns.systems import SYSTEMS
from campaigns.systems.rulebook import RulebookSystem
from engine.rulebooks import games
from rolls.actions.free_dice import roll_free
from tests.support.cast import client_of, make_cast
from tests.support.html import soup
from tests.support.rolling import drawing, roll, side


def rendered(tag, **context):
    html = Template("{% load roll_cards %}{% " + tag + " %}").render(Context(context))
    return BeautifulSoup(html, "html.parser")


def free(notation, *dice):
    return rendered("sample_dice_card notation dice", notation=notation, dice=list(dice))


def words(node):
    return " ".join(node.get_text(" ").split())


def seen(card):
    """Struck dice are in brackets."""
    return " ".join(
        (f"({each.s.text})" if each.s else each.b.text) + (each.i.text if each.i else "")
        for each in card.select(".thrown")
    )


def heard(card):
    for unspoken in card.select("[aria-hidden]"):
        unspoken.decompose()
    return "; ".join(f"{part['aria-label']}: {words(part)}" for part in card.select(".dice"))


@pytest.mark.parametrize(
    ("notation", "dice", "shown", "spoken"),
    [
        ("3d6kh2", [5, 1, 4], "5 (1) 4", "d6: 5 1 dropped, 4"),
        ("2d6ro1", [1, 5, 3], "(1)↻ 3 5", "d6: 1 rerolled, 3 5"),
        ("2d6!+d4", [6, 3, 4, 2], "6! 4+ 3 2", "d6: 6 exploded, 4 added, 3; d4: 2"),
        ("1d6!p", [6, 4], "6! 4+→3", "d6: 6 exploded, 4 added, counts as 3,"),
        ("3d10>=7f1", [8, 1, 4], "8✓ 1✗ 4", "d10: 8 success, 1 failure, 4"),
        ("3dF", [-1, 0, 1], "− 0 +", "dF: − 0 +"),
        (
            "2d66ro11",
            [1, 1, 3, 5, 2, 4],
            "(10)↻ (1)↻ 20 4 30 5",
            "d66: 10 rerolled, 1 rerolled, 20 4 30 5",
        ),
        ("d7[fire]+d2[cold]", [7, 1], "7 1", "d7: fire 7; d2: cold 1"),
    ],
)
def test_each_die_is_marked_for_the_eye_and_for_the_ear(notation, dice, shown, spoken):
    card = free(notation, *dice)
    assert seen(card) == shown
    assert heard(card) == spoken


def test_only_the_signs_in_use_are_explained():
    assert words(free("2d6!", 6, 3, 4).select_one(".legend")) == "+ added ! exploded"
    assert not free("2d6!", 5, 3).select(".legend")


def test_several_totals_each_have_their_own_dice():
    card = free("3x 2d6!", 1, 2, 6, 3, 4, 5, 5)
    lines = [(words(each.b), seen(each)) for each in card.select(".repeats li")]
    assert lines == [("Total 3", "1 2"), ("Total 13", "6! 4+ 3"), ("Total 10", "5 5")]
    assert not card.select(".result")


def test_hundreds_of_dice_are_all_there_but_folded_away():
    card = free("100d6!", *[6] * 100, *[6, 6, 6, 1] * 100)
    assert words(card.summary) == "All 500 dice"
    assert len(card.select("details .die")) == 500


@pytest.mark.parametrize(("die", "result"), [(10, "Success"), (9, "Failure")])
def test_free_dice_against_a_target_keep_their_total(d100, die, result):
    with drawing(die):
        (made,) = roll_free(actor=d100.player, dice="1d20+5 vs 15")
    card = soup(client_of(d100.player).get(made.get_absolute_url())).select_one(".card")
    assert words(card.select_one(".outcome")) == result
    assert words(card.select_one(".result .total")) == f"Total {die + 5}"
    assert "DL" not in card.text


def test_a_pool_of_no_dice_says_so():
    card = rendered("sample_card game options terms", game=game("sixes"), options={}, terms=[])
    assert words(card.select_one(".tray")) == "No dice"


def test_hidden_dice_look_alike_whatever_their_number_and_kind(db):
    cast = make_cast("sixes")
    made = [roll(cast.gm, side("Ogre", rating), audience="outcome") for rating in (0, 1, 9)]
    made += roll_free(actor=cast.gm, dice="4dF+d20", audience="outcome")
    cards = soup(client_of(cast.player).get(cast.url("history"))).select(".card")
    assert len(cards) == len(made)
    (hidden,) = {str(card.select_one(".side")) for card in cards}
    assert "icon-lock" in hidden


def test_an_offer_names_the_games_own_points(db):
    cast = make_cast("d20")
    made = roll(cast.player, side(cast.vex, dice=[2], skill="lore"))
    card = soup(client_of(cast.player).get(made.get_absolute_url())).select_one(".card")
    assert words(card.select_one("button.luck")) == "Roll again (1 Heroism)"
    assert "Luck" not in card.text


def game(key):
    return RulebookSystem(key, games.book(key))


def test_a_sample_has_nothing_to_press_or_to_clash_with():
    terms = [{"label": "<Stealth>", "value": 3, "kind": "skill"}]
    card = rendered(
        'sample_card game options terms dice=dice who="Vex"',
        game=game("d20"),
        options={"test": "attack", "difficulty": "15"},
        terms=terms,
        dice=[12],
    )
    assert words(card.select_one(".context")) == "Attack · Difficulty 15"
    assert "<Stealth> 3" in words(card.select_one(".working"))
    assert words(card.select_one(".outcome")) == "Success"
    assert not card.select("[id], a, button, time, h3, [data-into]")


def test_a_sample_that_cannot_be_rolled_says_why():
    context = {"game": SYSTEMS["d100"], "options": {}, "terms": [], "dice": [101]}
    notice = rendered("sample_card game options terms dice", **context).select_one(".error")
    assert words(notice) == "A d100 shows 1 to 100, not 101."
