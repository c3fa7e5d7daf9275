"""The correction form of a rulebook's roll."""

from rolls.models import Roll
from tests.support.html import soup, text
from tests.support.roll_page import Page
from tests.table.support import edit_rules, tab


def rolled(cast, **typed):
    tab(cast, cast.player).send({"test": "stealth", **typed})
    return Roll.objects.get()


def test_it_offers_the_choices_of_the_rolls_own_version(d20):
    roll = rolled(d20, **{"sides.0.dice": "12"})
    edit_rules(d20, ("[1, 40]", "[1, 15]"), ("Advantage = 1", "Boon = 1"))
    page = Page(d20.gm, roll)
    assert text(page.response, "[name='sides.0.pick.edge'] option") == "None Advantage Disadvantage"
    page.send("correct", {"pick.difficulty": "30"})
    roll.refresh_from_db()
    assert (roll.outcome, roll.rules_version, roll.revision) == ("failure", 1, 1)


def test_it_changes_the_test(d20):
    roll = rolled(d20, **{"sides.0.dice": "20"})
    Page(d20.gm, roll).send("correct", {"pick.test": "attack"})
    roll.refresh_from_db()
    assert (roll.outcome, roll.setup) == ("critical", {"test": "attack", "difficulty": 10})


def test_typed_dice_are_corrected_along_with_their_number(d20):
    roll = rolled(d20, **{"sides.0.dice": "2"})
    Page(d20.gm, roll).send("correct", {"sides.0.pick.edge": "Advantage", "sides.0.dice": "2 19"})
    assert Roll.objects.get().outcome == "success"


def test_one_that_takes_other_dice_is_offered_as_a_reroll(d20):
    page = Page(d20.gm, roll := rolled(d20))
    assert not soup(page.response).select("[name=reroll]")
    assert soup(page.send("correct", {"sides.0.pick.edge": "Advantage"})).select("[name=reroll]")
    assert Roll.objects.count() == 1
    page.send("correct", {"reroll": "yes"})
    assert len(Roll.objects.get(replaces=roll).side_list[0].dice) == 2
