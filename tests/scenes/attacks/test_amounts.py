"""A formula's dice are thrown once, and its amount stays right whatever happens to the roll."""

import pytest
from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, transaction

from rolls.actions.corrections import roll_correct
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll, roll_rule
from rolls.actions.rolling import roll_repeat
from rolls.models import Roll
from rolls.specs import Correction, Modifier, SideCorrection, SideSpec
from tests.archive.support import content_of, exported, imported, lines_of, packed
from tests.scenes.attacks.support import (
    BEST,
    HIT,
    MISS,
    amount_dice,
    introduced,
    problems,
    seen,
    strike,
    weapon,
)
from tests.support.cast import client_of, make_cast
from tests.support.html import text
from tests.support.rolling import drawing, roll


def corrected(cast, made, position=0, **change):
    correction = Correction(sides={position: SideCorrection(**change)})
    return roll_correct(actor=cast.gm, roll_id=made.id, correction=correction)


def test_a_hit_throws_the_formula_the_best_outcome_its_own_and_a_miss_nothing(game):
    sword, system = weapon(game, best="2d8 + 2"), game.campaign.system
    with drawing(5, 3, 4):
        made = [strike(game, sword, dice[system]) for dice in (HIT, BEST, MISS)]
    assert [each.amount for each in made] == [7, 9, None]
    card = text(client_of(game.spectator).get(made[0].get_absolute_url()), ".card")
    assert "at Gate guard" in card
    assert "Damage 7 5 1d8 + 2 = 7" in card
    assert problems() == []


@pytest.mark.parametrize(
    ("system", "formula", "working", "amount"),
    [
        ("d100", "@might + 2 * hits", "20[might] + 2 × 2[hits]", 24),
        ("d100", "@Margin", "2[Margin]", 2),
        ("2d10", "@Strength + margin", "2[Strength] + 2[margin]", 4),
        ("d20", "@total - @difficulty + @Health", "15[total] − 12[difficulty] + 0[Health]", 3),
    ],
)
def test_a_formula_reads_the_sheet_and_the_result(db, system, formula, working, amount):
    cast = make_cast(system)
    made = strike(cast, weapon(cast, formula), HIT[system])
    assert (seen(made, cast.gm).worked_amount.working, made.amount) == (working, amount)


def test_the_sheet_is_copied_and_read_again_only_for_another_character(d100):
    made = strike(d100, weapon(d100, "@Might"), [5])
    d100.vex.values = {"might": {"value": 99}}
    d100.vex.save()
    assert corrected(d100, made, modifiers=[Modifier("", 1)]).amount == 20
    assert corrected(d100, made, character=d100.zoe.id).amount == 15
    assert problems() == []


def test_rulings_never_throw_again_what_was_thrown(game):
    made = strike(game, weapon(game, best="2d8 + 2"), MISS[game.campaign.system])
    hit = "narrow_success" if game.campaign.system == "d100" else "success"
    best = next(iter(game.campaign.rules.outcomes))
    with drawing(5, 3):
        amounts = [
            roll_rule(actor=game.gm, roll_id=made.id, outcome=outcome).counted_amount
            for outcome in (hit, best, "", hit, best)
        ]
    assert amounts == [7, 10, None, 7, 10]
    assert problems() == []


def test_dice_that_go_by_the_hits_grow_and_shrink_with_a_correction(d100):
    with drawing(6, 1, 4):
        made = strike(d100, weapon(d100, "(Hits)d6"), [45])
        amounts = [corrected(d100, made, modifiers=[Modifier("", n)]).amount for n in (10, -20, 1)]
    assert [made.amount, *amounts] == [7, 11, 0, 7]
    assert problems() == []


def test_luck_that_makes_a_hit_throws_the_amount_and_adds_to_the_margin(two_d10):
    made = strike(two_d10, weapon(two_d10, "1d8 + Margin"), [1, 1])
    with drawing(5):
        luck_spend(actor=two_d10.player, roll_id=made.id, position=0, use="bonus")
    assert (seen(made, two_d10.gm).outcome.key, seen(made, two_d10.gm).amount) == ("fade", 5)
    with drawing(3):
        made = strike(two_d10, weapon(two_d10, "1d8 + Margin"), [6, 6])
        lucky = luck_spend(actor=two_d10.player, roll_id=made.id, position=0, use="bonus")
    assert (made.amount, lucky.amount, problems()) == (5, 7, [])


def test_a_reroll_keeps_the_amounts_dice_and_a_repeat_throws_new_ones(game):
    system = game.campaign.system
    with drawing(5, 3):
        made = strike(game, weapon(game, best="2d8 + 2"), HIT[system])
        (again,) = roll_reroll(actor=game.gm, roll_id=made.id, dice=BEST[system])
    assert (amount_dice(again, game.gm), again.target_id) == ([5, 3], game.guard.id)
    (typed,) = roll_reroll(actor=game.gm, roll_id=again.id, dice=HIT[system], amount_dice=[8])
    with drawing(*HIT[system], 1):
        (repeated,) = roll_repeat(actor=game.player, roll_id=made.id)
    assert (typed.amount, repeated.amount, repeated.target_id) == (10, 3, game.guard.id)
    assert problems() == []


