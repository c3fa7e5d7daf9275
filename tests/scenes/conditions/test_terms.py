"""How conditions, a scene's modifiers and help reach a roll."""

from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from rolls.access.rolls import get_roll
from rolls.actions.corrections import roll_correct
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_reroll
from rolls.actions.requests import request_answer, request_open
from rolls.actions.rolling import roll_repeat
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import Answer, Correction, Modifier, SideCorrection
from rolls.table.previews import odds_grid, preview
from scenes.actions.conditions import condition_end, help_give, scene_modifier_add
from tests.scenes.conditions.support import afresh, give, known_to, standing
from tests.support.rolling import roll, rolls, side, spec


def darken(cast, modifier=-2, **more):
    return scene_modifier_add(actor=cast.gm, name="Darkness", modifier=modifier, **more)


def leaving_out(one_side, *conditions):
    return replace(one_side, leave_out=[each.id for each in conditions])


def corrected(cast, made, **change):
    correction = Correction(sides={0: SideCorrection(**change)})
    return roll_correct(actor=cast.gm, roll_id=made.id, correction=correction)


def test_they_count_as_typed_modifiers_would_in_rolls_odds_and_the_grid(any_game):
    cast = any_game
    typed = side(cast.vex, 3, -1)
    expected = roll(cast.gm, typed).odds_key
    by_hand = odds_grid(afresh(cast.gm), spec(cast.gm, typed)).rows
    assert roll(cast.gm, side(cast.vex)).odds_key != expected

    give(cast, cast.vex, "Blessed", 3)
    give(cast, cast.vex, "Marked")
    give(cast, cast.zoe, "Prone", -2)
    darken(cast, -1)
    made = roll(cast.player, side(cast.vex))
    assert (standing(made), made.odds_key) == ([("Blessed", 3), ("Darkness", -1)], expected)
    (forecast,) = preview(afresh(cast.player), spec(cast.player, side(cast.vex)))
    assert forecast.odds_key == expected
    assert "Blessed 3 − Darkness 1" in forecast.workings[0][1]
    assert odds_grid(afresh(cast.gm), spec(cast.gm, side(cast.vex))).rows == by_hand
    assert not any(problems for _, problems in checked_rolls())


def test_one_for_some_skills_counts_only_in_those(d100):
    give(d100, d100.vex, "Sprained", -10, skills=["Climb", "dodge"])
    assert standing(roll(d100.player, side(d100.vex))) == [("Sprained", -10)]
    assert not standing(roll(d100.player, side(d100.vex, skill="lore")))
    assert not standing(roll(d100.player, side(d100.vex, first="might", second="grit")))


def test_a_threat_stands_for_the_skill_that_it_opposes(two_d10):
    give(two_d10, two_d10.guard, "Off balance", -2, skills=["brawl"])
    made = roll(two_d10.gm, side(two_d10.vex), side(two_d10.guard))
    assert (standing(made, 0), standing(made, 1)) == ([], [("Off balance", -2)])


def test_the_scene_reaches_a_bare_name_and_no_free_dice(d100):
    darken(d100, -20)
    assert roll(d100.gm, side("Dog", 50)).side_list[0].numbers["target"] == 30
    (free,) = roll_free(actor=d100.player, dice="2d6", character_id=d100.vex.id)
    assert not free.side_list[0].terms


def test_one_is_left_out_for_one_side_of_one_roll(cast):
    dark = darken(cast)
    made = roll(cast.gm, leaving_out(side(cast.vex), dark), side(cast.guard))
    assert (standing(made, 0), standing(made, 1)) == ([], [("Darkness", -2)])
    (again,) = roll_repeat(actor=cast.gm, roll_id=made.id)
    assert standing(again) == [("Darkness", -2)]


def test_a_request_reads_them_when_it_is_answered(d100):
    dark, tired = darken(d100), give(d100, d100.vex, "Tired", -5)
    asked = request_open(actor=d100.gm, spec=spec(d100.gm, leaving_out(side(d100.vex), dark)))
    give(d100, d100.vex, "Blessed", 10)
    (made,) = request_answer(
        actor=d100.player,
        request_id=asked.id,
        side_id=asked.sides.get().id,
        answer=Answer(leave_out=[tired.id]),
    )
    assert standing(made) == [("Blessed", 10)]


