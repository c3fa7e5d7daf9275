import pytest

from rolls.models import Roll
from tests.api.calls import Caller
from tests.archive.support import exported, imported
from tests.rulebook_rolls.support import amend, asked, edit, refusal, rolled, seen, who
from tests.support.cast import client_of
from tests.support.html import HTMX, soup
from tests.support.rolling import drawing


def offers(roll):
    return {each["use"]: each["would_give"] for each in roll["luck_offers"]}


def points(character):
    character.refresh_from_db()
    return character.luck


def spend(member, roll, use, **body):
    return amend(member, roll, "spend-luck", use=use, **body)


@pytest.mark.parametrize(
    ("dice", "offered"),
    [
        ([4, 4], {"add": "rough", "reroll": None, "change": "rough"}),
        ([1, 1], {"reroll": None, "change": "rough"}),
        ([6, 6], {"add": "fine", "reroll": None}),
    ],
)
def test_a_point_is_offered_where_it_can_help(shop, dice, offered):
    assert offers(rolled(shop.player, who(shop.vex, dice=dice))) == offered


def test_the_best_outcome_has_nothing_to_throw_again_for(shop):
    assert offers(rolled(shop.player, who(shop.vex, 1, dice=[6]), test="tinker")) == {}


def test_a_bonus_is_not_offered_where_it_would_change_the_dice(shop):
    edit(shop, ('"highest(pool)"', '"highest(pool) + rating - 3"'), ("rating, 200", "rating, 3"))
    small, full = (
        rolled(shop.player, who(shop.vex, size, dice=[3] * size), test="tinker") for size in (2, 3)
    )
    assert ["add" in offers(each) for each in (small, full)] == [False, True]
    assert refusal(shop.player, f"rolls/{small['id']}/spend-luck/", {"use": "add"}) == (
        "use",
        "That use of Spark is spent already, or cannot help here.",
    )


def test_a_gms_modifier_holds_a_bonus_back_only_while_it_is_hidden(shop):
    edit(shop, ('"highest(pool)"', '"highest(pool) + rating - 3"'), ("rating, 200", "rating, 3"))
    roll = rolled(shop.gm, who(shop.vex, 3, dice=[3, 3, 3]), test="tinker", audience="outcome")
    assert "add" not in offers(seen(shop.player, roll))
    amend(shop.gm, roll, "set-audience", audience="everyone")
    assert offers(seen(shop.player, roll))["add"] == "rough"


def test_a_bonus_does_not_say_its_number_twice(shop):
    edit(shop, ('"Push"', '"Add 2"'))
    roll = spend(shop.player, rolled(shop.player, who(shop.vex, 1, dice=[4, 4])), "add")
    assert roll["sides"][0]["working"].startswith("Rope 1 + Spark 2 = 3")


def test_points_are_spent_by_their_name_and_come_back_on_voiding(shop):
    roll = rolled(shop.player, who(shop.vex, dice=[1, 2]))
    roll = spend(shop.player, roll, "change")
    assert (roll["outcome"], points(shop.vex)) == ("rough", 1)
    assert roll["sides"][0]["working"] == "rolled 1, 2 · total 3 · Spark: Patch it"
    other = spend(shop.player, rolled(shop.player, who(shop.vex, 1, dice=[4, 4])), "add")
    assert other["sides"][0]["working"] == "Rope 1 + Push 2 = 3 · rolled 4, 4 · total 11"
    path = f"rolls/{roll['id']}/spend-luck/"
    assert refusal(shop.player, path, {"use": "reroll"}) == (None, "Vex has no Spark left.")
    page = client_of(shop.player).get(roll["page"]).text
    assert "Spark spent" in page
    assert "Luck" not in page

    assert amend(shop.gm, roll, "void")["outcome"] == "scrap"
    assert points(shop.vex) == 1
    assert {each.label for each in shop.vex.changes.all()} == {"Spark spent", "Spark returned"}


def test_a_reroll_replaces_the_roll_once_and_takes_the_spent_points_along(shop):
    first = spend(shop.player, rolled(shop.player, who(shop.vex, dice=[4, 4])), "add")
    with drawing(6, 6):
        second = spend(shop.player, first, "reroll")
    assert (second["replaces"], second["outcome"], points(shop.vex)) == (first["id"], "fine", 0)
    assert seen(shop.player, first)["voided"]
    assert seen(shop.player, first)["sides"][0]["dice"] == [4, 4]
    assert refusal(shop.player, f"rolls/{first['id']}/spend-luck/", {"use": "reroll"})[1] == (
        "This roll is void."
    )
    imported(shop.gm.user, exported(shop.gm))
    amend(shop.gm, second, "void")
    assert points(shop.vex) == 2