def test_physical_dice_are_checked_whatever_the_outcome_and_can_be_corrected(game):
    sword, system = weapon(game, best="2d8 + 2"), game.campaign.system
    for wrong, cause in ([9], "A d8 shows 1 to 8, not 9"), ([1, 2, 3], "takes 1 die, not 3"):
        with pytest.raises(ValidationError) as refusal:
            strike(game, sword, MISS[system], amount_dice=wrong)
        assert cause in refusal.value.message_dict["sides.0.amount_dice"][0]
    with drawing(4):
        made = strike(game, sword, BEST[system], amount_dice=[6])
        assert (made.amount, corrected(game, made, amount_dice=[7]).amount) == (12, 13)
    assert "partly physical dice" in text(client_of(game.gm).get(made.get_absolute_url()))
    with pytest.raises(ValidationError, match="Only physical dice"):
        corrected(game, strike(game, sword, HIT[system]), amount_dice=[8])
    with pytest.raises(ValidationError, match="Rollbook draws these"):
        strike(game, sword, amount_dice=[8], audience="blind")
    assert problems() == []


@pytest.mark.parametrize(("formula", "base", "amount"), [("@Threat + Margin", 0, 14), ("", 4, 4)])
def test_in_2d10_an_npc_deals_its_amount_when_the_player_fails(two_d10, formula, base, amount):
    claws = weapon(two_d10, formula, opposed=True, base=base)

    def attack(guards, hers):
        sides = SideSpec(two_d10.guard.id, dice=guards), SideSpec(two_d10.vex.id, dice=hers)
        return roll(two_d10.gm, *sides, saved_test=claws.id)

    hit, parried = attack([9, 9], [2, 2]), attack([2, 2], [9, 9])
    assert (hit.outcome, hit.amount, hit.target_id) == ("glitch", amount, two_d10.vex.id)
    assert parried.counted_amount is None
    with drawing(2, 2, 9, 9):
        assert roll_repeat(actor=two_d10.gm, roll_id=hit.id)[0].amount == amount
    assert roll_rule(actor=two_d10.gm, roll_id=hit.id, outcome="fade").counted_amount is None
    assert problems() == []


def test_a_trait_that_this_sheet_lacks_counts_as_nothing(two_d10):
    sword = weapon(two_d10, "3 + @Strength")
    assert (
        roll(two_d10.gm, SideSpec(two_d10.guard.id, dice=[9, 9]), saved_test=sword.id).amount == 3
    )


def test_a_formula_without_a_result_keeps_the_roll_and_says_why(d100):
    made = strike(d100, weapon(d100, "10 / @Shoot"), [45])
    assert made.amount is None
    assert "has no result" in seen(made, d100.gm).worked_amount.working
    assert problems() == []


def test_a_trait_can_be_the_faces_of_an_exploding_die(d100):
    with drawing(20, 3):
        assert strike(d100, weapon(d100, "1d(@Might)!"), [45]).amount == 23


def test_plain_amounts_store_no_throw(game):
    made = strike(game, weapon(game, "", base=4), HIT[game.campaign.system])
    assert (made.amount, made.amount_throw) == (4, None)


def test_the_target_follows_a_correction(d100):
    own, other = SideSpec(d100.vex.id), SideSpec(d100.guard.id)
    made = roll(d100.gm, own, other, saved_test=weapon(d100, opposed=True).id)
    assert corrected(d100, made, 1, character=d100.zoe.id).target_name == "Zoë"
    made, at_zoe = strike(d100, weapon(d100)), Correction(target=d100.zoe.id)
    assert roll_correct(actor=d100.gm, roll_id=made.id, correction=at_zoe).target_id == d100.zoe.id
    assert problems() == []


def test_drawn_dice_cannot_be_changed_and_verify_finds_a_forgery(d100):
    with drawing(5):
        made = strike(d100, weapon(d100), [45])
    forged = {**made.amount_throw, "drawn": [[8, 8]]}
    with pytest.raises(DatabaseError, match="never change"), transaction.atomic():
        Roll.objects.update(amount_throw=forged)
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
    Roll.objects.update(amount_throw=forged)
    assert problems() == ["amount is 7, but should be 10"]


def test_an_archive_carries_the_dice_and_refuses_others(game):
    sword = weapon(game, "1d8!", best="2d8")
    with drawing(8, 2):
        made = strike(game, sword, HIT[game.campaign.system], target=introduced(game.guard).id)
    roll_rule(actor=game.gm, roll_id=made.id, outcome=next(iter(game.campaign.rules.outcomes)))
    lines = lines_of(content := exported(game.gm))
    assert content_of(lines_of(exported(imported(game.gm.user, content)))) == content_of(lines)
    next(line for line in lines if line.get("type") == "roll")["amount_throw"]["drawn"].pop()
    with pytest.raises(ValidationError, match="more dice than are stored"):
        imported(game.gm.user, packed(lines))
