"""The GM's grid: each character's chance at each rung of the system's ladder."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from campaigns.systems import System
from campaigns.systems.values import MODIFIER, Rung, Term, Throw
from rolls.models import Roll
from rolls.pipeline.dice_checks import refusing_the_impossible

MOST_WORK = 3  # In the budgets of single tests. The odds that go past it are the last.


@dataclass
class Allowance:
    """Bounds the work on all the odds of one answer. Equal odds are paid for once."""

    costs: dict[str, float] = field(default_factory=dict)

    def covers(self, rules: System, odds_key: str) -> bool:
        if odds_key not in self.costs and sum(self.costs.values()) < MOST_WORK:
            self.costs[odds_key] = rules.odds_cost(odds_key)
        return odds_key in self.costs


@dataclass(frozen=True)
class OddsRow:
    """A chance of None is one that was not worked out."""

    name: str
    dice: str
    as_set: Fraction | None
    ladder: Sequence[Fraction | None]


class Grid:
    def __init__(self, rolls: Sequence[Roll]) -> None:
        self._rolls, self._rules, self._allowance = rolls, rolls[0].test_rules, Allowance()
        self.ladder = self._rules.ladder
        self.brought = [each for roll in rolls for each in roll.side_list[0].brought]
        with refusing_the_impossible():
            self._dice = [
                self._rules.dice_hint(r.setup, Throw(r.side_list[0].terms)) for r in rolls
            ]

    @cached_property
    def rows(self) -> list[OddsRow]:
        """Worked out when they are shown, outside any lock. The test as it is set comes first."""
        as_set = [self._chance(roll) for roll in self._rolls]
        return [
            OddsRow(roll.side_list[0].name, dice, chance, self._ladder_of(roll))
            for roll, dice, chance in zip(self._rolls, self._dice, as_set, strict=True)
        ]

    @property
    def ladder_name(self) -> str:
        """What its rungs are steps of, where their labels may be bare numbers."""
        if not (self._rules.tests and self.ladder):
            return ""
        picks = self._rules.test_picks(self._rolls[0].campaign.traits)
        return next((p.label for p in picks if p.key in self.ladder[0].options), "a modifier")

    @property
    def has_gaps(self) -> bool:
        return any(None in (row.as_set, *row.ladder) for row in self.rows)

    def _ladder_of(self, roll: Roll) -> list[Fraction | None]:
        return [self._chance(roll, rung) for rung in self.ladder]

    def _chance(self, roll: Roll, rung: Rung | None = None) -> Fraction | None:
        rules, setup, terms = self._rules, roll.setup, roll.side_list[0].terms
        if rung:
            terms = [*terms, Term(label="", value=rung.modifier, kind=MODIFIER)]
            setup = rules.at_rung(setup, rung)
        key = rules.odds_key(setup, [Throw(terms)])
        has_odds = self._allowance.covers(rules, key) and rules.odds(key)
        return rules.chance_of_success(key) if has_odds else None
