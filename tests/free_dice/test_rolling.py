"""The notation, from the API and the form to the stored roll."""

import pytest

from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_reroll, roll_rule
from rolls.models import Roll, Submission
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.support.cast import account, client_of
from tests.support.html import HTMX, text
from tests.support.roll_page import Page
from tests.support.rolling import drawing

# What is typed, the dice that fall, and the total.
THROWS = [
    ("2W6+3", [4, 2], 9),
    ("d%", [34], 34),
    ("1d6 – 1", [4], 3),
    ("2д6×5", [1, 2], 15),
    ("4d6d1", [1, 5, 3, 6], 14),
    ("2d6!+1d4", [6, 3, 4, 2], 15),
    ("2d6!!kh1", [6, 3, 4], 10),
    ("1d6!p", [6, 4], 9),
    ("2d6ro1", [1, 4, 1], 5),
    ("1d6rr1", [1, 1, 5], 5),
    ("2d6mi2", [1, 4], 6),
    ("4d10>=7f1", [7, 10, 1, 4], 1),
    ("4dF+1d6", [1, -1, 0, 1, 6], 7),
    ("d66", [3, 5], 35),
    ("(1d4)d6", [2, 5, 6], 11),
    ("max(1, 1d4-2)", [1], 1),
    ("{1d8!, 1d6!}kh1", [3, 6, 2], 8),
    ("2d6[fire]+1d4[cold]", [3, 4, 2], 9),
    ("1d20+5 adv", [3, 12], 17),
    ("1d20+5 vs 15", [10], 15),
    ("2x 2d6kh1 vs 4", [1, 2, 6, 3], 8),
    ("1d20+@might", [3], 23),
]


def free(member, notation, status=201, **body):
    return Caller(member)("POST", "rolls/free/", {"notation": notation, **body}, status)


def post(cast, member, **data):
    return client_of(member).post(cast.url("table_submit", "dice"), data, headers=HTMX)


def problems():
    return [problem for _, found in checked_rolls() for problem in found]


def test_every_kind_of_notation_is_stored_verified_and_archived(d100):
    player, client = Caller(d100.player), client_of(d100.player)
    for notation, dice, total in THROWS:
        body = {"notation": notation, "character": str(d100.vex.id)}
        (side,) = player("POST", "rolls/free/", body | {"dice": dice}, 201)["sides"]
        assert (side["dice"], side["total"], side["typed"]) == (dice, total, True), notation
        form = {"dice": notation, "character": d100.vex.id}
        assert client.post(d100.url("table_submit", "dice"), form).status_code == 302, notation
    for roll in Roll.objects.all():
        (side,) = roll.side_list
        faces = [*roll.rules.faces(roll.setup), *(side.added_faces or ())]
        assert faces == [die.faces for die in roll.rules.show_side(roll.setup, side.throw)]
    assert problems() == []
    copy = imported(account("gm"), exported(d100.gm))
    assert copy.campaign.rolls.count() == 2 * len(THROWS)


def test_drawn_dice_are_stored_in_the_order_thrown(d100):
    with drawing(6, 3, 4, 2):
        (side,) = free(d100.player, "2d6!+1d4")["sides"]
    assert (side["dice"], side["total"], side["typed"]) == ([6, 3, 4, 2], 15, False)


def test_the_text_gives_the_label_unless_one_is_given(d100):
    assert free(d100.player, "/r 1d20+5 Stealth")["label"] == "Stealth"
    assert free(d100.player, "1d20+5 # Stealth", label="Hide")["label"] == "Hide"


def test_labelled_parts_have_subtotals(d100):
    (side,) = free(d100.player, "2d6[fire]+1d4[cold]", dice=[3, 4, 2])["sides"]
    assert side["working"] == "2d6[fire] + 1d4[cold] = 9 (fire 7, cold 2)"


