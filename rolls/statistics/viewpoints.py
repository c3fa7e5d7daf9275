"""What an outcome is to each side. The stored one is always the acting side's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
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


@dataclass(frozen=True)
class Grading:
    """All that figures need of one version of the rules, once they have its odds."""

    outcomes: Mapping[str, Outcome]
    tests: Mapping[str, str]
    opposites: Mapping[str, Sequence[Outcome]]  # By test.

    @classmethod
    def of(cls, rules: Rules) -> "Grading":
        opposites = {test: rules.opposite_outcomes(test) for test in ("", *rules.tests)}
        return cls(rules.outcomes, rules.tests, opposites)

    def without_texts(self) -> "Grading":
        """They can be most of a rulebook's size, and no figure shows them."""
        bare = {key: replace(each, text="") for key, each in self.outcomes.items()}
        opposites = {test: [bare[o.key] for o in ends] for test, ends in self.opposites.items()}
        return Grading(bare, self.tests, opposites)


def own_outcomes(grading: Grading, position: int, test: str = "") -> Mapping[str, Outcome]:
    """By stored outcome. Rules grade only the acting side, so the other plainly wins or loses."""
    if position == ACTING:
        return grading.outcomes
    outcomes = grading.opposites[test]
    successes = [each for each in reversed(outcomes) if each.success]
    failures = [each for each in outcomes if not each.success]

    def opposite(theirs: Outcome) -> Outcome:
        mildest_first = failures if theirs.success else successes
        return min(mildest_first, key=lambda each: each.tone == "mixed", default=theirs)

    stored = grading.outcomes.items()
    return {key: each if is_draw(each) else opposite(each) for key, each in stored}


@lru_cache(maxsize=32_768)
def prospects_of(rules: Rules, odds_key: str, position: int) -> Prospects:
    """For rules whose `odds_are_quick`."""
    return prospects_from(
        Grading.of(rules), rules.test_of(odds_key), rules.odds(odds_key), position
    )


def prospects_from(
    grading: Grading, test: str, exact: Mapping[str, Fraction], position: int
) -> Prospects:
    # A long campaign adds thousands of these up, and only to show them rounded.
    odds = {outcome: float(share) for outcome, share in exact.items()}
    own = own_outcomes(grading, position, test)
    best_first = list(odds)
    if position == OPPOSING:
        # Of two ends that are the same to this side, the better is the one worse for the other.
        order = list(grading.outcomes)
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
