"""Rolls that 0.1.0 stored read, reroll and verify as they did."""

import pytest

from rolls.actions.overruling import roll_reroll
from rolls.actions.rolling import roll_repeat
from rolls.pipeline.verifying import checked_rolls
from tests.api.calls import Caller
from tests.archive.support import imported, kept, packed
from tests.support.cast import account
from tests.support.rolling import drawing


def released(notation, tested, dice, total):
    """The free roll of a released archive, with other dice, and its campaign's GM."""
    lines = kept("v1-d100")
    (line,) = (each for each in lines if each.get("system") == "free")
    line |= {"setup": {"notation": notation}, "amount": total}
    line["sides"][0] |= {"tested": tested, "dice": dice, "numbers": {"total": total}}
    gm = imported(account("gm"), packed(lines))
    return gm.campaign.rolls.get(system="free"), gm


@pytest.mark.parametrize(
    ("notation", "tested", "dice", "total"),
    [
        ("2d6+1", "2d6 + 1", [3, 5], 9),
        ("d66", "1d66", [40], 40),
        ("-2D66kl1 + -3 + d%", "− 2d66kl1 − 3 + 1d100", [59, 7, 1], -9),
        ("2d6kh2", "2d6", [1, 2], 3),
    ],
)
def test_it_reads_and_verifies(db, notation, tested, dice, total):
    roll, gm = released(notation, tested, dice, total)
    made = Caller(gm)("GET", f"rolls/{roll.id}/")
    working = f"{tested} = {total}".replace("-", "−")
    assert (made["sides"][0]["working"], made["amount"], made["outcome"]) == (working, total, None)
    assert roll.side_list[0].added_faces is None
    assert not any(problems for _, problems in checked_rolls())


def test_a_d66_keeps_its_faces_in_a_reroll_and_is_two_d6_in_a_new_roll(db):
    roll, gm = released("d66", "1d66", [40], 40)
    with drawing(59):
        (reroll,) = roll_reroll(actor=gm, roll_id=roll.id)
    assert (reroll.rules_version, reroll.amount) == (1, 59)
    assert reroll.rules.faces(reroll.setup) == [66]
    with drawing(3, 5):
        (again,) = roll_repeat(actor=gm, roll_id=reroll.id)
    assert (again.rules_version, again.side_list[0].dice, again.amount) == (2, [3, 5], 35)
