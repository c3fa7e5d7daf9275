import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.attitudes import attitude_set
from campaigns.actions.characters import character_update
from campaigns.actions.saved_tests import saved_test_create
from campaigns.actions.sessions import scene_set, session_end, session_start
from rolls.access.roll_view import see
from rolls.access.rolls import get_roll
from rolls.actions.free_dice import roll_free
from rolls.actions.rolling import roll_repeat
from rolls.models import Roll
from tests.support.cast import make_cast
from tests.support.rolling import drawing, roll, rolls, side


def workings(made, viewer):
    return [each.working for each in see(get_roll(viewer, made.id), viewer).sides]


def refusal(call, *args, **kwargs):
    with pytest.raises(ValidationError) as raised:
        call(*args, **kwargs)
    return raised.value.message_dict


def test_d100_skill_test_shows_its_working(d100):
    with drawing(34):
        made = roll(d100.player, side(d100.vex))
    assert workings(made, d100.player) == [
        "Might 20 + Grit 15 + Climb 30 = 65 · rolled 34 · 3 Hits"
    ]
    assert (made.outcome, made.side_list[0].typed) == ("strong_success", False)


def test_d100_attribute_check_adds_modifiers_after_doubling(d100):
    made = roll(
        d100.player, side(d100.vex, ("Dark", -10), first="might", second="Might", dice=[97])
    )
    assert workings(made, d100.player) == [
        "(Might 20 + Might 20) × 2 − Dark 10 = 70 · rolled 97 · −2 Hits"
    ]


def test_d100_target_is_held_within_bounds(d100):
    made = roll(d100.gm, side("Rat", 10, -20, dice=[5]))
    assert workings(made, d100.gm) == ["10 − 20 = −10, held at 5 · rolled 5 · 0 Hits"]


def test_pass_or_fail_shows_no_hits(d100):
    made = roll(d100.player, side(d100.vex, dice=[66]), options={"reading": "pass_or_fail"})
    assert (made.outcome, made.side_list[0].numbers) == ("failure", {"target": 65, "hits": None})


@pytest.mark.parametrize(("die", "amount"), [(34, 7), (78, None)])
def test_saved_test_yields_an_amount_on_a_success(d100, die, amount):
    chart = {"amount": {"label": "Damage", "base": 4, "per_hit": 1}}
    saved = saved_test_create(actor=d100.gm, name="Axe", picks={"skill": "climb"}, chart=chart)
    assert roll(d100.player, side(d100.vex, dice=[die]), saved_test=saved.id).amount == amount


def test_d100_remembers_the_attributes_last_paired_with_a_skill(d100):
    roll(d100.player, side(d100.vex, skill="climb", second="agility"))
    # The sheet shows the pair to everyone, so a secret roll must not change it.
    roll(d100.player, side(d100.vex, skill="climb", second="wits"), audience="private")
    again = roll(d100.player, side(d100.vex))
    assert [term["label"] for term in again.side_list[0].terms] == ["Might", "Agility", "Climb"]


def test_d100_opposed_says_which_step_decided(d100):
    made = roll(d100.gm, side(d100.vex, dice=[34]), side("Troll", 62, dice=[39]))
    assert (made.outcome, made.margin) == ("win", 0)
    assert made.verdict == "House rule: equal Hits, so the higher target wins"


def test_2d10_swaps_the_ability_and_shifts_the_difficulty(two_d10):
    made = roll(
        two_d10.other_player,
        side(two_d10.zoe, skill="stealth", ability="presence", dice=[5, 6]),
        options={"difficulty": "moderate", "shift": "1", "trick": "Vanish"},
    )
    seen = see(made, two_d10.other_player)
    assert seen.sides[0].working == "5 + 6 + Presence 3 + Stealth 2 + Gear 1 = 17"
    assert (seen.title, seen.difficulty) == ("Stealth (Vanish)", "Hard (Moderate, shift +1)")
    assert seen.text == "It works, but something goes wrong."


def test_social_trick_takes_the_attitude_and_hides_it_from_the_player(two_d10):
    cast = two_d10
    cast.campaign.characters.update(introduced=True)
    attitude_set(actor=cast.gm, npc_id=cast.guard.id, character_id=cast.vex.id, value="hostile")
    made = roll(
        cast.player,
        side(cast.vex, dice=[9, 9]),
        saved_test=cast.campaign.saved_tests.get(name="Haggle").id,
        against=cast.guard.id,
        options={"trait": "wits"},
    )
    assert see(made, cast.gm).difficulty == "Severe (Wits Hard, Hostile +1)"
    seen = see(made, cast.player)
    assert (seen.audience, seen.difficulty, seen.title) == ("outcome", "", "Persuade (Haggle)")
    assert seen.text == "The price is 20% better, but their attitude drops."


def test_player_character_acts_against_an_npc_whoever_started(two_d10):
    cast = two_d10
    made = roll(cast.gm, side(cast.guard, dice=[4, 3]), side(cast.vex, dice=[3, 5]))
    assert [each.name for each in made.side_list] == ["Vex", "Gate guard"]
    assert (made.outcome, made.margin) == ("success", 3)
    cast.guard.refresh_from_db()
    assert cast.guard.introduced


