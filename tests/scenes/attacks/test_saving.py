"""An amount is checked when its test is saved, from the form, the API or a spreadsheet."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.lists import counter_create, counter_remove, trait_remove, trait_update
from campaigns.actions.saved_tests import saved_test_edit
from campaigns.models import Member, SavedTest
from campaigns.sheets.amounts import armour_of
from campaigns.sheets.flattening import saved_test_edit_from
from campaigns.sheets.saved_test_display import saved_test_faults
from campaigns.spreadsheets.saved_tests import saved_test_layout, saved_test_rows
from tests.scenes.attacks.support import strike, weapon
from tests.support.cast import client_of, make_cast, token_of
from tests.support.html import filled, soup, text


@pytest.mark.parametrize(
    ("system", "amount", "field", "cause"),
    [
        ("d100", {"formula": "1d8 +"}, "formula", "At the end"),
        ("d100", {"formula": "1d8 + @Mihgt"}, "formula", "Did you mean @Might?"),
        ("d100", {"formula": "1d8 Might"}, "formula", "no part of the sum"),
        ("d100", {"formula": "1d20 vs 10"}, "formula", "no target"),
        ("d100", {"formula": "10 / Hits"}, "formula", "when the Hits or the margin are 0"),
        ("d100", {"best": "101d6"}, "best", "100 dice"),
        ("d100", {"base": 4}, "formula", "takes the place of the plain numbers"),
        ("d100", {"counter": "gold"}, "counter", "not among"),
        ("2d10", {"armour": "wits"}, "armour", "not among"),
        ("2d10", {"formula": "1d6 + Hits"}, "formula", "has no Hits. It has @margin"),
        ("d20", {"formula": "Margin"}, "formula", "has no Margin. It has @total, @difficulty"),
        ("d20", {"best": "2d8", "opposed": True}, "best", "succeeds in only one way"),
    ],
)
def test_a_mistake_is_named_by_its_field(db, system, amount, field, cause):
    with pytest.raises(ValidationError) as refusal:
        weapon(make_cast(system), **amount)
    assert cause in refusal.value.message_dict[f"chart.amount.{field}"][0]


def test_the_form_keeps_a_mistake_and_then_saves(game):
    counter_create(actor=game.gm, name="Armour")
    client, sword = client_of(game.gm), weapon(game)
    address = game.url("saved_test_edit", sword.id)
    typed = {"chart.amount.best": "2d8 +", "chart.amount.armour": "counters.armour"}
    refused = client.post(address, filled(client.get(address)) | typed)
    field = soup(refused).select_one("[name='chart.amount.best']")
    assert field["value"] == "2d8 +"
    assert field.find_next_sibling(class_="errorlist")
    client.post(address, filled(refused) | {"chart.amount.best": "2d8"})
    listed = text(client.get(game.url("saved_tests")))
    assert "Damage: 1d8 + 2" in listed
    assert ": 2d8" in listed
    assert "target’s Armour" in listed


def test_the_api_saves_a_formula_and_rolls_it_at_a_target(d100, client):
    base = f"/api/v1/campaigns/{d100.campaign.id}/"
    sent = {
        "content_type": "application/json",
        "headers": {"Authorization": f"Token {token_of(d100.gm)}"},
    }
    amount = {"label": "Damage", "formula": "1d8 + Hits", "armour": "grit"}
    body = {"name": "Axe", "traits": {"skill": "climb"}, "chart": {"amount": amount}}
    axe = client.post(f"{base}saved-tests/", body, **sent).json()
    assert axe["chart"]["amount"] == amount | {"base": 0, "per_hit": 0}
    side = {"character": d100.vex.id, "dice": [45], "amount_dice": [6]}
    body = {"saved_test": axe["id"], "target": d100.guard.id, "sides": [side]}
    made = client.post(f"{base}rolls/", body, **sent).json()
    assert (made["amount"], made["target_name"]) == (8, "Gate guard")
    assert [die["shows"] for die in made["amount_roll"]["thrown"]] == ["6"]
    side["amount_dice"] = [9]
    assert "sides.0.amount_dice" in client.post(f"{base}rolls/", body, **sent).text


def test_a_spreadsheet_carries_every_part(d100):
    counter_create(actor=d100.gm, name="Health")
    sword = weapon(d100, best="2d8", counter="health", armour="grit", heals=True)
    gm = Member.objects.get(id=d100.gm.id)
    (row,), headings = saved_test_rows(gm), saved_test_layout(gm.campaign).headings
    cells = {each: each.write(row[each.path]) for each in headings if each.path in row}
    assert {"Health", "Grit", "2d8"} <= set(cells.values())
    read = {each.path: each.read(str(cell)) for each, cell in cells.items()}
    saved_test_edit(copy := SavedTest(campaign=gm.campaign), saved_test_edit_from(read))
    assert copy.chart == sword.chart


def test_a_formula_follows_a_renamed_trait_and_keeps_it_from_being_removed(d100):
    sword = weapon(d100, "@shoot + 1", best='@"Shoot" * 2', armour="lore")
    trait_update(actor=d100.gm, key="shoot", name="Steady aim")
    sword.refresh_from_db()
    assert sword.chart["amount"]["best"] == '@"Steady aim" * 2'
    assert strike(d100, sword, [45]).amount == 1
    for key in "shoot", "lore":
        with pytest.raises(ValidationError, match="used by Sword"):
            trait_remove(actor=d100.gm, key=key)


def test_a_formula_whose_counter_has_gone_says_so_and_is_not_rolled(d100):
    counter_create(actor=d100.gm, name="Rage")
    sword = weapon(d100, "@Rage")
    counter_remove(actor=d100.gm, key="rage")
    assert "“Rage”" in saved_test_faults(SavedTest.objects.get(id=sword.id))[0]
    with pytest.raises(ValidationError, match="A GM can edit Sword’s amount"):
        strike(d100, sword)


def test_armour_is_read_from_a_sheet_that_has_it(two_d10):
    assert armour_of(two_d10.guard, {"armour": "threat"})["value"] == 2
    assert armour_of(two_d10.vex, {"armour": "threat"})["value"] == 0
    assert armour_of(two_d10.vex, {"armour": "gone"}) is None


def test_a_formula_left_unnamed_in_the_form_is_damage(d100):
    client, address = client_of(d100.gm), d100.url("saved_test_create")
    typed = {"name": "Axe", "picks.skill": "fight", "chart.amount.formula": "1d8"}
    client.post(address, filled(client.get(address)) | typed)
    assert SavedTest.objects.get(name="Axe").chart["amount"]["label"] == "Damage"
