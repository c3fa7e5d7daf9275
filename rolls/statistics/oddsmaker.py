"""The odds that stored rolls had. They can be slow, so one request works out only so many."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from time import thread_time
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from accounts.turns import slow_work
from campaigns.models import Campaign
from campaigns.systems import Rules
from campaigns.systems.free_dice import FREE_DICE
from rolls.models import Side
from rolls.statistics.editions import grading_in, rules_in, rules_today
from rolls.statistics.viewpoints import Grading, Prospects, prospects_from, prospects_of

# In seconds of the processor: before a request makes way for others, and before it gives up.
QUICK_WORK, MOST_WORK = 0.05, 3.0

Odds = Mapping[str, Fraction]


class OddsKey(NamedTuple):
    """The columns of a roll that its odds follow from."""

    system: str
    rules_version: int
    odds_key: str

    @classmethod
    def columns(cls, through: str = "") -> list[str]:
        return [through + name for name in cls._fields]


class Oddsmaker:
    """For one request, so that all its figures rest on the same tests."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._spent = 0.0
        self._systems: dict[str, Rules] = {}
        self._versions: dict[tuple[str, int], Rules] = {}
        self._odds: dict[OddsKey, Odds | None] = {}
        self._prospects: dict[tuple[OddsKey, int], Prospects] = {}

    def grading(self, key: OddsKey) -> Grading:
        return grading_in(self.campaign, key.system, key.rules_version)

    def test_of(self, key: OddsKey) -> str:
        return self._today(key).test_of(key.odds_key)

    def work_out(self, keys: Iterable[OddsKey]) -> None:
        """Before asking about them. Give those that matter most first, as time may run out."""
        for key in keys:
            if not (self._today(key).odds_are_quick or key in self._odds):
                self._odds[key] = _kept(self.campaign.id, key).odds
        new = [key for key, odds in reversed(self._odds.items()) if odds is None]
        self._work_until(QUICK_WORK, new)
        if new and self._spent <= MOST_WORK:
            with slow_work():
                self._work_until(MOST_WORK, new)

    def odds(self, key: OddsKey) -> Odds:
        """Empty for a test that has none, and for one that `is_put_off`."""
        if self._today(key).odds_are_quick:
            return self._rules(key).odds(key.odds_key)
        return self._odds[key] or {}

    def is_put_off(self, key: OddsKey) -> bool:
        """Whether it is left for a later request, which starts where this one stopped."""
        return key in self._odds and self._odds[key] is None

    def prospects(self, key: OddsKey, position: int) -> Prospects | None:
        if self._today(key).odds_are_quick:
            return prospects_of(self._rules(key), key.odds_key, position)
        if (key, position) not in self._prospects and (odds := self.odds(key)):
            grading, test = self.grading(key), self.test_of(key)
            self._prospects[key, position] = prospects_from(grading, test, odds, position)
        return self._prospects.get((key, position))

    def had_odds(self, sides: QuerySet[Side]) -> Q:
        """Leaves out those of `sides` that the figures do, for want of odds."""
        if self.campaign.rules.odds_are_quick:
            sides = sides.filter(kind=FREE_DICE.key)
        counts = sides.values_list(*OddsKey.columns("roll__")).annotate(count=Count("*"))
        keys = [OddsKey(*row[:-1]) for row in counts.order_by("-count")]
        self.work_out(keys)
        lacking: dict[tuple[str, int], list[str]] = {}
        for key in (key for key in keys if not self.odds(key)):
            lacking.setdefault(key[:2], []).append(key.odds_key)
        return Q(
            *(
                ~Q(roll__system=system, roll__rules_version=version, roll__odds_key__in=texts)
                for (system, version), texts in lacking.items()
            )
        )

    def _today(self, key: OddsKey) -> Rules:
        if key.system not in self._systems:
            self._systems[key.system] = rules_today(self.campaign, key.system)
        return self._systems[key.system]

    def _rules(self, key: OddsKey) -> Rules:
        """Only for working odds out, as a version of a rulebook may have to be read again."""
        if key[:2] not in self._versions:
            self._versions[key[:2]] = rules_in(self.campaign, key.system, key.rules_version)
        return self._versions[key[:2]]

    def _work_until(self, limit: float, stack: list[OddsKey]) -> None:
        while stack and self._spent <= limit:
            key, started = stack.pop(), thread_time()
            odds = self._rules(key).odds(key.odds_key)
            self.grading(key)  # Kept now, while this version has just been read.
            self._odds[key] = _kept(self.campaign.id, key).odds = odds
            self._spent += thread_time() - started


class _Kept:
    odds: Odds | None = None


@lru_cache(maxsize=16_384)
def _kept(campaign_id: UUID, key: OddsKey) -> _Kept:
    """A place for these odds. It holds no rules, so that it keeps no rulebook in memory."""
    return _Kept()