def test_one_roll_faces_several_opponents(two_d10):
    with drawing(5, 5, 1, 1, 7, 7, 9, 9):
        made = rolls(two_d10.gm, side(two_d10.vex), side("A"), side("B"), side("C"))
    assert [each.outcome for each in made] == ["cool_success", "fade", "glitch"]
    lead = made[0].side_list[0]
    assert [(each.side_list[0].dice, each.side_list[0].carried_from) for each in made] == [
        ([5, 5], None),
        ([5, 5], lead),
        ([5, 5], lead),
    ]


def test_roll_reads_the_same_after_the_sheet_and_trick_change(two_d10):
    haggle = two_d10.campaign.saved_tests.get(name="Haggle")
    made = roll(two_d10.player, side(two_d10.vex, dice=[7, 7]), saved_test=haggle.id)
    before = see(get_roll(two_d10.spectator, made.id), two_d10.spectator)
    two_d10.campaign.characters.update(name="Renamed", values={})
    two_d10.campaign.saved_tests.update(name="Other", chart={})
    assert see(get_roll(two_d10.spectator, made.id), two_d10.spectator) == before


def test_rolls_attach_to_the_live_session_and_its_scene(cast):
    session = session_start(actor=cast.gm)
    scene_set(actor=cast.gm, scene="The gate")
    during = roll(cast.player, side(cast.vex))
    session_end(actor=cast.gm, session_id=session.id)
    after = roll(cast.player, side(cast.vex))
    assert (during.session_id, during.scene) == (session.id, "The gate")
    assert (after.session_id, after.scene) == (None, "")


def test_time_never_runs_backwards(cast, time_machine):
    first = roll(cast.player, side(cast.vex))
    time_machine.move_to("2001-01-01")
    assert roll(cast.player, side(cast.vex)).created_at > first.created_at


def test_only_those_who_control_a_character_roll_it(cast):
    for actor in (cast.other_player, cast.spectator):
        with pytest.raises(PermissionDenied):
            roll(actor, side(cast.vex))


def test_unknown_npc_and_foreign_character_get_the_same_refusal(cast):
    foreign = make_cast(cast.campaign.system).vex
    expected = {"sides.0.character": ["There is no such character in this campaign."]}
    assert refusal(roll, cast.player, side(cast.guard)) == expected
    assert refusal(roll, cast.player, side(foreign)) == expected


@pytest.mark.parametrize(
    ("modifiers", "dice", "fields", "error"),
    [
        ([], [11, 3], {}, {"sides.0.dice": ["A d10 shows 1 to 10, not 11."]}),
        ([], [3], {}, {"sides.0.dice": ["This test takes 2 d10s, not 1."]}),
        ([201], None, {}, {"sides.0.modifiers": ["A modifier is within ±200."]}),
        ([1] * 21, None, {}, {"sides.0.modifiers": ["A side has at most 20 modifiers."]}),
        ([], None, {"options": {}}, {"difficulty": ["Choose a difficulty."]}),
        ([], None, {"label": "x" * 201}, {"label": ["At most 200 characters; this has 201."]}),
        ([], None, {"audience": "gm"}, {"audience": ["Only a GM can roll for GMs only."]}),
        (
            [],
            [3, 5],
            {"audience": "blind"},
            {"sides.0.dice": ["You would see the result, so Rollbook draws these dice."]},
        ),
    ],
)
def test_refusal_names_its_cause_and_stores_nothing(two_d10, modifiers, dice, fields, error):
    assert (
        refusal(roll, two_d10.player, side(two_d10.vex, *modifiers, dice=dice), **fields) == error
    )
    assert not Roll.objects.exists()


def test_free_dice_keep_the_dropped_ones(cast):
    with drawing(6, 1, 4, 3):
        (made,) = roll_free(actor=cast.player, dice="4d6kh3 + 2")
    seen = see(made, cast.spectator)
    assert (seen.who, seen.outcome, seen.amount) == ("player", None, 15)
    assert [die.dropped for die in seen.sides[0].shown_dice] == [False, True, False, False]


def test_repeat_draws_new_dice_on_the_same_terms(cast):
    first = roll(cast.player, side(cast.vex, ("Rope", 2)), label="Up", audience="private")
    (again,) = roll_repeat(actor=cast.player, roll_id=first.id)
    assert again.id != first.id
    assert (again.label, again.audience, again.setup) == ("Up", "private", first.setup)
    assert again.side_list[0].terms == first.side_list[0].terms
    with pytest.raises(PermissionDenied):
        roll_repeat(actor=cast.player, roll_id=roll(cast.gm, side(cast.vex)).id)


def test_repeat_reads_gear_from_todays_sheet(two_d10):
    player, zoe = two_d10.other_player, two_d10.zoe
    first = roll(player, side(zoe, skill="stealth"))
    character_update(actor=player, character_id=zoe.id, values={"stealth": {"gear": 3}})
    (again,) = roll_repeat(actor=player, roll_id=first.id)
    assert again.side_list[0].terms[-1]["value"] == 3


def test_shared_dice_do_not_tell_of_anothers_private_roll(d100):
    *_, zoes = rolls(d100.gm, side(d100.guard), side(d100.vex), side(d100.zoe), audience="private")
    assert [see(zoes, viewer).sides[0].carried for viewer in (d100.gm, d100.other_player)] == [
        True,
        False,
    ]
