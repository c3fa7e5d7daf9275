from functools import partial

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from campaigns.actions.characters import character_update
from campaigns.actions.counters import counter_adjust
from campaigns.actions.lists import counter_create
from campaigns.actions.sessions import session_start
from rolls.access.amendments import see_amendments
from rolls.access.rolls import get_roll
from rolls.actions.audiences import roll_set_audience
from rolls.actions.corrections import StaleCorrectionError, roll_correct
from rolls.actions.effects import amount_apply, attitude_apply
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.moving import rolls_move
from rolls.actions.overruling import roll_reroll, roll_restore, roll_rule, roll_void
from rolls.models import Roll
from rolls.specs import Correction, Modifier, SideCorrection
from tests.support.cast import make_cast
from tests.support.rolling import drawing, roll, rolls, side
from tests.support.threads import race


def correct(actor, made, based_on=None, **change):
    whole = {name: change.pop(name) for name in ("label", "options") if name in change}
    correction = Correction(**whole, sides={0: SideCorrection(**change)} if change else {})
    return roll_correct(actor=actor, roll_id=made.id, correction=correction, based_on=based_on)


def labels(made):
    return [term["label"] for term in made.side_list[0].terms]


def test_a_correction_keeps_the_dice_and_shows_the_first_version(d100):
    with drawing(60):
        made = roll(d100.player, side(d100.vex))
    corrected = correct(d100.gm, made, modifiers=[Modifier("Ice", -20)])
    (step,) = see_amendments(corrected, d100.spectator)
    assert (step.outcome_before.key, step.outcome_after.key) == ("narrow_success", "strong_failure")
    assert [(change.before, change.after) for change in step.changes] == [
        (
            "Might 20 + Grit 15 + Climb 30 = 65 · rolled 60 · 0 Hits",
            "Might 20 + Grit 15 + Climb 30 − Ice 20 = 45 · rolled 60 · −2 Hits",
        )
    ]


def test_a_gm_corrects_the_skill_the_character_and_the_difficulty(two_d10):
    made = roll(two_d10.player, side(two_d10.vex, dice=[3, 3]), audience="private")
    assert labels(correct(two_d10.gm, made, picks={"skill": "stealth"})) == ["Agility", "Stealth"]
    assert correct(two_d10.gm, made, character=two_d10.zoe.id).outcome == "success"
    assert correct(two_d10.gm, made, options={"difficulty": "hard"}).outcome == "fade"
    assert get_roll(two_d10.other_player, made.id).revision == 3
    with pytest.raises(Http404):
        get_roll(two_d10.player, made.id)


def test_only_typed_dice_can_be_corrected(d100):
    typed = correct(d100.gm, roll(d100.player, side(d100.vex, dice=[43])), dice=[34])
    assert (typed.side_list[0].dice, typed.side_list[0].numbers["hits"]) == ([43], 3)
    with pytest.raises(ValidationError, match="cannot change"):
        correct(d100.gm, roll(d100.player, side(d100.vex)), dice=[1])


def test_a_player_corrects_only_their_own_modifiers(any_game):
    made = roll(any_game.gm, side(any_game.vex, ("Ice", -20)))
    of_the_sheet = labels(made)[:-1]
    roped = correct(any_game.player, made, modifiers=[Modifier("Rope", 5)])
    assert labels(roped) == [*of_the_sheet, "Ice", "Rope"]
    assert labels(correct(any_game.player, made, modifiers=[])) == [*of_the_sheet, "Ice"]
    for actor, change in [
        (any_game.player, {"label": "Mine"}),
        (any_game.player, {"picks": {"skill": "sneak"}}),
        (any_game.other_player, {"modifiers": [Modifier("", 1)]}),
    ]:
        with pytest.raises(PermissionDenied):
            correct(actor, made, **change)


def test_correcting_shared_dice_corrects_every_contest(two_d10):
    vex = side(two_d10.vex, dice=[1, 1])
    made = rolls(two_d10.gm, vex, side("A", dice=[5, 5]), side("B", dice=[9, 9]))
    correct(two_d10.gm, made[1], dice=[7, 7])
    assert [Roll.objects.get(id=each.id).outcome for each in made] == ["cool_success", "fade"]


def test_a_correction_never_unknowingly_undoes_another(any_game):
    made = roll(any_game.player, side(any_game.vex))
    correct(any_game.player, made, based_on=0, modifiers=[Modifier("Rope", 0)])
    with pytest.raises(StaleCorrectionError):
        correct(any_game.gm, made, based_on=0, modifiers=[Modifier("Ice", -5)])


def test_two_people_amending_at_once_lose_nothing(transactional_db):
    cast = make_cast("d100")
    made = roll(cast.player, side(cast.vex))
    race(
        partial(correct, cast.player, made, modifiers=[Modifier("Rope", 5)]),
        partial(correct, cast.gm, made, label="The wall"),
    )
    stored = get_roll(cast.gm, made.id)
    assert (stored.revision, stored.label, labels(stored)[-1]) == (2, "The wall", "Rope")
    first, second = stored.amendments.order_by("number")
    assert first.after == second.before


def test_a_ruling_can_be_made_and_withdrawn(d100):
    rule = partial(roll_rule, actor=d100.gm, roll_id=roll(d100.gm, side(d100.vex, dice=[99])).id)
    ruled = rule(outcome="major_success")
    assert (ruled.outcome, ruled.success, ruled.dice_outcome) == (
        "major_success",
        True,
        "strong_failure",
    )
    assert rule(outcome="").outcome == "strong_failure"
    with pytest.raises(ValidationError, match="no such outcome"):
        rule(outcome="win")
    with pytest.raises(PermissionDenied):
        rule(outcome="major_success", actor=d100.player)


