"""What an outcome is to each side. The stored one is always the acting side's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Q

from campaigns.systems import System
from campaigns.systems.values import Outcome
from rolls.statistics.chance import odds_of

ACTING, OPPOSING = 0, 1


@dataclass(frozen=True)
class Prospect:
    """One way in which a test could end, for one of its sides."""

    outcome: Outcome
    chance: float
    rank: float  # The chance of a worse end, plus half its own. On average it is a half.


@dataclass(frozen=True)
class Prospects:
    by_stored_outcome: dict[str, Prospect]
    chance: float  # Of success.
    rank_variance: float


def is_draw(outcome: Outcome) -> bool:
    return outcome.tone == "mixed" and not outcome.success


def own_outcomes(rules: System, position: int) -> dict[str, Outcome]:
    """By stored outcome. Rules grade only the acting side, so the other plainly wins or loses."""
    if position == ACTING:
        return dict(rules.outcomes)
    outcomes = list(rules.outcomes.values())
    successes = [each for each in reversed(outcomes) if each.success]
    failures = [each for each in outcomes if not each.success]

    def opposite(theirs: Outcome) -> Outcome:
        mildest_first = failures if theirs.success else successes
        return min(mildest_first, key=lambda each: each.tone == "mixed", default=theirs)

    return {each.key: each if is_draw(each) else opposite(each) for each in outcomes}


@lru_cache(maxsize=32_768)
def prospects_of(rules: System, odds_key: str, position: int) -> Prospects:
    odds, own = odds_of(rules.key, rules.version, odds_key), own_outcomes(rules, position)
    best_first = list(odds)
    if position == OPPOSING:
        # Of two ends that are the same to this side, the better is the one worse for the other.
        order = list(rules.outcomes)
        best_first.reverse()
        best_first.sort(key=lambda key: order.index(own[key].key))
    ends, worse = {}, 0.0
    for key in reversed(best_first):
        ends[key] = Prospect(own[key], odds[key], rank=worse + odds[key] / 2)
        worse += odds[key]
    return Prospects(
        {key: ends[key] for key in odds},
        chance=min(1.0, sum(ends[key].chance for key in odds if own[key].success)),
        rank_variance=sum(end.chance * (end.rank - 0.5) ** 2 for end in ends.values()),
    )


def ended_in(system: System, column: str, position: int, test: Callable[[Outcome], bool]) -> Q:
    """Where `column` holds an outcome that passes `test` for that side, by its own rules' version.

    The column is a roll's, such as `dice_outcome`, or leads to one, such as `roll__outcome`.
    """

    def by(rules: System) -> Q:
        keys = [key for key, own in own_outcomes(rules, position).items() if test(own)]
        return Q((f"{column}__in", keys))

    version = "__".join([*column.split("__")[:-1], "rules_version"])
    condition = by(system)
    for earlier in system.kept_versions:
        is_named = Q((version, earlier.version))
        condition = is_named & by(earlier) | ~is_named & condition
    return condition