def test_restoring_a_bought_reroll_spends_its_point_again(shop):
    first = spend(shop.player, rolled(shop.player, who(shop.vex, dice=[4, 4])), "add")
    second = spend(shop.player, first, "reroll", dice=[1, 2])
    for _ in range(2):
        amend(shop.gm, second, "void")
        assert points(shop.vex) == 2
        amend(shop.gm, second, "restore")
        assert (points(shop.vex), list(offers(seen(shop.player, second)))) == (1, ["change"])
    amend(shop.gm, second, "restore", 400)

    amend(shop.gm, second, "void")
    shop.campaign.characters.update(luck=0)
    assert "too little left" in refusal(shop.gm, f"rolls/{second['id']}/restore/", {})[1]
    assert seen(shop.gm, second)["voided"]


def test_restored_contests_pay_once_for_the_reroll_that_they_share(shop):
    sides = [who(shop.vex, dice=[1, 1]), who("A"), who("B")]
    gm = Caller(shop.gm)
    first, _ = gm("POST", "rolls/group/", {"sides": sides, "opposed": True}, 201)["results"]
    spend(shop.player, first, "reroll")
    standing, left = [each for each in gm.results("rolls/") if not each["voided"]], []
    for action in "void", "restore":
        for each in standing:
            amend(shop.gm, each, action)
            left.append(points(shop.vex))
    assert left == [1, 2, 1, 1]


def test_each_use_is_bought_once_and_a_reroll_may_be_of_physical_dice(shop):
    roll = rolled(shop.player, who(shop.vex, dice=[1, 1]))
    path = f"rolls/{roll['id']}/spend-luck/"
    assert refusal(shop.player, path, {"use": "reroll", "dice": [1]})[0] == "dice"
    assert refusal(shop.player, path, {"use": "change", "dice": [1, 1]})[0] == "dice"
    again = spend(shop.player, roll, "reroll", dice=[1, 2])
    assert (again["sides"][0]["typed"], list(offers(again))) == (True, ["change"])


def test_a_reroll_that_turns_out_impossible_costs_nothing(shop):
    roll = rolled(shop.player, who(shop.vex, dice=[6]), test="share")
    with drawing(1):
        refusal(shop.player, f"rolls/{roll['id']}/spend-luck/", {"use": "reroll"})
    assert (points(shop.vex), seen(shop.player, roll)["voided"]) == (2, False)


def test_the_button_answers_with_both_cards(shop):
    roll = rolled(shop.player, who(shop.vex, dice=[1, 1]))
    url = shop.url("roll_luck", roll["id"])
    answer = client_of(shop.player).post(url, {"luck": "0 reroll"}, headers=HTMX)
    assert len(soup(answer).select(".card")) == Roll.objects.count() == 2


def test_a_reroll_does_not_make_the_gms_test_the_players_own(shop):
    roll = rolled(shop.gm, who(shop.vex, dice=[1, 1]), audience="outcome")
    amend(shop.player, spend(shop.player, roll, "reroll"), "repeat", 403)


def test_one_point_counts_against_every_opponent_of_the_same_dice(shop):
    sides = [who(shop.vex, dice=[3, 3]), who("A", dice=[3, 4]), who("B", dice=[6, 6])]
    gm = Caller(shop.gm)
    first, second = gm("POST", "rolls/group/", {"sides": sides, "opposed": True}, 201)["results"]
    spend(shop.player, first, "add")
    with drawing(6, 5):
        spend(shop.player, second, "reroll")
    standing = [each for each in gm.results("rolls/") if not each["voided"]]
    assert [(each["sides"][0]["total"], each["outcome"]) for each in standing] == [(13, "fine")] * 2
    left = []
    for each in standing:
        amend(shop.gm, each, "void")
        left.append(points(shop.vex))
    assert left == [0, 2]


def test_a_players_reroll_does_not_sweep_a_ruling_away(shop):
    sides = [who(shop.vex, dice=[1, 1]), who("A"), who("B")]
    made = Caller(shop.gm)("POST", "rolls/group/", {"sides": sides, "opposed": True}, 201)
    first, second = made["results"]
    amend(shop.gm, second, "rule", outcome="scrap")
    path = f"rolls/{first['id']}/spend-luck/"
    assert "Only a GM" in refusal(shop.player, path, {"use": "reroll"})[1]


def test_the_second_side_of_a_contest_can_add_or_reroll_when_it_has_lost(shop):
    path = asked(shop.gm, who(shop.guard, dice=[4, 4]), who(shop.vex))
    (roll,) = Caller(shop.player)("POST", path, {"dice": [3, 4]})["results"]
    assert offers(roll) == {"add": "scrap", "reroll": None}
    assert offers(spend(shop.player, roll, "add", side=1)) == {}
