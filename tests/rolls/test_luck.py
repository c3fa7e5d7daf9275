from functools import partial

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.access.events import latest_cursor
from campaigns.actions.luck import luck_grant
from campaigns.actions.sessions import session_start
from rolls.access.roll_view import see
from rolls.access.rolls import get_roll
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll, roll_restore, roll_void
from rolls.models import Roll
from tests.support.cast import client_of, make_cast
from tests.support.rolling import drawing, roll, rolls, side
from tests.support.threads import race


@pytest.fixture
def cast(two_d10):
    return two_d10


def spend(actor, made, use="bonus", position=0):
    return luck_spend(actor=actor, roll_id=made.id, position=position, use=use)


def points(character):
    character.refresh_from_db()
    return character.luck


def offers(viewer, made):
    seen = see(get_roll(viewer, made.id), viewer)
    return [(o.use.label, o.would_give and o.would_give.key) for o in seen.offers.luck]


def test_the_card_shows_what_each_use_would_buy(cast):
    made = roll(cast.player, side(cast.vex, dice=[1, 1]))
    assert offers(cast.player, made) == [("Luck +2", "fade"), ("Luck: no Glitch", "fade")]
    assert offers(cast.gm, made) == offers(cast.player, made)
    assert offers(cast.other_player, made) == offers(cast.spectator, made) == []


def test_no_preview_rests_on_hidden_numbers(cast):
    made = roll(cast.gm, side(cast.vex, dice=[4, 4]), audience="outcome")
    assert offers(cast.player, made) == [("Luck +2", None)]


@pytest.mark.parametrize("audience", ["blind", "gm"])
def test_no_luck_on_a_result_that_its_player_cannot_see(cast, audience):
    made = roll(cast.gm, side(cast.vex, dice=[4, 4]), audience=audience)
    assert offers(cast.gm, made) == []
    with pytest.raises(PermissionDenied):
        spend(cast.gm, made)


def test_a_favored_skill_gets_three(cast):
    made = roll(cast.other_player, side(cast.zoe, skill="stealth", dice=[1, 2]))
    spent = spend(cast.other_player, made)
    assert (spent.side_list[0].numbers, spent.outcome) == ({"total": 14}, "success")
    assert (spent.dice_outcome, points(cast.zoe)) == ("fade", 0)


def test_each_use_works_once_and_the_bonus_counts_first(cast):
    made = roll(cast.player, side(cast.vex, dice=[4, 4]), options={"difficulty": "hard"})
    assert spend(cast.player, made, "save").outcome == "fade"
    assert spend(cast.player, made, "bonus").outcome == "fade"
    luck_grant(actor=cast.gm, character_id=cast.vex.id)
    with pytest.raises(ValidationError, match="spent already"):
        spend(cast.player, made, "bonus")
    assert points(cast.vex) == 1


def test_the_side_that_is_not_acting_can_only_add(cast):
    made = roll(cast.gm, side(cast.zoe, dice=[4, 5]), side(cast.vex, dice=[3, 4]))
    assert made.outcome == "success"
    with pytest.raises(ValidationError, match="cannot help"):
        spend(cast.player, made, "save", position=1)
    with pytest.raises(PermissionDenied):
        spend(cast.player, made, position=0)
    assert spend(cast.player, made, position=1).outcome == "glitch"


def test_a_session_refills_and_closes_earlier_rolls(cast):
    spent_on, other = (roll(cast.player, side(cast.vex, dice=[4, 4])) for _ in range(2))
    spend(cast.player, spent_on)
    session_start(actor=cast.gm)
    assert points(cast.vex) == 2
    with pytest.raises(ValidationError, match="refilled since"):
        spend(cast.player, other)
    roll_void(actor=cast.gm, roll_id=spent_on.id)
    assert points(cast.vex) == 2


def test_voiding_returns_the_point_and_restoring_does_not_reuse_it(cast):
    made = spend(cast.player, roll(cast.player, side(cast.vex, dice=[4, 4])))
    roll_void(actor=cast.gm, roll_id=made.id)
    restored = roll_restore(actor=cast.gm, roll_id=made.id)
    assert (made.outcome, restored.outcome, points(cast.vex)) == ("success", "fade", 2)


