"""Where an attack meets a correction, Again, or a change to the campaign's lists."""

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create, counter_rename, trait_create, trait_update
from campaigns.models import Campaign
from campaigns.sheets.amounts import armour_choices, armour_of
from rolls.actions.corrections import roll_correct
from rolls.actions.requests import request_answer, request_open
from rolls.actions.rolling import roll_repeat
from rolls.specs import Answer, Correction, SideCorrection, SideSpec
from tests.archive.support import exported, imported
from tests.scenes.attacks.support import introduced, problems, strike, weapon
from tests.support.rolling import roll, spec


def corrected(cast, made, **change):
    return roll_correct(actor=cast.gm, roll_id=made.id, correction=Correction(**change))


def formula_of(test):
    test.refresh_from_db()
    return test.chart["amount"]["formula"]


def test_another_target_brings_its_own_difficulty(two_d10):
    easy = {"wits": {"value": "easy"}}
    dog = two_d10.campaign.characters.create(name="Dog", is_npc=True, values=easy)
    made = strike(two_d10, weapon(two_d10, options={"trait": "wits"}), [6, 6])
    assert made.setup["difficulty"] == "hard"
    made = corrected(two_d10, made, target=dog.id)
    assert (made.against, made.setup["difficulty"]) == (dog, "easy")
    made = corrected(two_d10, made, target=two_d10.zoe.id)
    assert (made.target, made.against, problems()) == (two_d10.zoe, dog, [])


def test_again_keeps_the_attacker_of_a_contest_that_was_aimed_back_at_them(game):
    sword = weapon(game, "", opposed=True, base=4)
    made = roll(game.gm, SideSpec(game.vex.id), SideSpec(game.zoe.id), saved_test=sword.id)
    corrected(game, made, target=game.vex.id)
    (again,) = roll_repeat(actor=game.gm, roll_id=made.id)
    assert [side.name for side in again.side_list] == ["Vex", "Zoë"]


def test_another_attacker_does_not_lose_the_amount_to_a_renamed_trait(d100):
    made = strike(d100, weapon(d100, "@Might"), [5])
    trait_update(actor=d100.gm, key="might", name="Brawn")
    with pytest.raises(ValidationError, match="no longer have Might"):
        corrected(d100, made, sides={0: SideCorrection(character=d100.zoe.id)})
    assert corrected(d100, made, label="Chop").amount == 20


def test_an_opponent_cannot_answer_with_an_amounts_dice(d100):
    fields = {"saved_test": weapon(d100, opposed=True).id, "target": introduced(d100.guard).id}
    asked = request_open(actor=d100.player, spec=spec(d100.gm, SideSpec(d100.vex.id), **fields))
    with pytest.raises(ValidationError, match="Only the first side"):
        request_answer(
            actor=d100.gm,
            request_id=asked.id,
            side_id=asked.side_list[1].id,
            answer=Answer(amount_dice=[4]),
        )


def test_a_formula_does_not_follow_a_namesake_or_a_counter_called_hits(d100):
    sword = weapon(d100, "@Might + @Hits")
    for name in "Might", "Hits":
        key = counter_create(actor=d100.gm, name=name)["key"]
        counter_rename(actor=d100.gm, key=key, name=f"Spare {name}")
    assert formula_of(sword) == "@Might + @Hits"


def test_a_formula_follows_the_namesake_that_has_a_number(two_d10):
    wits = trait_create(actor=two_d10.gm, kind="ability", name="Wits")
    sword = weapon(two_d10, "@Wits")
    trait_update(actor=two_d10.gm, key=wits.key, name="Cunning")
    assert formula_of(sword) == "@Cunning"


@pytest.mark.parametrize("name", ["Climb", "Hits"])
def test_a_trait_in_a_formula_takes_no_name_that_would_mean_another_number(d100, name):
    weapon(d100, "@Might")
    with pytest.raises(ValidationError, match="The amount of Sword could not use that name"):
        trait_update(actor=d100.gm, key="might", name=name)


def test_a_trait_whose_list_the_rules_lack_is_no_armour(d100):
    campaign = Campaign.objects.get()
    campaign.lists.append({"key": "hide", "kind": "gone", "name": "Hide", "uses": []})
    d100.guard.campaign = campaign
    assert "hide" not in armour_choices(campaign)
    assert armour_of(d100.guard, {"armour": "hide"}) is None


def test_an_archive_takes_an_amount_that_read_the_largest_counter(d100):
    counter_create(actor=d100.gm, name="Gold")
    counter_adjust(actor=d100.gm, character_id=d100.vex.id, key="gold", amount=999_999_999)
    strike(d100, weapon(d100, "@Gold"), [45])
    assert imported(d100.gm.user, exported(d100.gm)).campaign.rolls.get().amount == 999_999_999
