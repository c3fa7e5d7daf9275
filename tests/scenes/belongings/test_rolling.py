"""How an item's modifier and saved test reach a roll."""

from dataclasses import replace

import pytest
from django.core.exceptions import ValidationError

from campaigns import limits
from campaigns.actions.saved_tests import saved_test_retire
from rolls.access.rosters import Roster
from rolls.actions.corrections import roll_correct
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import Correction, SideCorrection
from scenes.actions.items import item_remove, item_update
from tests.api.calls import Caller
from tests.scenes.belongings.support import a_test, add, move
from tests.scenes.conditions.support import afresh, standing
from tests.support.cast import client_of
from tests.support.html import soup
from tests.support.rolling import SKILL, roll, side


def corrected(cast, made, **change):
    correction = Correction(sides={0: SideCorrection(**change)})
    return standing(roll_correct(actor=cast.gm, roll_id=made.id, correction=correction))


def test_a_modifier_counts_as_a_typed_one_would_while_in_use(any_game):
    cast = any_game
    expected = roll(cast.gm, side(cast.vex, 2)).odds_key
    charm = add(cast, cast.vex, "Charm", 3, modifier=2, skill=SKILL[cast.campaign.system])
    add(cast, cast.zoe, "Curse", modifier=-1)
    add(cast, None, "Banner", modifier=1)
    made = roll(cast.player, side(cast.vex))
    assert (standing(made), made.odds_key) == ([("Charm", 2)], expected)
    assert not standing(roll(cast.player, replace(side(cast.vex), leave_out=[charm.id])))
    item_update(actor=cast.player, item_id=charm.id, in_use=False)
    assert not standing(roll(cast.player, side(cast.vex)))
    assert not any(problems for _, problems in checked_rolls())


def test_a_correction_counts_what_was_in_use_at_the_time(d100):
    rope = add(d100, d100.vex, "Rope", modifier=10, skill="climb")
    boots = add(d100, d100.vex, "Boots", modifier=5, skill="sneak")
    add(d100, d100.zoe, "Cloak", modifier=15)
    made = roll(d100.player, side(d100.vex))
    item_remove(actor=d100.gm, item_id=rope.id)
    item_update(actor=d100.gm, item_id=boots.id, modifier=20)
    add(d100, d100.vex, "Later", modifier=1, skill="sneak")
    assert corrected(d100, made, picks={"skill": "sneak"}) == [("Boots", 5)]
    assert corrected(d100, made, picks={"skill": "climb"}) == [("Rope", 10)]
    assert corrected(d100, made, character=d100.zoe.id) == [("Cloak", 15)]


def test_only_so_many_are_in_use(d100):
    for number in range(limits.ITEMS_IN_USE):
        ring = add(d100, d100.vex, f"Ring {number}", modifier=1)
    with pytest.raises(ValidationError, match="At most 20 items are in use"):
        add(d100, d100.vex, "Crown", modifier=1)
    item_update(actor=d100.gm, item_id=ring.id, modifier=2)
    assert sum(value for _, value in standing(roll(d100.player, side(d100.vex)))) == 21


def test_its_test_is_offered_first_to_whoever_holds_it_until_it_is_deleted(cast):
    def first_chip(member):
        page = soup(client_of(member).get(cast.url("table")))
        return page.select_one("#tests input")["value"]

    test = a_test(cast)
    crowbar = add(cast, cast.vex, "Crowbar", saved_test_id=test.id)
    assert first_chip(cast.player) == str(test.id) != first_chip(cast.other_player)
    crowbar = move(cast.player, crowbar, cast.zoe)
    assert first_chip(cast.other_player) == str(test.id) != first_chip(cast.player)

    saved_test_retire(actor=cast.gm, saved_test_id=test.id)
    assert first_chip(cast.other_player) != str(test.id)
    assert "Heave" not in client_of(cast.gm).get(cast.zoe.get_absolute_url()).text
    assert Caller(cast.gm)("GET", f"items/{crowbar.id}/")["saved_test"] is None
    plain = add(cast, None, "Crowbar")
    assert move(cast.other_player, crowbar, None).id == plain.id


def test_an_open_roll_form_learns_that_its_odds_have_changed(d100):
    rope = add(d100, d100.vex, "Rope", modifier=10)
    digests = {Roster(afresh(d100.player)).digest}
    for change in {"modifier": 5}, {"in_use": False}:
        item_update(actor=d100.gm, item_id=rope.id, **change)
        digests.add(Roster(afresh(d100.player)).digest)
    assert len(digests) == 3