def test_a_reroll_replaces_the_roll_and_keeps_the_opponents_dice(two_d10):
    with drawing(1, 1, 6, 6, 9, 8):
        old = roll(two_d10.gm, side(two_d10.vex), side(two_d10.guard), audience="private")
        (new,) = roll_reroll(actor=two_d10.gm, roll_id=old.id)
    stored = get_roll(two_d10.player, new.id)
    assert [(each.dice, each.carried_from) for each in stored.side_list] == [
        ([9, 8], None),
        ([6, 6], old.side_list[1]),
    ]
    assert (stored.replaces, stored.replaces.voided, stored.audience) == (old, True, "private")
    with pytest.raises(ValidationError, match="reroll has replaced"):
        roll_restore(actor=two_d10.gm, roll_id=old.id)


def test_a_player_reveals_only_their_own_private_roll(any_game):
    reveal = partial(roll_set_audience, actor=any_game.player, audience="everyone")
    assert (
        reveal(roll_id=roll(any_game.player, side(any_game.vex), audience="private").id).audience
        == "everyone"
    )
    with_npc = roll(any_game.gm, side(any_game.vex), side(any_game.guard), audience="private")
    assert reveal(roll_id=with_npc.id).audience == "outcome"
    for secret in (
        roll(any_game.player, side(any_game.vex), audience="blind"),
        roll(any_game.gm, side(any_game.vex), side(any_game.zoe), audience="private"),
    ):
        with pytest.raises(PermissionDenied):
            reveal(roll_id=secret.id)


def test_rolls_move_to_a_session_and_back(any_game):
    ids = [roll(any_game.player, side(any_game.vex)).id for _ in range(2)]
    session = session_start(actor=any_game.gm)
    rolls_move(actor=any_game.gm, roll_ids=ids, session_id=session.id)
    rolls_move(actor=any_game.gm, roll_ids=ids[:1], session_id=None)
    assert [each.id for each in session.rolls.all()] == ids[1:]


def test_an_amount_is_applied_once_and_voiding_undoes_it(d100):
    counter_create(actor=d100.gm, name="Wounds")
    counter_adjust(actor=d100.gm, character_id=d100.vex.id, key="wounds", amount=12)
    with drawing(4):
        (made,) = roll_free(actor=d100.gm, dice="d6+1")
    apply = partial(
        amount_apply, actor=d100.gm, roll_id=made.id, character_id=d100.vex.id, counter="wounds"
    )
    apply(subtract=True)
    with pytest.raises(ValidationError, match="already applied"):
        apply(subtract=True)
    d100.vex.refresh_from_db()
    assert d100.vex.counters["wounds"] == 7
    roll_void(actor=d100.gm, roll_id=made.id)
    d100.vex.refresh_from_db()
    assert d100.vex.counters["wounds"] == 12


def test_a_charts_attitude_change_is_applied_once_and_voiding_undoes_it(two_d10):
    haggle = two_d10.campaign.saved_tests.get(name="Haggle")
    made = roll(
        two_d10.gm, side(two_d10.vex, dice=[1, 1]), saved_test=haggle.id, against=two_d10.guard.id
    )
    attitude_apply(actor=two_d10.gm, roll_id=made.id)
    with pytest.raises(ValidationError, match="no change of attitude left"):
        attitude_apply(actor=two_d10.gm, roll_id=made.id)
    assert two_d10.guard.attitudes.get().value == "hostile"
    roll_void(actor=two_d10.gm, roll_id=made.id)
    assert two_d10.guard.attitudes.get().value == "neutral"


def test_an_effect_is_undone_when_the_card_no_longer_says_it(two_d10):
    haggle, vex = two_d10.campaign.saved_tests.get(name="Haggle"), side(two_d10.vex, dice=[4, 5])
    made = roll(two_d10.gm, vex, saved_test=haggle.id, against=two_d10.guard.id)
    attitude_apply(actor=two_d10.gm, roll_id=made.id)
    correct(two_d10.gm, made, label="The toll")
    assert two_d10.guard.attitudes.get().value == "hostile"
    luck_spend(actor=two_d10.gm, roll_id=made.id, position=0, use="bonus")
    assert two_d10.guard.attitudes.get().value == "neutral"


def test_a_correction_keeps_the_values_that_it_does_not_touch(two_d10):
    made = roll(two_d10.gm, side(two_d10.vex))
    character_update(actor=two_d10.gm, character_id=two_d10.vex.id, values={"brawl": {"value": 3}})
    terms = correct(two_d10.gm, made, picks={"gear": "1"}).side_list[0].terms
    assert [term["value"] for term in terms] == [2, 2, 1]


def test_revealing_does_not_name_an_npc_who_was_corrected_away(any_game):
    made = roll(any_game.gm, side("Secret lich", 1), audience="gm")
    picks = side(any_game.guard).picks
    correct(any_game.gm, made, character=any_game.guard.id, picks=picks, modifiers=[])
    revealed = roll_set_audience(actor=any_game.gm, roll_id=made.id, audience="everyone")
    assert "lich" in repr(see_amendments(revealed, any_game.gm))
    assert "lich" not in repr(see_amendments(revealed, any_game.player))


def test_each_die_of_a_reroll_is_checked_against_its_own_faces(d100):
    (made,) = roll_free(actor=d100.gm, dice="d8+d6")
    with pytest.raises(ValidationError, match="A d6 shows 1 to 6, not 8"):
        roll_reroll(actor=d100.gm, roll_id=made.id, dice=[8, 8])
