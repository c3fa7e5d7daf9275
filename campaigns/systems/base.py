"""What free dice and every rule system share. `system.System` adds sheets and tests to it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Self

from django.core.exceptions import ValidationError

from campaigns.systems.values import (
    Chart,
    Die,
    LuckUse,
    Outcome,
    Resolution,
    Setup,
    Term,
    Throw,
    plain_die,
)
from engine.dice import numbers_on

MOST_DICE = 500  # On one side, however they explode.
TOO_MANY_DICE = f"A side throws at most {MOST_DICE} dice."


class Rules(ABC):
    """What it takes to draw dice and to read a stored roll."""

    key: str
    # When the same dice would give another result, raise it and keep the old rules below.
    version = 1
    earlier_versions: Sequence[Self] = ()
    outcomes: Mapping[str, Outcome] = {}  # Best first.
    # Labels by key, where there are kinds of test with picks of their own. See `for_test`.
    tests: Mapping[str, str] = {}
    hides_gm_modifiers = False  # Whether they count among the GM's numbers.
    shared_luck_uses: Sequence[str] = ()  # Those that count in every record of the same dice.
    rerolling_luck_uses: Sequence[str] = ()  # Those of them that bought the dice.
    failures_have_amounts = False
    luck_name = "Luck"  # What the game calls its points.
    difficulty_name = ""  # What goes before `describe`, unless that says what it is by itself.
    working_shows_dice = False  # Whether it tells every die, so that a line of text needs no more.
    numbers_are_fields = True  # In JSON, whether each of a side's numbers stands on the side too.
    hidden_dice: Sequence[int] = ()  # The faces drawn for a hidden side, if they never vary.
    odds_are_quick = False  # Whether every test has odds, at next to no cost.

    @abstractmethod
    def faces(self, setup: Setup) -> Sequence[int]:
        """The number of faces on each die that every side starts with. See also `more_dice`."""

    @abstractmethod
    def resolve(self, setup: Setup, chart: Chart, sides: Sequence[Throw]) -> Resolution:
        """Read one side, or two when opposed. Impossible dice raise `ValueError`."""

    @abstractmethod
    def working(self, setup: Setup, side: Throw, numbers: Mapping[str, int | None]) -> str:
        """A side's sum on one line. Empty `numbers` mean that they are hidden, or not yet known."""

    def describe(self, setup: Setup) -> str:
        """What the test is rolled against, such as `Hard`."""
        return ""

    def show(self, setup: Setup, dice: Sequence[int]) -> tuple[Die, ...]:
        return tuple(map(plain_die, self.faces(setup), map(str, dice)))

    def totals(self, setup: Setup, side: Throw) -> Sequence[int]:
        """For a side that threw the same dice several times over, the total of each throw."""
        return ()

    def odds_key(self, setup: Setup, sides: Sequence[Throw]) -> str:
        """A short text that is equal for tests with equal odds, so that SQL can group by it."""
        return ""

    def possible_outcomes(self, key: str) -> list[str]:
        """The outcomes that a test with this `odds_key` has, best first."""
        return list(self.outcomes)

    def stated_options(self, setup: Setup) -> dict[str, str]:
        """A test's options as they were settled."""
        return {}

    def odds(self, key: str) -> Mapping[str, Fraction]:
        """See `System.odds`."""
        return {}

    def test_of(self, odds_key: str) -> str:
        """Which of `tests` an `odds_key` is for. The key may be from an earlier version."""
        return ""

    def opposite_outcomes(self, test: str) -> Sequence[Outcome]:
        """What the second side of such a test can be said to get, best first."""
        return list(self.outcomes.values())

    def luck_uses(self, sides: Sequence[Throw], position: int, outcome: str) -> list[LuckUse]:
        """What a Luck point could still do for the side at `position`."""
        return []

    def luck_uses_in(
        self, setup: Setup, sides: Sequence[Throw], position: int, outcome: str, *, veiled: bool
    ) -> list[LuckUse]:
        """`luck_uses` with the setup. If `veiled`, the list must not tell of the GM's numbers."""
        return self.luck_uses(sides, position, outcome)

    def spent_luck(self, side: Throw) -> dict[str, int]:
        """What the Luck spent on a side is worth with the terms that it has now."""
        return dict(side.luck)

    def ruled_amount(self, chart: Chart, sides: Sequence[Throw]) -> int | None:
        """What the chart yields when the dice gave no amount and a GM rules a success."""
        return None

    def hits(self, numbers: Mapping[str, int | None], outcome: str, position: int) -> int | None:
        """What a side adds to a long task, in a game that counts that. `outcome` may be ruled."""
        return None

    def speed(self, outcome: str, numbers: Mapping[str, int | None]) -> int:
        """What a lone side's result is worth as initiative: its total, its Hits, or its grade."""
        for name in "total", "hits":
            if (value := numbers.get(name)) is not None:
                return value
        return len(self.outcomes) - list(self.outcomes).index(outcome)

    def amount_scores(self, setup: Setup, sides: Sequence[Throw], position: int) -> dict[str, int]:
        """What an amount's formula can read of a side's result, by `System.amount_names`."""
        return {}

    def is_best(self, setup: Setup, sides: Sequence[Throw], outcome: str) -> bool:
        """Whether the first side has earned an amount's formula for the best outcome."""
        return outcome == next(iter(self.outcomes))

    def story(self, chart: Chart, outcome: str) -> str:
        """What an outcome means: the chart's text for it, or else the general one."""
        texts = map(chart.get("texts", {}).get, self.chart_keys(outcome))
        return next(filter(None, texts), self.outcomes[outcome].text)

    def chart_keys(self, outcome: str) -> Sequence[str]:
        """The lines of a chart that speak for an outcome, the closest first."""
        return (outcome,)

    def text_of(self, setup: Setup) -> str:
        """The result of a roll that has words for one, and no outcome."""
        return ""

    def more_dice(self, setup: Setup, side: Throw) -> Sequence[int]:
        """The faces of the dice that a side throws next, given its terms and its dice so far.

        It is asked until it answers with none, and must always give the same side the same answer.
        """
        return ()

    def dice_tell(self, setup: Setup, side: Throw) -> bool:
        """Whether a side's dice give the setup or a GM's modifier away, and hide when those do."""
        return False

    @property
    def dice_vary(self) -> bool:
        return type(self).more_dice is not Rules.more_dice

    def draw(self, setup: Setup) -> list[int]:
        return _drawn(self.faces(setup))

    def draw_side(self, setup: Setup, terms: Sequence[Term]) -> list[int]:
        dice = list(self.draw(setup))
        while faces := self.more_dice(setup, Throw(terms, tuple(dice))):
            if len(dice) + len(faces) > MOST_DICE:
                raise ValidationError(TOO_MANY_DICE)
            dice += _drawn(faces)
        return dice

    def added_faces(self, setup: Setup, side: Throw) -> list[int]:
        """All that `more_dice` asked of a side, or asks of it as far as its dice go."""
        added: list[int] = []
        count = len(self.faces(setup))
        while count <= len(side.dice) and (
            faces := self.more_dice(setup, Throw(side.terms, tuple(side.dice[:count])))
        ):
            added += faces
            count += len(faces)
        return added

    def side_faces(self, setup: Setup, side: Throw) -> list[int]:
        return [*self.faces(setup), *self.added_faces(setup, side)]

    def show_side(self, setup: Setup, side: Throw) -> tuple[Die, ...]:
        """`show` for the dice that the side started with, and then the added ones."""
        added = self.added_faces(setup, side)
        count = len(side.dice) - len(added)
        return *self.show(setup, side.dice[:count]), *map(
            plain_die, added, map(str, side.dice[count:])
        )

    @property
    def kept_versions(self) -> list[Self]:
        """The `earlier_versions`, and those that they keep in turn."""
        return [each for kept in self.earlier_versions for each in (kept, *kept.kept_versions)]

    def at_version(self, version: int) -> Self:
        """The rules that a stored roll names. These stand in for a version that was not kept."""
        if version == self.version:
            return self
        for earlier in self.kept_versions:
            if earlier.version == version:
                return earlier
        return self

    @property
    def every_outcome(self) -> dict[str, Outcome]:
        """Today's, and then any that only an earlier version has."""
        outcomes = dict(self.outcomes)
        for earlier in self.kept_versions:
            outcomes = {**outcomes, **earlier.outcomes, **outcomes}
        return outcomes


def draw_die(faces: int) -> int:
    numbers = numbers_on(faces)
    return numbers[secrets.randbelow(len(numbers))]


def _drawn(faces: Sequence[int]) -> list[int]:
    return list(map(draw_die, faces))
