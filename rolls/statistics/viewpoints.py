"""What an outcome is to each side. The stored one is always the acting side's."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from campaigns.systems import Rules
from campaigns.systems.values import Outcome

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


def own_outcomes(rules: Rules, position: int, test: str = "") -> dict[str, Outcome]:
    """By stored outcome. Rules grade only the acting side, so the other plainly wins or loses."""
    if position == ACTING:
        return dict(rules.outcomes)
    outcomes = rules.opposite_outcomes(test)
    successes = [each for each in reversed(outcomes) if each.success]
    failures = [each for each in outcomes if not each.success]

    def opposite(theirs: Outcome) -> Outcome:
        mildest_first = failures if theirs.success else successes
        return min(mildest_first, key=lambda each: each.tone == "mixed", default=theirs)

    return {key: each if is_draw(each) else opposite(each) for key, each in rules.outcomes.items()}


@lru_cache(maxsize=32_768)
def prospects_of(rules: Rules, odds_key: str, position: int) -> Prospects:
    """For rules whose `odds_are_quick`."""
    return prospects_from(rules, odds_key, rules.odds(odds_key), position)


def prospects_from(
    rules: Rules, odds_key: str, exact: Mapping[str, Fraction], position: int
) -> Prospects:
    # A long campaign adds thousands of these up, and only to show them rounded.
    odds = {outcome: float(share) for outcome, share in exact.items()}
    own = own_outcomes(rules, position, rules.test_of(odds_key))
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
