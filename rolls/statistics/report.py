from dataclasses import dataclass

from campaigns.models import Member
from rolls.statistics.contests import Rivalry, rivalries_in
from rolls.statistics.outcomes import Distribution, outcomes_of
from rolls.statistics.scope import Scope, rolls_with_odds
from rolls.statistics.tallies import (
    NamedTally,
    SessionTallies,
    Tally,
    tally_by_character,
    tally_by_session,
    tally_by_skill,
    tally_opposing,
)


@dataclass(frozen=True)
class Report:
    tally: Tally
    distributions: tuple[Distribution, ...]
    # When a character or a skill is chosen: the contests in which it was not the acting side.
    opposing: Tally
    # Each of these divides the scope one step further, and is empty where that makes no sense.
    by_session: SessionTallies
    by_character: tuple[NamedTally, ...]
    by_skill: tuple[NamedTally, ...]
    rivalries: tuple[Rivalry, ...]


def report_on(viewer: Member, scope: Scope, *, before: int | None = None) -> Report:
    """All but the dice's fairness. `before` pages back through the sessions."""
    tests = rolls_with_odds(viewer, scope)
    outcomes = outcomes_of(viewer.campaign.rules, tests)
    return Report(
        tally=outcomes.tally,
        distributions=outcomes.distributions,
        opposing=tally_opposing(viewer, scope),
        by_session=SessionTallies() if scope.session else tally_by_session(viewer, tests, before),
        by_character=() if scope.character else tally_by_character(viewer, tests),
        by_skill=tally_by_skill(viewer, tests) if scope.character and not scope.skill else (),
        rivalries=rivalries_in(viewer, scope),
    )