def test_one_point_counts_against_every_opponent_and_returns_with_the_last(cast):
    made = rolls(
        cast.gm, side(cast.vex, dice=[3, 3]), side("A", dice=[5, 5]), side("B", dice=[6, 6])
    )
    spend(cast.player, made[1])
    assert [Roll.objects.get(id=each.id).outcome for each in made] == ["success", "fade"]
    for each, left in zip(made, (1, 2), strict=True):
        roll_void(actor=cast.gm, roll_id=each.id)
        assert points(cast.vex) == left


def test_a_reroll_leaves_the_opponents_luck_on_their_dice(cast):
    made = roll(cast.gm, side(cast.zoe, dice=[4, 5]), side(cast.vex, dice=[3, 4]))
    spend(cast.player, made, position=1)
    spend(cast.other_player, made)
    with drawing(6, 6):
        (again,) = roll_reroll(actor=cast.gm, roll_id=made.id)
    assert [each.luck for each in again.side_list] == [{}, {"bonus": 2}]
    assert (points(cast.zoe), points(cast.vex)) == (1, 1)


def test_luck_can_be_turned_off(cast):
    made = roll(cast.player, side(cast.vex, dice=[4, 4]))
    type(cast.campaign).objects.update(luck_enabled=False)
    with pytest.raises(ValidationError, match="does not use Luck"):
        spend(cast.player, made)


def test_two_race_for_the_last_point_and_one_wins(transactional_db):
    cast = make_cast("2d10")
    first, second = (roll(cast.gm, side(cast.zoe, dice=[4, 4])) for _ in range(2))
    results = race(partial(spend, cast.gm, first), partial(spend, cast.other_player, second))
    assert sorted(type(result).__name__ for result in results) == ["Roll", "ValidationError"]
    assert (points(cast.zoe), Roll.objects.filter(revision=1).count()) == (0, 1)


def test_a_granted_point_brings_its_offer_to_the_open_table(cast):
    cast.campaign.characters.update(luck=0)
    roll(cast.player, side(cast.vex, dice=[1, 1]))
    cursor = latest_cursor(cast.player)
    luck_grant(actor=cast.gm, character_id=cast.vex.id)
    assert "Luck +2" in client_of(cast.player).get(cast.url("table_stream"), {"after": cursor}).text


def test_a_reroll_does_not_carry_a_point_past_a_refill(cast):
    made = roll(cast.gm, side(cast.vex, dice=[3, 3]), side(cast.guard, dice=[5, 5]))
    spend(cast.player, made)
    session_start(actor=cast.gm)
    (again,) = roll_reroll(actor=cast.gm, roll_id=made.id, position=1)
    roll_void(actor=cast.gm, roll_id=again.id)
    assert points(cast.vex) == 2


def test_a_restored_contest_agrees_with_the_others_of_its_dice(cast):
    made, _ = rolls(cast.gm, side(cast.vex, dice=[3, 3]), side("A", dice=[5, 5]), side("B"))
    spend(cast.player, made)
    roll_void(actor=cast.gm, roll_id=made.id)
    assert roll_restore(actor=cast.gm, roll_id=made.id).side_list[0].numbers == {"total": 12}


def test_a_reroll_is_as_old_as_its_first_roll(cast):
    made = roll(cast.player, side(cast.vex, dice=[1, 1]))
    session_start(actor=cast.gm)
    cast.player.campaign.refresh_from_db()
    for _ in range(2):
        (made,) = roll_reroll(actor=cast.gm, roll_id=made.id, dice=[1, 2])
        assert offers(cast.player, made) == []
        with pytest.raises(ValidationError, match="refilled since"):
            spend(cast.player, made)


def test_a_reroll_within_the_session_takes_luck(cast):
    session_start(actor=cast.gm)
    made = roll(cast.player, side(cast.vex))
    (again,) = roll_reroll(actor=cast.gm, roll_id=made.id, dice=[4, 4])
    assert spend(cast.player, again).outcome == "success"
