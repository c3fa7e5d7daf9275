"""The rules that read a campaign's rolls: each version of its game, and those of free dice."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from uuid import UUID

from django.db.models import Q

from campaigns import limits
from campaigns.models import Campaign, Member
from campaigns.systems import GAMELESS, Rules
from campaigns.systems.free_dice import FREE_DICE
from campaigns.systems.picks import TEST
from campaigns.systems.values import Outcome
from rolls.access.rolls import visible_rolls
from rolls.access.visibility import Level
from rolls.statistics.viewpoints import ACTING, Grading, own_outcomes

MOST_NAMED = 30  # The versions whose labels a page looks up, as each may have to be read.


def rules_today(campaign: Campaign, system: str) -> Rules:
    return GAMELESS.get(system) or campaign.rules


def rules_in(campaign: Campaign, system: str, version: int) -> Rules:
    """`Roll.rules`, for a query that gives only a roll's columns."""
    return rules_today(campaign, system).at_version(version)


def grading_in(campaign: Campaign, system: str, version: int) -> Grading:
    """A rulebook's are kept, as one page may need more versions than a worker holds whole."""
    if system in GAMELESS or not campaign.rulebook_id:
        return Grading.of(rules_in(campaign, system, version))
    kept = _kept(campaign.id, version)
    if kept.grading is None:
        kept.grading = Grading.of(rules_in(campaign, system, version)).without_texts()
    return kept.grading


class _Kept:
    grading: Grading | None = None


@lru_cache(maxsize=2 * limits.RULEBOOK_VERSIONS)
def _kept(campaign_id: UUID, version: int) -> _Kept:
    return _Kept()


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
            tests = visible_rolls(self.viewer, Level.OUTCOME).exclude(system__in=GAMELESS)
            for voided in (False, True):  # Each has an index of its own.
                rolls = tests.filter(voided=voided).order_by()
                numbers.update(rolls.values_list("rules_version", flat=True).distinct())
        return sorted(numbers, reverse=True)

    @cached_property
    def latest(self) -> list[Grading]:
        return [*map(self._grading, self.versions[:MOST_NAMED])]

    @cached_property
    def outcomes(self) -> dict[str, list[Outcome]]:
        """Each of the game's outcomes, as its versions have it."""
        outcomes = {key: [each] for key, each in self.viewer.campaign.rules.every_outcome.items()}
        for grading in self.latest:
            for key, outcome in grading.outcomes.items():
                outcomes.setdefault(key, []).append(outcome)
        return outcomes

    @cached_property
    def tests(self) -> dict[str, str]:
        """Each test under its latest label, those that have been removed last."""
        tests: dict[str, str] = {}
        for grading in self.latest:
            tests = {**tests, **grading.tests, **tests}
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

    def _grading(self, version: int) -> Grading:
        campaign = self.viewer.campaign
        return grading_in(campaign, campaign.system, version)

    def _readings(self, through: str, position: int) -> Iterator[tuple[Q, Mapping[str, Outcome]]]:
        """Each group of rolls, with what their stored outcomes are to that side."""
        is_free = Q((f"{through}system", FREE_DICE.key))
        if position == ACTING:
            yield is_free, FREE_DICE.outcomes
        for version in self.versions:
            grading = self._grading(version)
            applies = ~is_free & Q((f"{through}rules_version", version))
            if position == ACTING or not grading.tests:
                yield applies, own_outcomes(grading, position)
                continue
            for key in grading.tests:
                is_of_it = Q((f"{through}options__{TEST}", key))
                yield applies & is_of_it, own_outcomes(grading, position, key)
