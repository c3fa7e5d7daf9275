"""The benchmarks measure something only while their data is what real play would leave."""

import pytest

from benchmarks.seeding.campaigns import EVENINGS, Plan, play
from benchmarks.seeding.repeating import repeat
from benchmarks.seeding.stories import RARE_WORD, Storytellers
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


def test_repeated_posts_keep_their_rare_word_and_their_own_rolls(db, settings):
    settings.ROLLBOOK_POSTS_PER_MINUTE = 0
    plan = Plan("Seeded", "d100", seed=0, played=40, rolls=120, group=Storytellers)
    campaign = play(plan).campaign
    repeat({campaign.id: plan.copies}, evenings=EVENINGS)

    assert campaign.posts.count() == plan.rolls
    assert campaign.posts.filter(search__contains=RARE_WORD).count() == 3
    assert campaign.posts.exclude(rolls=None).count() == campaign.rolls.count() > 0
