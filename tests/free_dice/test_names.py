"""`@` names, which read the sheet of the character who rolls."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.characters import character_update
from campaigns.actions.lists import counter_create, trait_create, trait_update
from rolls.actions.corrections import roll_correct
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_reroll
from rolls.actions.rolling import roll_repeat
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import Correction, SideCorrection
from tests.archive.support import exported, imported
from tests.support.cast import account


def rolled(cast, dice, character=None, actor=None, **more):
    character = character or cast.vex
    return roll_free(actor=actor or cast.gm, dice=dice, character_id=character.id, **more)[0]


def refusal(cast, dice, character=None):
    with pytest.raises(ValidationError) as error:
        rolled(cast, dice, character)
    (message,) = error.value.message_dict["dice"]
    return message


def test_traits_and_counters_are_kept_as_labelled_terms(d100):
    trait_create(actor=d100.gm, kind="skill", name="Épée play", uses=["might", "grit"])
    counter_create(actor=d100.gm, name="Gold")
    values = {"values": {"epee-play": {"value": 7}}, "counters": {"gold": -5000}}
    character_update(actor=d100.gm, character_id=d100.vex.id, **values)
    made = rolled(d100, '1d1 + @MIGHT + @"epee play" - @gold + @might', actor=d100.player)
    assert made.amount == 1 + 20 + 7 + 5000 + 20
    assert [tuple(term.values()) for term in made.side_list[0].terms] == [
        ("Might", 20, "attribute"),
        ("Épée play", 7, "skill"),
        ("Gold", -5000, "counter"),
    ]
    assert imported(account("gm"), exported(d100.gm)).campaign.rolls.get().amount == made.amount


@pytest.mark.parametrize(("comparison", "sign"), [(">=", 1), ("<=", -1)])
def test_the_widest_margin_fits_the_archive(d100, comparison, sign):
    made = rolled(d100, f"1d6*1000000*166 vs {comparison} -999*1000000", physical=[6])
    roll_correct(actor=d100.gm, roll_id=made.id, correction=Correction(label="Far"))
    copy = imported(account("gm"), exported(d100.gm))
    assert copy.campaign.rolls.get().margin == sign * 1_995_000_000


def test_a_name_that_cannot_be_read_is_named(two_d10):
    counter_create(actor=two_d10.gm, name="Brawl")
    assert refusal(two_d10, "d6+@Agilty") == (
        "Vex has no trait or counter called “Agilty”. Did you mean @Agility?"
    )
    assert "“brawl” could be the skill or the counter" in refusal(two_d10, "d6+@brawl")
    assert "no trait or counter called “Threat”" in refusal(two_d10, "d6+@Threat")
    assert "no number for Wits" in refusal(two_d10, "d6+@Wits", two_d10.guard)
    with pytest.raises(ValidationError, match="@Agility is read from a sheet"):
        roll_free(actor=two_d10.player, dice="d6+@Agility")


def test_a_value_that_makes_the_roll_impossible_is_refused(d100):
    assert "100 dice" in refusal(d100, "(@Climb*4)d6")
    assert "zero" in refusal(d100, "1d6/@Sneak")


def test_only_the_sheet_of_a_character_that_one_plays_is_read(d100):
    for name in "Senses", "Nothing":
        with pytest.raises(PermissionDenied):
            rolled(d100, f"d6+@{name}", d100.zoe, d100.player)
        with pytest.raises(ValidationError, match="no such character"):
            rolled(d100, f"d6+@{name}", d100.guard, d100.player)


def test_again_reads_the_sheet_anew_and_a_reroll_does_not(d100):
    made = rolled(d100, "1d1+@Might")
    character_update(actor=d100.gm, character_id=d100.vex.id, values={"might": {"value": 40}})
    assert roll_repeat(actor=d100.gm, roll_id=made.id)[0].amount == 41
    assert roll_reroll(actor=d100.gm, roll_id=made.id)[0].amount == 21


def test_a_roll_outlasts_the_renaming_of_its_trait(d100):
    made = rolled(d100, "1d1+@Climb")
    trait_update(actor=d100.gm, key="climb", name="Scale")
    assert not any(problems for _, problems in checked_rolls())
    with pytest.raises(ValidationError, match="no trait or counter called “Climb”"):
        roll_repeat(actor=d100.gm, roll_id=made.id)


def test_correcting_who_rolled_reads_that_sheet(two_d10):
    def given_to(character):
        correction = Correction(sides={0: SideCorrection(character=character.id)})
        return roll_correct(actor=two_d10.gm, roll_id=made.id, correction=correction)

    made = rolled(two_d10, "1d1+@Agility")
    assert (made.amount, given_to(two_d10.zoe).amount) == (4, 6)
    with pytest.raises(ValidationError) as error:
        given_to(two_d10.guard)
    assert "called “Agility”" in error.value.message_dict["sides.0.character"][0]
