"""Which campaigns the site has."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import cycle

from django.utils import timezone

from benchmarks.seeding.evenings import Group
from benchmarks.seeding.repeating import indexes_set_aside, repeat, run
from benchmarks.seeding.stories import Storytellers
from benchmarks.seeding.worlds import WORLDS, write_world
from campaigns.actions.locking import backdated
from campaigns.systems import SYSTEMS

EVENINGS = 5
SITE_ROLLS, LARGE_ROLLS, SMALL_ROLLS = 1_000_000, 100_000, 1_000
OTHER_NAMES = [f"Other {number}" for number in range(1, 9)]
PLAYED_BY_OTHERS = 250


@dataclass(frozen=True)
class Plan:
    name: str
    system: str
    seed: int
    played: int
    rolls: int  # Or posts, for those who tell a story.
    group: type[Group] = Group

    @property
    def copies(self) -> int:
        return self.rolls // self.played - 1


def plans() -> list[Plan]:
    """For each system a small campaign and a large one that ends just like it, then the others.

    Two more are played by post.
    """
    measured = [
        Plan(f"{size} {system}", system, 0, SMALL_ROLLS, rolls)
        for system in SYSTEMS
        for size, rolls in (("Small", SMALL_ROLLS), ("Large", LARGE_ROLLS))
    ]
    share = (SITE_ROLLS - sum(plan.rolls for plan in measured)) // len(OTHER_NAMES)
    stories = [
        Plan(f"{size} story", "d100", 0, SMALL_ROLLS, posts, Storytellers)
        for size, posts in (("Small", SMALL_ROLLS), ("Large", LARGE_ROLLS))
    ]
    others = [
        Plan(name, system, seed, PLAYED_BY_OTHERS, share)
        for seed, (name, system) in enumerate(zip(OTHER_NAMES, cycle(SYSTEMS)), start=1)
    ]
    return measured + stories + others


def play(plan: Plan) -> Group:
    with backdated(timezone.now() - timedelta(weeks=(plan.copies + 1) * EVENINGS)):
        group = plan.group(plan.name, plan.system, plan.seed)
    group.play(
        evenings=EVENINGS,
        rolls_each=plan.played // EVENINGS,
        first_number=plan.copies * EVENINGS + 1,
    )
    return group


def seed() -> None:
    copies = {play(plan).campaign.id: plan.copies for plan in plans()}
    with indexes_set_aside():
        repeat(copies, evenings=EVENINGS)
    for name, size in WORLDS.items():
        write_world(name, size)
    run("VACUUM (FREEZE, ANALYZE)")  # As PostgreSQL would have done by itself over the years.
