"""Progress follows its roll, and is undone exactly."""

import random

import pytest

from rolls.access.rolls import get_roll
from rolls.actions.corrections import roll_correct
from rolls.actions.luck import luck_spend
from rolls.actions.overruling import roll_reroll, roll_restore, roll_rule, roll_void
from rolls.actions.undoing import effect_undo
from rolls.specs import Correction, SideCorrection
from scenes.actions.clock_feeding import clock_feed
from scenes.actions.clocks import clock_delete, clock_move, clock_update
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
from tests.support.rolling import drawing, roll, side


def on_card(cast, made):
    return [effect.description for effect in get_roll(cast.gm, made.id).effect_list]


def fed_and_pressed(cast, make_roll, **settings):
    fed = make_clock(cast, "Fed", tests=["any"], **settings)
    pressed, made = make_clock(cast, "Pressed", **settings), make_roll()
    clock_feed(actor=cast.gm, clock_id=pressed.id, roll_id=made.id)
    return fed, pressed, made


def test_it_follows_a_correction_a_void_a_restoring_and_a_reroll(any_game):
    gm, system = any_game.gm, any_game.campaign.system
    *clocks, made = fed_and_pressed(any_game, lambda: attempt(any_game, POOR))
    assert filled(*clocks) == [0, 0]
    retype(gm, made, GOOD[system])
    assert filled(*clocks) == [2, 2]
    assert sorted(on_card(any_game, made)) == ["Fed +2", "Pressed +2"]
    roll_void(actor=gm, roll_id=made.id)
    assert (filled(*clocks), on_card(any_game, made)) == ([0, 0], [])
    roll_restore(actor=gm, roll_id=made.id)
    assert filled(*clocks) == [2, 2]
    (made,) = roll_reroll(actor=gm, roll_id=made.id, dice=POOR[system])
    assert filled(*clocks) == [0, 0]
    (made,) = roll_reroll(actor=gm, roll_id=made.id, dice=GOOD[system])
    assert (filled(*clocks), len(on_card(any_game, made))) == ([2, 2], 2)


def test_a_player_still_spends_luck_and_it_follows(two_d10):
    player = two_d10.player
    *clocks, made = fed_and_pressed(two_d10, lambda: roll(player, side(two_d10.vex, dice=[4, 4])))
    assert filled(*clocks) == [1, 1]
    luck_spend(actor=player, roll_id=made.id, position=0, use="bonus")
    assert (filled(*clocks), on_card(two_d10, made)) == ([2, 2], ["Fed +2", "Pressed +2"])


def test_it_follows_a_point_that_buys_a_reroll(db):
    cast = make_cast("d20")
    with drawing(2, 18):
        *clocks, made = fed_and_pressed(cast, lambda: roll(cast.player, side(cast.vex)))
        (use,) = made.rules.rerolling_luck_uses
        luck_spend(actor=cast.player, roll_id=made.id, position=0, use=use)
    assert filled(*clocks) == [2, 2]


@pytest.mark.parametrize(
    ("hits", "ruling", "ruled_hits"),
    [(-3, "narrow_success", 0), (-3, "major_success", 4), (5, "strong_failure", -2)],
)
def test_a_ruling_brings_the_nearest_hits_that_it_allows(d100, hits, ruling, ruled_hits):
    *clocks, made = fed_and_pressed(d100, lambda: climb(d100, hits), size=20, filled=10)
    roll_rule(actor=d100.gm, roll_id=made.id, outcome=ruling)
    assert filled(*clocks) == [10 + ruled_hits] * 2
    roll_rule(actor=d100.gm, roll_id=made.id, outcome="")
    assert filled(*clocks) == [10 + hits] * 2


def test_a_roll_that_is_corrected_to_another_skill_changes_clocks(d100):
    clocks = [make_clock(d100, tests=[f"skill:{skill}"]) for skill in ("climb", "fight")]
    made = climb(d100, 5)
    change = SideCorrection(picks={"skill": "fight", "first": "might", "second": "grit"})
    roll_correct(actor=d100.gm, roll_id=made.id, correction=Correction(sides={0: change}))
    assert (filled(*clocks), on_card(d100, made)) == ([0, 2], ["The wall +2"])


