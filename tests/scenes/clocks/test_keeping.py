"""Making, moving and changing clocks, their limit, and their place in the archive."""

from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.locking import backdated
from campaigns.actions.saved_tests import saved_test_create
from rolls.actions.overruling import roll_void
from scenes.actions.clocks import clock_delete, clock_move, clock_update
from scenes.models import Clock
from tests.archive.support import content_of, exported, first, imported, lines_of, packed
from tests.scenes.clocks.support import climb, die_for, filled, lines, make_clock, retype
from tests.support.cast import account


def test_by_hand_it_stops_at_either_end(d100):
    clock = make_clock(d100, size=4)
    for steps, expected, refusal in (9, 4, "already full"), (-9, 0, "already empty"):
        assert clock_move(actor=d100.gm, clock_id=clock.id, steps=steps).filled == expected
        with pytest.raises(ValidationError, match=refusal):
            clock_move(actor=d100.gm, clock_id=clock.id, steps=steps)


def test_a_slip_leaves_no_line_but_a_clock_that_is_set_back_later_keeps_it(d100):
    clock = make_clock(d100, size=4, filled=3)

    def move(steps):
        clock_move(actor=d100.gm, clock_id=clock.id, steps=steps)
        return lines(d100)

    assert [move(1), move(-1), move(1)] == [["The wall fills"], [], ["The wall fills"]]
    with backdated(clock.brought_at + timedelta(hours=1)):
        assert move(-4) == move(1) == ["The wall fills"]
        assert move(3) == ["The wall fills"] * 2


@pytest.mark.parametrize(("hits", "corrected", "steps", "left"), [(5, 6, 1, 5), (2, 0, -1, 1)])
def test_a_press_moves_it_though_the_one_before_has_lost_its_room(
    d100, hits, corrected, steps, left
):
    clock = make_clock(d100, tests=["any"])
    made = climb(d100, hits)
    clock_move(actor=d100.gm, clock_id=clock.id, steps=steps)
    retype(d100.gm, made, die_for(corrected))
    assert filled(clock) == corrected
    clock_move(actor=d100.gm, clock_id=clock.id, steps=-steps)
    assert filled(clock) == left


def test_a_secret_clocks_line_is_secret(d100):
    make_clock(d100, size=1, filled=1, secret=True)
    assert d100.campaign.lines.get().is_secret


def test_a_new_size_keeps_what_fits(d100):
    clock = make_clock(d100, size=8, filled=5)
    for size, expected in (3, 3), (12, 3):
        clock_update(actor=d100.gm, clock_id=clock.id, size=size)
        assert (filled(clock), clock.size, lines(d100)) == (expected, size, ["The wall fills"])
    clock_update(actor=d100.gm, clock_id=clock.id, size=2, filled=1)
    assert filled(clock) == 1


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("name", " ", "Enter a name"),
        ("size", 1_001, "1 to 1,000"),
        ("filled", 7, "0 to 6"),
        ("shape", "star", "ring, bar"),
        ("tests", ["skill:flying"], "no test “skill:flying”"),
        ("tests", [str(each) for each in range(101)], "at most 100"),
        ("worth", {"strong_success": 1}, "success, failure"),
    ],
)
def test_a_mistake_is_named_by_its_field(d100, field, value, problem):
    with pytest.raises(ValidationError) as refusal:
        make_clock(d100, **{field: value})
    assert problem in refusal.value.message_dict[field][0]


def test_a_campaign_has_at_most_200(d100):
    one = make_clock(d100)
    same = {name: getattr(one, name) for name in ("campaign", "size", "brought_at", "fed_since")}
    Clock.objects.bulk_create(Clock(name="Old", put_away=True, **same) for _ in range(198))
    make_clock(d100)
    with pytest.raises(ValidationError, match="at most 200 clocks"):
        make_clock(d100)
    clock_delete(actor=d100.gm, clock_id=one.id)
    make_clock(d100)


def test_a_clock_goes_on_working_after_a_move_to_another_site(d100):
    heave = saved_test_create(actor=d100.gm, name="Heave", picks={"skill": "climb"})
    make_clock(d100, filled=1, tests=[f"saved:{heave.id}"], worth={"failure": -1})
    climb(d100, 3, saved_test=heave.id, label="First")
    climb(d100, 4, saved_test=heave.id)
    archive = exported(d100.gm)
    gm = imported(account("gm"), archive)
    assert content_of(lines_of(exported(gm))) == content_of(lines_of(archive))
    clock = gm.campaign.clocks.get()
    assert clock.tests == [f"saved:{gm.campaign.saved_tests.get(name='Heave').id}"]
    roll_void(actor=gm, roll_id=gm.campaign.rolls.get(label="First").id)
    assert (filled(clock), gm.campaign.lines.count()) == (5, 0)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"filled": 7}, "at most full"),
        ({"filled": 1}, "not what its moves come to"),
        ({"tests": ["saved:heave"]}, "valid UUID"),
    ],
)
def test_an_archive_with_a_broken_clock_is_refused(d100, change, problem):
    make_clock(d100, filled=2)
    records = lines_of(exported(d100.gm))
    first(records, "clock").update(change)
    with pytest.raises(ValidationError, match=problem):
        imported(account("gm"), packed(records))
