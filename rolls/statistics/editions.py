"""The rules that read a campaign's rolls: each version of its game, and those of free dice."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from django.db.models import Q

from campaigns.models import Campaign, Member
from campaigns.systems import Rules, System
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.picks import TEST
from campaigns.systems.values import Outcome
from rolls.access.rolls import visible_rolls
from rolls.access.visibility import Level
from rolls.statistics.viewpoints import ACTING, own_outcomes

MOST_NAMED = 30  # The versions whose labels a page looks up, as each may have to be read.


def rules_in(campaign: Campaign, system: str, version: int) -> Rules:
    """`Roll.rules`, for a query that gives only a roll's columns."""
    return (FREE_DICE if system == FREE_DICE.key else campaign.rules).at_version(version)


class Editions:
    """A rulebook can have many versions, so only those that the viewer has seen used are read."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer

    @cached_property
    def versions(self) -> list[int]:
        """Today's, and then the earlier ones, newest first."""
        today = self.viewer.campaign.rules
        numbers = {today.version}
        if today.version > 1:
            tests = visible_rolls(self.viewer, Level.OUTCOME).exclude(system=FREE_DICE.key)
            for voided in (False, True):  # Each has an index of its own.
                rolls = tests.filter(voided=voided).order_by()
                numbers.update(rolls.values_list("rules_version", flat=True).distinct())
        return sorted(numbers, reverse=True)

    @cached_property
    def latest(self) -> list[System]:
        return [*map(self.viewer.campaign.rules.at_version, self.versions[:MOST_NAMED])]

    @cached_property
    def outcomes(self) -> dict[str, list[Outcome]]:
        """Each of the game's outcomes, as its versions have it."""
        outcomes = {key: [each] for key, each in self.viewer.campaign.rules.every_outcome.items()}
        for rules in self.latest:
            for key, outcome in rules.outcomes.items():
                outcomes.setdefault(key, []).append(outcome)
        return outcomes

    @cached_property
    def tests(self) -> dict[str, str]:
        """Each test under its latest label, those that have been removed last."""
        tests: dict[str, str] = {}
        for rules in self.latest:
            tests = {**tests, **rules.tests, **tests}
        return tests

    def ended_in(self, column: str, position: int, test: Callable[[Outcome], bool]) -> Q:
        """Where `column` holds an outcome that passes `test` for that side, by the roll's rules.

        The column is a roll's, such as `dice_outcome`, or leads to one, such as `roll__outcome`.
        """
        through = column.removesuffix(column.rpartition("__")[2])
        passing: dict[str, list[Q]] = defaultdict(list)
        failing = set()
        for applies, outcomes in self._readings(through, position):
            for key, own in outcomes.items():
                if test(own):
                    passing[key].append(applies)
                else:
                    failing.add(key)
        condition = Q((f"{column}__in", [key for key in passing if key not in failing]))
        for key in sorted(failing & passing.keys()):
            condition |= Q((column, key)) & Q(*passing[key], _connector=Q.OR)
        return condition

    def _readings(self, through: str, position: int) -> Iterator[tuple[Q, dict[str, Outcome]]]:
        """Each group of rolls, with what their stored outcomes are to that side."""
        is_free = Q((f"{through}system", FREE_DICE.key))
        if position == ACTING:
            yield is_free, own_outcomes(FREE_DICE, position)
        for version in self.versions:
            rules = self.viewer.campaign.rules.at_version(version)
            applies = ~is_free & Q((f"{through}rules_version", version))
            if position == ACTING or not rules.tests:
                yield applies, own_outcomes(rules, position)
                continue
            for key in rules.tests:
                is_of_it = Q((f"{through}options__{TEST}", key))
                yield applies & is_of_it, own_outcomes(rules, position, key)
