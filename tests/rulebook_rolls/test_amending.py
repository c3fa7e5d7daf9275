"""Corrections, rerolls, and what becomes of rolls and requests when the rulebook is edited."""

import pytest

from campaigns.actions.characters import character_update
from campaigns.actions.saved_tests import saved_test_create
from tests.api.calls import Caller
from tests.rulebook_rolls.support import amend, asked, edit, refusal, rolled, seen, who
from tests.support.cast import client_of
from tests.support.rolling import drawing

HARDER = ("total >= difficulty + 4", "total >= difficulty + 9")
NO_TOOLS = [('key = "tools"', 'key = "kit"'), ("+ tools", "+ kit")]
RENAMED_TEST = ('key = "build"\nlabel = "Build"', 'key = "make"\nlabel = "Make"')
NARROWED = ("range = [2, 30]", "range = [2, 12]")


def rope(value):
    return [{"modifiers": [{"label": "Rope", "value": value}]}]


def test_a_correction_keeps_what_it_does_not_touch(shop):
    vex = who(shop.vex, dice=[3, 3], skill="weld", attribute_2="eyes", tools="Well kept")
    roll = rolled(shop.player, vex)
    character_update(actor=shop.gm, character_id=shop.vex.id, values={"eyes": {"value": 5}})
    roll = amend(shop.gm, roll, "correct", sides=[{"traits": {"skill": "wire"}}])
    line = "Eyes 1 + Wire 2 = 3 · Tools: Well kept · rolled 3, 3 · total 10"
    assert roll["sides"][0]["working"] == line
    roll = amend(shop.gm, roll, "correct", options={"difficulty": 5, "tools": "Plain"})
    assert (roll["outcome"], roll["sides"][0]["total"]) == ("fine", 9)
    path = f"rolls/{roll['id']}/correct/"
    assert refusal(shop.gm, path, {"options": {"danger": "Low"}})[0] == "options.danger"


def test_a_correction_keeps_a_trait_of_a_list_that_has_gone(shop):
    roll = rolled(shop.player, who(shop.vex, dice=[3, 3], skill="weld", attribute="hands"))
    edit(shop, ('"attribute"', '"knack"'))
    roll = amend(shop.gm, roll, "correct", sides=[{"traits": {"skill": "wire"}}])
    assert roll["sides"][0]["working"] == "Hands 1 + Wire 2 = 3 · rolled 3, 3 · total 9"


def test_the_choices_of_a_side_without_a_sheet_are_corrected(shop):
    roll = rolled(shop.gm, who("A", dice=[3, 3]))
    roll = amend(shop.gm, roll, "correct", sides=[{"traits": {"tools": "Well kept"}}])
    assert roll["sides"][0]["total"] == 7


def test_a_roll_is_corrected_to_another_test_of_the_same_dice(shop):
    with drawing(6, 1):
        roll = rolled(shop.player, who(shop.vex, skill="weld", attribute="eyes", tools="Well kept"))
    roll = amend(shop.gm, roll, "correct", test="Tinker")
    assert roll["options"] == {"test": "tinker"}
    assert roll["sides"][0]["working"] == "Weld 2 · rolled 6, 1 · best 6"


def test_a_correction_that_takes_other_dice_is_a_reroll(shop):
    with drawing(2, 3, 4):
        roll = rolled(shop.gm, who(shop.vex, skill="weld"), who("A", 1), test="tinker")
    path = f"rolls/{roll['id']}/correct/"
    for member in shop.gm, shop.player:
        assert Caller(member).refused("POST", path, {"sides": rope(1)})[1] == "needs_reroll"
    amend(shop.player, roll, "correct", 403, sides=rope(1), reroll=True)
    with drawing(1, 1, 5):
        new = amend(shop.gm, roll, "correct", sides=rope(1), label="Latch", reroll=True)
    assert [side["dice"] for side in new["sides"]] == [[1, 1, 5], [4]]
    assert (new["replaces"], new["label"], new["outcome"]) == (roll["id"], "Latch", "fine")
    old = seen(shop.gm, roll)
    assert (old["voided"], old["label"], old["sides"]) == (True, "", roll["sides"])


def test_agreeing_to_a_reroll_throws_nothing_that_still_fits(shop):
    roll = rolled(shop.gm, who("A"))
    corrected = amend(shop.gm, roll, "correct", sides=rope(1), reroll=True)
    assert (corrected["id"], corrected["sides"][0]["dice"]) == (
        roll["id"],
        roll["sides"][0]["dice"],
    )


def test_a_resized_pool_is_thrown_once_against_all_its_opponents(shop):
    gm, sides = Caller(shop.gm), [who(name, 1) for name in "ABC"]
    body = {"sides": sides, "opposed": True, "test": "tinker"}
    _, second = gm("POST", "rolls/group/", body, 201)["results"]
    with drawing(6, 2):
        amend(shop.gm, second, "correct", sides=rope(2), reroll=True)
    standing = [each["sides"][0] for each in gm.results("rolls/") if not each["voided"]]
    assert [side["working"] for side in standing] == ["Rope 2 · rolled 6, 2 · best 6"] * 2