def test_repeats_are_several_totals_on_one_card(d100):
    made = free(d100.player, "3x 1d20+1 vs 10", dice=[9, 8, 20])
    assert made["sides"][0]["totals"] == [10, 9, 21]
    assert (made["outcome"], made["verdict"]) == (None, "2 of 3 rolled 10 or more")
    assert made["verdict"] in text(client_of(d100.player).get(made["page"]), ".card")


@pytest.mark.parametrize(
    ("notation", "die", "outcome", "margin"),
    [
        ("1d20+5 vs 15", 10, "success", 0),
        ("1d20+5>=15", 9, "failure", -1),
        ("1d100 vs <=40", 30, "success", 10),
    ],
)
def test_a_target_makes_a_success_or_a_failure(d100, notation, die, outcome, margin):
    made = free(d100.player, notation, dice=[die])
    assert (made["outcome"], made["margin"], made["amount"]) == (outcome, margin, None)


def test_equal_odds_have_one_key_and_a_gm_can_rule(d100):
    plain, named = (
        roll_free(actor=d100.player, dice=dice, character_id=d100.vex.id)[0]
        for dice in ("d20+20 vs 25", "1d20[luck] + @Might >= 25 # Heave")
    )
    assert plain.odds_key == named.odds_key != ""
    other = {"success": "failure", "failure": "success"}[plain.outcome]
    assert roll_rule(actor=d100.gm, roll_id=plain.id, outcome=other).outcome == other
    assert problems() == []


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ({"notation": "1d6/0"}, "notation", "zero"),
        ({"notation": "101d6"}, "notation", "100 dice"),
        ({"notation": "2d6r1"}, "notation", "2d6ro1"),
        ({"notation": "2d6", "dice": [3]}, "dice", "2 dice, not 1"),
        ({"notation": "2d6", "dice": []}, "dice", "2 dice, not 0"),
        ({"notation": "1d6!", "dice": [6]}, "dice", "the next is a d6"),
        ({"notation": "1d6", "dice": [0]}, "dice", "1 to 6"),
        ({"notation": "1d6", "dice": [3], "audience": "blind"}, "dice", "Rollbook draws"),
    ],
)
def test_a_mistake_is_named_by_its_field_and_stores_nothing(d100, body, field, words):
    (error,) = Caller(d100.player)("POST", "rolls/free/", body, 400)["errors"]
    assert (error["field"], words in error["message"]) == (field, True), error
    assert not Roll.objects.exists()
    assert not Submission.objects.exists()


def test_dice_that_explode_past_the_limit_store_nothing(d100):
    with drawing(*[6] * 600):
        answer = post(d100, d100.player, dice="30d6!")
    assert answer.status_code == 400
    assert "500" in text(answer, ".errorlist")
    assert not Roll.objects.exists()


def test_one_key_is_for_one_set_of_physical_dice(d100):
    player, body = Caller(d100.player), {"notation": "d6", "dice": [3]}
    first = player("POST", "rolls/free/", body, 201, Idempotency_Key="a")
    assert player("POST", "rolls/free/", body, 201, Idempotency_Key="a")["id"] == first["id"]
    player("POST", "rolls/free/", body | {"dice": [4]}, 409, Idempotency_Key="a")


def test_physical_dice_are_corrected_and_rerolled_on_the_rolls_page(d100):
    (made,) = roll_free(actor=d100.player, dice="2d6!", physical=[5, 3])
    page = Page(d100.gm, made)
    assert "the next is a d6" in text(page.send("correct", {"sides.0.dice": "6 3"}), ".errorlist")
    assert "Total 13" in text(page.send("correct", {"sides.0.dice": "6 3 4"}), ".card")
    assert "Total 3" in text(page.send("reroll", {"dice": "1 2"}), ".card")
    assert problems() == []


def test_a_reroll_may_throw_another_number_of_dice(d100):
    (made,) = roll_free(actor=d100.player, dice="1d6!", physical=[2])
    with drawing(6, 6, 1):
        (again,) = roll_reroll(actor=d100.gm, roll_id=made.id)
    assert again.amount == 13
