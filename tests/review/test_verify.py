from contextlib import nullcontext
from unittest import mock

import pgtrigger
import pytest
from click.testing import CliRunner

from campaigns.actions.sessions import session_start
from campaigns.systems import Rules
from campaigns.systems.two_d10 import TwoD10
from rollbook.cli import main
from rolls.actions.audiences import roll_set_audience
from rolls.actions.corrections import roll_correct
from rolls.actions.free_dice import roll_free
from rolls.actions.luck import luck_spend
from rolls.actions.moving import rolls_move
from rolls.actions.notes_and_stars import roll_note_add
from rolls.actions.overruling import roll_reroll, roll_rule, roll_void
from rolls.models import Amendment, Roll, Side
from rolls.pipeline.verifying import checked_rolls
from rolls.specs import Correction, SideCorrection
from tests.archive.support import exported, imported
from tests.support.cast import make_cast
from tests.support.rolling import drawing, roll, rolls, side


def verify():
    """The command, on the test's own database."""
    with mock.patch.multiple("rollbook.cli.site", opened_site=nullcontext, migrate=mock.DEFAULT):
        return CliRunner().invoke(main, ["verify"], catch_exceptions=False)


def problems():
    return [problem for _, found in checked_rolls() for problem in found]


@pytest.fixture
def amended(two_d10):
    with drawing(4, 4):
        made = roll(two_d10.player, side(two_d10.vex))
    luck_spend(actor=two_d10.player, roll_id=made.id, position=0, use="bonus")
    return roll_rule(actor=two_d10.gm, roll_id=made.id, outcome="cool_success")


@pytest.mark.parametrize(
    ("system", "typed", "meant"), [("d100", [34], [43]), ("2d10", [3, 4], [4, 9])]
)
def test_an_honest_record_passes(transactional_db, system, typed, meant):
    c = make_cast(system)
    gm = c.gm
    first, second = rolls(gm, side(c.vex), side("Guard", 5, dice=typed), side("Dog", 3))
    correction = Correction(sides={1: SideCorrection(dice=meant)})
    roll_correct(actor=gm, roll_id=first.id, correction=correction)
    roll_reroll(actor=gm, roll_id=first.id)
    roll_note_add(actor=gm, roll_id=second.id, text="Woof")
    (free,) = roll_free(actor=c.player, dice="4d6kh3")
    rolls_move(actor=gm, roll_ids=[free.id], session_id=session_start(actor=gm).id)
    roll_set_audience(actor=gm, roll_id=free.id, audience="blind")
    roll_void(actor=gm, roll_id=free.id)

    with mock.patch("rolls.pipeline.verifying.BATCH_SIZE", 2):
        result = verify()

    assert (result.exit_code, result.output) == (0, "Rolls checked: 5. Rolls that differ: 0.\n")


def test_a_changed_outcome_is_named_and_fails_the_command(two_d10):
    roll(two_d10.player, side(two_d10.vex))
    made = roll(two_d10.player, side(two_d10.vex, dice=[1, 1]))
    with pgtrigger.ignore():
        Roll.objects.filter(id=made.id).update(outcome="success")

    result = verify()

    assert result.exit_code == 1
    assert result.output.splitlines() == [
        f"Roll {made.id} in campaign {made.campaign_id}: "
        "outcome is 'success', but should be 'glitch'",
        "Rolls checked: 2. Rolls that differ: 1.",
    ]


@pytest.mark.parametrize(
    ("model", "change", "complaint"),
    [
        (Roll, {"dice_outcome": "success"}, "dice_outcome is 'success'"),
        (Roll, {"search_open": ""}, "search_open is ''"),
        (Roll, {"audience": "gm"}, "not as its last amendment left it: audience"),
        (Roll, {"revision": 3}, "at revision 3"),
        (Roll, {"opposed": True}, "wrong number of sides"),
        (Roll, {"system": "d20"}, "cannot be worked out"),
        (Side, {"numbers": {"total": 20}}, "should have {'total': 14}"),
        (Side, {"dice": [3, 5]}, "its versions show others"),
        (Side, {"dice": [11, 0]}, "cannot be worked out"),
        (Amendment, {"before": []}, "cannot be worked out"),
    ],
)
def test_tampering_is_found(amended, model, change, complaint):
    assert problems() == []
    with pgtrigger.ignore():
        model.objects.update(**change)

    assert complaint in "\n".join(problems())


def test_a_rewritten_amendment_is_found(amended):
    first = amended.amendments.get(number=1)
    first.after["outcome"] = "glitch"
    with pgtrigger.ignore():
        first.save()

    assert problems() == [
        "amendment 2 does not follow from the one before: outcome",
        "the result after amendment 1 is wrong: outcome",
    ]


def test_changed_carried_dice_are_found(two_d10):
    _, second = rolls(two_d10.gm, side(two_d10.vex, dice=[3, 5]), side("A", 1), side("B", 1))
    with pgtrigger.ignore():
        second.sides.filter(position=0).update(dice=[5, 3])

    assert problems() == ["side 1 does not have the dice that it carried over"]


def test_voiding_without_an_amendment_is_found(d100):
    roll(d100.player, side(d100.vex))
    with pgtrigger.ignore():
        Roll.objects.update(voided=True)

    assert problems() == ["it was voided or ruled on without an amendment"]


def test_luck_that_a_correction_left_behind_is_found_and_can_be_put_right(two_d10):
    gm = two_d10.gm
    made = roll(gm, side(two_d10.zoe, skill="stealth", dice=[2, 2]))
    luck_spend(actor=gm, roll_id=made.id, position=0, use="bonus")
    ordinary = Correction(sides={0: SideCorrection(picks={"skill": "drive"})})
    with mock.patch.object(TwoD10, "spent_luck", Rules.spent_luck):  # As 0.1.0 corrected it.
        roll_correct(actor=gm, roll_id=made.id, correction=ordinary)

    (problem,) = problems()
    assert "has the Luck {'bonus': 3}, but its terms give {'bonus': 2}" in problem
    archive = exported(gm)
    roll_correct(actor=gm, roll_id=made.id, correction=Correction())
    assert problems() == []
    imported(gm.user, archive)
    assert problems() == [problem]
