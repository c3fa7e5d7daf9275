"""Which rolls move a clock, and how far."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.saved_tests import saved_test_create
from rolls.actions.audiences import roll_set_audience
from rolls.actions.free_dice import roll_free
from rolls.actions.overruling import roll_reroll, roll_void
from scenes.actions.clock_feeding import clock_feed
from scenes.actions.clocks import clock_bring_back, clock_put_away, clock_update
from tests.scenes.clocks.support import (
    GOOD,
    POOR,
    attempt,
    climb,
    die_for,
    filled,
    lines,
    make_clock,
    retype,
)
from tests.support.cast import make_cast
from tests.support.rolling import SKILL, roll, rolls, side


def test_a_chase_is_two_clocks_that_race(any_game):
    tests = [f"skill:{SKILL[any_game.campaign.system]}"]
    escape = make_clock(any_game, "Escape", size=4, tests=tests)
    caught = make_clock(any_game, "Caught", size=4, tests=tests, fills_with="trouble")
    attempt(any_game, POOR)
    trouble = 3 if any_game.campaign.system == "2d10" else 2
    assert filled(escape, caught) == [0, trouble]
    attempt(any_game, GOOD)
    assert (filled(escape, caught), lines(any_game)) == ([2, trouble], [])
    last = attempt(any_game, GOOD)
    assert (filled(escape, caught), lines(any_game)) == ([4, trouble], ["Escape fills"])
    assert any_game.campaign.lines.get().created_at > last.created_at


def test_hits_add_up_and_negative_ones_set_it_back_until_it_is_full(d100):
    clock, seen = make_clock(d100, size=10, tests=["any"]), []
    for hits in -2, 5, -3, 0, 6, 4, -3:
        climb(d100, hits)
        seen.append(filled(clock))
    assert seen == [0, 5, 2, 2, 8, 10, 10]


def test_a_test_without_hits_goes_by_its_outcome(d100):
    clock = make_clock(d100, tests=["any"], worth={"success": 1})
    climb(d100, 5, options={"reading": "pass_or_fail"})
    assert filled(clock) == 1


def test_each_outcome_has_a_usual_worth_that_the_gm_can_change(two_d10):
    usual = make_clock(two_d10, size=20, tests=["any"])
    own = make_clock(two_d10, size=20, tests=["any"], worth={"success": 5, "glitch": -1})
    seen = []
    for dice in [10, 10], [6, 6], [3, 3], [1, 1]:
        roll(two_d10.player, side(two_d10.vex, dice=dice))
        seen.append(filled(usual, own))
    assert seen == [[3, 3], [5, 8], [6, 9], [6, 8]]


def test_only_the_named_tests_feed_it(d100):
    heave = saved_test_create(actor=d100.gm, name="Heave", picks={"skill": "climb"})
    named = [], ["skill:sneak"], ["skill:climb"], [f"saved:{heave.id}"], ["any"]
    clocks = [make_clock(d100, tests=tests) for tests in named]
    climb(d100, 1)
    climb(d100, 2, saved_test=heave.id)
    roll_free(actor=d100.gm, dice="1d6 vs 1")
    assert filled(*clocks) == [0, 0, 3, 2, 3]


def test_a_rulebooks_kind_of_test_can_be_named(db):
    cast = make_cast("d20")
    clocks = [make_clock(cast, tests=[f"kind:{key}"]) for key in ("check", "attack")]
    attempt(cast, GOOD)
    assert filled(*clocks) == [2, 0]


def test_in_a_d100_contest_each_side_brings_its_own_hits(d100):
    party, npcs = (make_clock(d100, tests=["any"], rolled_by=by) for by in ("party", "npcs"))
    roll(d100.gm, side(d100.vex, dice=die_for(2)), side("Hound", 50, dice=[11]))
    assert filled(party, npcs) == [2, 4]
    roll(d100.gm, side("Hound", 50, dice=[41]))
    assert filled(party, npcs) == [2, 5]


def test_elsewhere_a_contests_outcome_is_its_first_sides(two_d10):
    party, npcs = (make_clock(two_d10, tests=["any"], rolled_by=by) for by in ("party", "npcs"))
    roll(two_d10.gm, side(two_d10.vex, dice=[9, 9]), side("Hound", 0, dice=[1, 1]))
    assert filled(party, npcs) == [3, 0]


@pytest.mark.parametrize("which", [0, 1])
def test_one_throw_against_several_opponents_counts_once(d100, which):
    clock = make_clock(d100, size=20, tests=["skill:climb"])
    hounds = side("Hound", 50, dice=[90]), side("Cur", 50, dice=[90])
    made = rolls(d100.gm, side(d100.vex, dice=die_for(2)), *hounds)
    assert filled(clock) == 2
    roll_reroll(actor=d100.gm, roll_id=made[which].id, dice=die_for(5))
    assert filled(clock) == 5


@pytest.mark.parametrize("audience", ["outcome", "private", "blind", "gm"])
def test_a_hidden_roll_moves_only_a_secret_clock_by_itself(d100, audience):
    shown, secret = (make_clock(d100, tests=["any"], secret=each) for each in (False, True))
    made = attempt(d100, GOOD, audience=audience)
    assert filled(shown, secret) == [0, 2]
    retype(d100.gm, made, die_for(3))
    (made,) = roll_reroll(actor=d100.gm, roll_id=made.id, dice=die_for(4))
    assert filled(shown, secret) == [0, 4]
    roll_set_audience(actor=d100.gm, roll_id=made.id, audience="everyone")
    assert filled(shown, secret) == [4, 4]


def test_an_open_clock_stops_following_a_roll_that_is_hidden(d100):
    shown, opened = (make_clock(d100, tests=["any"], secret=each) for each in (False, True))
    made = climb(d100, 2)
    roll_set_audience(actor=d100.gm, roll_id=made.id, audience="gm")
    clock_update(actor=d100.gm, clock_id=opened.id, secret=False)
    retype(d100.gm, made, die_for(5))
    assert filled(shown, opened) == [2, 2]


def test_it_is_not_fed_by_what_came_before_it_or_while_it_was_away(d100):
    earlier = climb(d100, 1)
    clock = make_clock(d100, tests=["any"])
    retype(d100.gm, earlier, die_for(2))
    clock_put_away(actor=d100.gm, clock_id=clock.id)
    meanwhile = climb(d100, 1)
    clock_bring_back(actor=d100.gm, clock_id=clock.id)
    retype(d100.gm, meanwhile, die_for(2))
    assert filled(clock) == 0
    climb(d100, 3)
    assert filled(clock) == 3


def test_the_gm_presses_any_card(any_game):
    gm, clock = any_game.gm, make_clock(any_game, size=20)
    hidden, (free,) = attempt(any_game, GOOD, audience="gm"), roll_free(actor=gm, dice="2d6")
    clock_feed(actor=gm, clock_id=clock.id, roll_id=hidden.id)
    clock_feed(actor=gm, clock_id=clock.id, roll_id=free.id)
    clock_feed(actor=gm, clock_id=clock.id, roll_id=attempt(any_game, POOR).id, steps=7)
    assert filled(clock) == 2 + 1 + 7


def test_what_a_press_refuses(d100):
    clock, made, void = make_clock(d100), climb(d100, 2), climb(d100, 2)
    roll_void(actor=d100.gm, roll_id=void.id)

    def press(actor=d100.gm, roll_id=made.id, **more):
        clock_feed(actor=actor, clock_id=clock.id, roll_id=roll_id, **more)

    with pytest.raises(PermissionDenied):
        press(d100.player)
    with pytest.raises(ValidationError, match="void"):
        press(roll_id=void.id)
    with pytest.raises(ValidationError, match="other than 0"):
        press(steps=0)
    press()
    with pytest.raises(ValidationError, match="already moved The wall"):
        press()
    clock_put_away(actor=d100.gm, clock_id=clock.id)
    with pytest.raises(ValidationError, match="put away"):
        press(roll_id=climb(d100, 1).id)
    assert filled(clock) == 2
