from campaigns.systems import SYSTEMS
from rolls.statistics.tallies import Batch, Tally
from rolls.statistics.viewpoints import ACTING, prospects_of


def pass_or_fail(target, tests, successes):
    """The tally of so many d100 tests."""
    prospects = prospects_of(SYSTEMS["d100"], f"pass_or_fail:{target}", ACTING)
    return Tally.of([Batch(prospects, {"success": successes, "failure": tests - successes})])
