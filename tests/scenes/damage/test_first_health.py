"""A blow at somebody who has no Health yet asks for it."""

from campaigns.actions.lists import counter_create
from rolls.access.formulas import recent_formulas
from tests.scenes.damage.support import dice_for, health, strike
from tests.scenes.damage.test_applying import dialog, labels
from tests.scenes.fights.support import set_health, start
from tests.scenes.health.test_table import seats


def test_the_first_blow_in_a_campaign_without_counters_adds_health(d100):
    assert labels(d100, dice_for(d100, 4)) == []
    made = strike(d100, armour="")
    assert labels(d100, made) == ["Apply 7 to Gate guard…"]
    assert "Say how much Health" in dialog(d100, made).post({}).text
    assert dialog(d100, made).send({"health": "12"}) is None
    assert (health(d100.guard), d100.guard.maximums) == (5, {"health": 12})
    assert labels(d100, made) == ["Apply to others…"]


def test_a_blow_does_not_come_off_money_for_want_of_health(d100):
    counter_create(actor=d100.gm, name="Money")
    assert dialog(d100, strike(d100, armour="")).send({"health": "12"}) is None
    assert (health(d100.guard), d100.guard.counters.get("money", 0)) == (5, 0)


def test_only_those_without_health_get_it(d100):
    set_health(d100, d100.zoe.id, 8)
    made = strike(d100, armour="")
    assert labels(d100, made) == ["Apply 7 to Gate guard…"]
    both = [d100.guard.id, d100.zoe.id]
    assert dialog(d100, made).send({"health": "12", "characters": both}) is None
    assert (health(d100.guard), health(d100.zoe)) == (5, 1)


def test_nobody_takes_a_first_blow_without_it_though_folded_away(d100):
    set_health(d100, d100.zoe.id, 8)
    start(d100, d100.zoe)
    form, both = dialog(d100, dice_for(d100, 7)), [d100.zoe.id, d100.guard.id]
    assert "Say how much Health" in form.post({"characters": both}).text
    assert health(d100.zoe) == 8
    assert dialog(d100, dice_for(d100, 7)).send({"characters": both, "health": "12"}) is None
    assert (health(d100.guard), health(d100.zoe)) == (5, 1)


def test_another_counter_needs_none(d100):
    set_health(d100, d100.zoe.id, 8)
    counter_create(actor=d100.gm, name="Money")
    assert dialog(d100, strike(d100, armour="")).send({"counter": "money"}) is None


def test_the_party_shows_no_health_until_they_have_some(d100):
    set_health(d100, d100.zoe.id, 8)
    assert seats(d100, d100.gm) == ["Zoë’s Health 8/10"]


def test_initiative_is_neither_offered_as_damage_nor_as_a_recent_formula(table):
    start(table, table.vex, roll=True)
    assert labels(table, table.campaign.rolls.get()) == []
    assert recent_formulas(table.gm, table.vex.id) == []
