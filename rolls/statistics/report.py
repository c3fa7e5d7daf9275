from dataclasses import dataclass

from campaigns.models import Member
from rolls.statistics.contests import Rivalry, rivalries_in
from rolls.statistics.luck import (
    Luck,
    NamedLuck,
    SessionsLuck,
    luck_by_character,
    luck_by_session,
    luck_by_skill,
    luck_opposing,
)
from rolls.statistics.outcomes import Distribution, outcomes_of
from rolls.statistics.scope import Scope, rolls_with_odds


@dataclass(frozen=True)
class Report:
    luck: Luck
    distributions: tuple[Distribution, ...]
    # When a character or a skill is chosen: the contests in which it was not the acting side.
    opposing: Luck
    # Each of these divides the scope one step further, and is empty where that makes no sense.
    by_session: SessionsLuck
    by_character: tuple[NamedLuck, ...]
    by_skill: tuple[NamedLuck, ...]
    rivalries: tuple[Rivalry, ...]


def report_on(viewer: Member, scope: Scope, *, before: int | None = None) -> Report:
    """All but the dice's fairness. `before` pages back through the sessions."""
    tests = rolls_with_odds(viewer, scope)
    outcomes = outcomes_of(viewer.campaign.rules, tests)
    return Report(
        luck=outcomes.luck,
        distributions=outcomes.distributions,
        opposing=luck_opposing(viewer, scope),
        by_session=SessionsLuck() if scope.session else luck_by_session(viewer, tests, before),
        by_character=() if scope.character else luck_by_character(viewer, tests),
        by_skill=luck_by_skill(viewer, tests) if scope.character and not scope.skill else (),
        rivalries=rivalries_in(viewer, scope),
    )