@pytest.mark.parametrize(("start", "hits", "held"), [(5, 4, 6), (1, -3, 0)])
def test_it_is_undone_exactly_at_either_end(d100, start, hits, held):
    clock = make_clock(d100, filled=start, tests=["any"])
    made = climb(d100, hits)
    assert filled(clock) == held
    roll_void(actor=d100.gm, roll_id=made.id)
    assert (filled(clock), lines(d100)) == (start, [])


def test_what_found_no_room_counts_once_an_earlier_roll_is_undone(d100):
    clock = make_clock(d100, tests=["any"])
    first, _ = climb(d100, 4), climb(d100, 5)
    roll_void(actor=d100.gm, roll_id=first.id)
    assert (filled(clock), lines(d100)) == (5, [])


def test_the_line_stays_while_some_roll_fills_it(d100):
    clock = make_clock(d100, tests=["any"])
    first, _ = climb(d100, 4), climb(d100, 5)
    line = d100.campaign.lines.get()
    retype(d100.gm, first, die_for(6))
    assert (filled(clock), d100.campaign.lines.get()) == (6, line)


def test_after_any_changes_it_stands_as_if_the_rolls_had_been_that_way(d100):
    chance, clock, hits = random.Random(15), make_clock(d100), {}
    for _ in range(25):
        if len(hits) < 3 or chance.random() < 0.4:
            made = climb(d100, worth := chance.randint(-3, 5))
            clock_feed(actor=d100.gm, clock_id=clock.id, roll_id=made.id)
            hits[made] = worth
        elif chance.random() < 0.4:
            del hits[made := chance.choice(list(hits))]
            roll_void(actor=d100.gm, roll_id=made.id)
        else:
            made = chance.choice(list(hits))
            hits[made] = chance.choice([each for each in range(-3, 6) if each != hits[made]])
            retype(d100.gm, made, die_for(hits[made]))
        expected, fillings = 0, 0
        for worth in hits.values():
            fillings += expected < 6 <= expected + worth
            expected = max(0, min(expected + worth, 6))
        assert (filled(clock), len(lines(d100))) == (expected, fillings)


def test_what_the_gm_undoes_stays_undone_until_they_press_again(d100):
    clock = make_clock(d100, tests=["any"])
    made = climb(d100, 2)
    effect_undo(actor=d100.gm, roll_id=made.id, number=1)
    retype(d100.gm, made, die_for(3))
    assert filled(clock) == 0
    clock_feed(actor=d100.gm, clock_id=clock.id, roll_id=made.id)
    assert (filled(clock), on_card(d100, made)) == (3, ["The wall +3"])


def test_the_gms_own_number_goes_when_the_outcome_changes(d100):
    clock, made = make_clock(d100), climb(d100, 2)
    clock_feed(actor=d100.gm, clock_id=clock.id, roll_id=made.id, steps=5)
    retype(d100.gm, made, die_for(3))
    assert filled(clock) == 5
    retype(d100.gm, made, die_for(4))
    assert (filled(clock), on_card(d100, made)) == (0, [])


def test_a_new_label_does_not_count_a_roll_afresh(two_d10):
    clock = make_clock(two_d10, tests=["any"])
    made = attempt(two_d10, GOOD)
    clock_update(actor=two_d10.gm, clock_id=clock.id, worth={"success": 5})
    roll_correct(actor=two_d10.gm, roll_id=made.id, correction=Correction(label="Over"))
    assert filled(clock) == 2


def test_moves_by_hand_and_a_new_size_outlast_a_void(d100):
    clock, gm = make_clock(d100, size=4, tests=["any"]), d100.gm
    first, _ = climb(d100, 1), climb(d100, 6)
    clock_update(actor=gm, clock_id=clock.id, size=10)
    clock_move(actor=gm, clock_id=clock.id, steps=2)
    roll_void(actor=gm, roll_id=first.id)
    assert filled(clock) == 4 + 2


def test_a_roll_outlives_its_clock(d100):
    clock = make_clock(d100, size=2, tests=["any"])
    made = climb(d100, 2)
    clock_delete(actor=d100.gm, clock_id=clock.id)
    retype(d100.gm, made, die_for(3))
    assert on_card(d100, made) == ["The wall +2"]
    roll_void(actor=d100.gm, roll_id=made.id)
    assert (on_card(d100, made), lines(d100)) == ([], ["The wall fills"])