def test_a_choice_is_corrected_in_every_contest_of_its_dice_and_a_test_in_one(shop):
    gm, sides = Caller(shop.gm), [who(name, 2, dice=[3, 3]) for name in "ABC"]
    first, second = gm("POST", "rolls/group/", {"sides": sides, "opposed": True}, 201)["results"]
    amend(shop.gm, first, "correct", options={"tools": "Well kept"})
    assert seen(shop.gm, second)["outcome"] == "fine"
    amend(shop.gm, first, "correct", test="tinker")
    assert seen(shop.gm, second)["revision"] == 1


def test_an_option_that_takes_other_dice_is_a_reroll_too(shop):
    roll = rolled(shop.gm, who("A"), test="dare")
    with drawing(6, 1, 2, 3):
        new = amend(shop.gm, roll, "correct", options={"danger": "High"}, reroll=True)
    assert new["sides"][0]["working"] == "own 6 · hazard 1, 2, 3"


@pytest.mark.parametrize("change", [{"sides": rope(101)}, {"test": "share"}])
def test_an_impossible_correction_changes_nothing(shop, change):
    with drawing(1):
        roll = rolled(shop.gm, who("A", 1), test="tinker")
    with drawing(1):
        refusal(shop.gm, f"rolls/{roll['id']}/correct/", change | {"reroll": True})
    assert Caller(shop.gm).results("rolls/") == [roll]


def test_corrections_and_rerolls_keep_their_version_and_again_takes_the_newest(shop):
    roll = rolled(shop.gm, who(shop.vex, dice=[6, 6], tools="Well kept"))
    edit(shop, HARDER, *NO_TOOLS)
    assert amend(shop.gm, roll, "correct", sides=rope(2))["outcome"] == "fine"
    (reroll,) = amend(shop.gm, roll, "reroll", 201, dice=[6, 6])["results"]
    assert (reroll["outcome"], reroll["sides"][0]["total"]) == ("fine", 15)
    with drawing(6, 6):
        again = amend(shop.gm, reroll, "repeat", 201)
    assert (again["outcome"], again["sides"][0]["total"]) == ("rough", 14)


@pytest.mark.parametrize("change", [RENAMED_TEST, NARROWED])
def test_what_no_longer_fits_the_rules_says_so(shop, change):
    roll = rolled(shop.player, who(shop.vex), difficulty=27)
    options = {"test": "build", "difficulty": "27"}
    saved = saved_test_create(actor=shop.gm, name="Clock", picks={}, options=options)
    answer = asked(shop.gm, who(shop.vex), difficulty=27, audience="outcome")
    edit(shop, change)
    for path, body in [
        (f"rolls/{roll['id']}/repeat/", {}),
        ("rolls/", {"sides": [who(shop.vex)], "saved_test": str(saved.id)}),
        (answer, {}),
    ]:
        assert refusal(shop.player, path, body)[1].startswith("The rules have changed since")
    (request,) = Caller(shop.player).results("requests/")
    for member in shop.player, shop.gm:
        assert client_of(member).get(shop.url("table")).status_code == 200
    assert Caller(shop.gm)("POST", f"requests/{request['id']}/cancel/")["cancelled"]


def test_an_open_request_is_answered_under_the_newest_rules(shop):
    answer = asked(shop.gm, who(shop.vex, 2, skill="weld", tools="Well kept"))
    edit(shop, HARDER, *NO_TOOLS)
    (roll,) = Caller(shop.player)("POST", answer, {"dice": [6, 6]})["results"]
    assert (roll["outcome"], roll["sides"][0]["total"]) == ("rough", 16)


def test_an_answer_that_could_never_be_rolled_does_not_block_a_contest(shop):
    answer = asked(shop.gm, who(shop.zoe), who(shop.vex), test="tinker")
    assert "101 dice" in refusal(shop.player, answer, rope(101)[0])[1]
    assert Caller(shop.player)("POST", answer, rope(1)[0])["results"] == []


def test_a_ruling_is_one_of_the_tests_outcomes_and_not_a_retired_one(shop):
    alone, contest = rolled(shop.gm, who("A", dice=[5, 5])), rolled(shop.gm, who("A"), who("B"))
    assert refusal(shop.gm, f"rolls/{contest['id']}/rule/", {"outcome": "rough"})[0] == "outcome"
    edit(
        shop,
        ('text = "It holds, for now."', "retired = true"),
        ('outcome = "rough"', 'outcome = "scrap"'),
        ('to = "rough"', 'to = "fine"'),
    )
    assert refusal(shop.gm, f"rolls/{alone['id']}/rule/", {"outcome": "rough"})[0] == "outcome"
    assert seen(shop.gm, alone)["text"] == "It holds, for now."