def test_a_challenger_leaves_nothing_out_for_an_opponent(d100):
    blessed = give(d100, d100.zoe, "Blessed", 10)
    challenge = spec(d100.player, side(d100.vex), leaving_out(side(d100.zoe), blessed))
    with pytest.raises(ValidationError, match="whoever answers"):
        request_open(actor=d100.player, spec=challenge)


def test_a_correction_or_a_reroll_keeps_them_once_and_a_repeat_reads_todays(cast):
    prone = give(cast, cast.vex, "Prone", -1)
    made = roll(cast.gm, side(cast.vex))
    condition_end(actor=cast.gm, condition_id=prone.id)
    darken(cast)
    assert standing(corrected(cast, made, modifiers=[Modifier("Rope", 1)])) == [("Prone", -1)]
    assert standing(corrected(cast, made, picks={"skill": "persuade"})) == [("Prone", -1)]
    roll_reroll(actor=cast.gm, roll_id=made.id, position=0, reason="Cocked")
    reroll = get_roll(cast.gm, cast.campaign.rolls.get(replaces=made).id)
    assert standing(reroll) == [("Prone", -1)]
    (again,) = roll_repeat(actor=cast.gm, roll_id=reroll.id)
    assert standing(again) == [("Darkness", -2)]


def test_correcting_who_rolled_or_what_reads_them_as_they_stood(d100):
    give(d100, d100.vex, "Sprained", -10, skills=["climb"])
    give(d100, d100.vex, "Muffled", 5, skills=["sneak"])
    prone, dark = give(d100, d100.zoe, "Prone", -20), darken(d100)
    made = roll(d100.gm, leaving_out(side(d100.vex), dark))
    condition_end(actor=d100.gm, condition_id=prone.id)
    give(d100, d100.zoe, "Blessed", 10)
    assert standing(corrected(d100, made, picks={"skill": "sneak"})) == [("Muffled", 5)]
    assert standing(corrected(d100, made, character=d100.zoe.id)) == [("Prone", -20)]


def test_only_a_gm_takes_one_off_a_stored_roll(d100):
    darken(d100, -20)
    made = roll(d100.player, side(d100.vex, dice=[60]))
    change = Correction(sides={0: SideCorrection(without_terms=["Darkness"])})
    with pytest.raises(PermissionDenied):
        roll_correct(actor=d100.player, roll_id=made.id, correction=change)
    assert not made.success
    assert roll_correct(actor=d100.gm, roll_id=made.id, correction=change).success
    with pytest.raises(ValidationError, match="no condition or the like called “Darkness”"):
        roll_correct(actor=d100.gm, roll_id=made.id, correction=change)


def test_help_counts_in_one_roll(any_game):
    cast, usual = any_game, 10 if any_game.campaign.system == "d100" else 1
    for _ in range(2):
        helped = help_give(actor=cast.other_player, helper_id=cast.zoe.id, character_id=cast.vex.id)
    assert not standing(roll(cast.player, leaving_out(side(cast.vex), helped)))
    made = roll(cast.player, side(cast.vex))
    assert standing(made) == [("Help from Zoë", usual)]
    assert not known_to(cast.player)
    assert not standing(roll_repeat(actor=cast.player, roll_id=made.id)[0])


def test_help_counts_against_a_whole_crowd(d100):
    help_give(actor=d100.gm, helper_id=d100.zoe.id, character_id=d100.vex.id, modifier=20)
    made = rolls(d100.gm, side(d100.vex), side(d100.guard), side("Dog", 40))
    assert [standing(each) for each in made] == [[("Help from Zoë", 20)]] * 2


def test_a_player_helps_with_their_own_character_and_only_another(d100):
    with pytest.raises(PermissionDenied):
        help_give(actor=d100.player, helper_id=d100.zoe.id, character_id=d100.vex.id)
    for helped in d100.vex, d100.guard:
        with pytest.raises(ValidationError, match="another character"):
            help_give(actor=d100.player, helper_id=d100.vex.id, character_id=helped.id)
