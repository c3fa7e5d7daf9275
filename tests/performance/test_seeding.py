"""The benchmarks measure something only while their data is what real play would leave."""

import pytest

from benchmarks.seeding.campaigns import EVENINGS, Plan, play
from benchmarks.seeding.repeating import repeat
from campaigns.systems import SYSTEMS
from rolls.access.rolls import with_record
from rolls.pipeline.verifying import problems_of


@pytest.mark.parametrize("system", SYSTEMS)
def test_repeated_rolls_are_as_sound_as_those_that_were_played(db, system):
    plan = Plan("Seeded", system, seed=0, played=60, rolls=180)
    campaign = play(plan).campaign
    repeat({campaign.id: plan.copies}, evenings=EVENINGS)

    rolls = list(with_record(campaign.rolls.order_by("created_at")))
    assert len(rolls) == plan.rolls
    assert any(roll.revision for roll in rolls)
    assert [problem for roll in rolls for problem in problems_of(roll)] == []
    numbers = list(dict.fromkeys(roll.session.number for roll in rolls))
    assert numbers == list(range(1, 3 * EVENINGS + 1))
