"""Each outcome's chance by rating, for each test of a rulebook, and where that goes in a chart."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaigns.axes import round_steps
from engine.chances import cost_of, outcome_chances
from engine.rulebooks import Outcome, Rulebook, Test
from engine.rulebooks.parts import MODIFIER, RATING

MOST_COLUMNS = 11
WITHOUT_A_SHEET = range(11)  # The ratings of a test that picks nothing.
# For all of a page's charts together, in budgets of one sum. See `engine.chances.cost_of`.
ALLOWANCE = 5
SHADES = 3  # For outcomes of one tone.

LEFT, TOP, WIDTH, HEIGHT = 34, 6, 286, 130  # Of the columns, in a picture 320 wide.


@dataclass(frozen=True)
class Series:
    outcome: Outcome
    shade: int


@dataclass(frozen=True)
class Block:
    series: Series
    chance: Fraction
    y: str
    height: str


@dataclass(frozen=True)
class Column:
    rating: int
    x: str
    middle: str
    width: str
    blocks: Sequence[Block]  # Best first, from the bottom up. Empty where there are no odds.


@dataclass(frozen=True)
class Chart:
    test: Test
    series: Sequence[Series]
    columns: Sequence[Column]

    @property
    def has_odds(self) -> bool:
        return any(column.blocks for column in self.columns)

    @property
    def unreached(self) -> list[str]:
        """The outcomes with no chance at any rating, most often from thresholds out of order."""
        seen = {block.series for column in self.columns for block in column.blocks if block.chance}
        return [each.outcome.label for each in self.series if each not in seen]

    @property
    def has_gaps(self) -> bool:
        return not all(column.blocks for column in self.columns)


def charts_of(book: Rulebook, tests: Collection[Test]) -> list[Chart]:
    """Slow work. Each test has an equal share of what those before it have left."""
    charts, left = [], float(ALLOWANCE)
    for place, test in enumerate(tests):
        share, spent = left / (len(tests) - place), 0.0
        odds: dict[int, Mapping[str, Fraction] | None] = {}
        for rating in ratings_of(book, test):
            odds[rating] = None
            if spent < share:
                inputs = inputs_at(test, rating)
                odds[rating], spent = outcome_chances(test, inputs), spent + cost_of(test, inputs)
        charts.append(_chart(book, test, odds))
        left -= spent
    return charts


def ratings_of(book: Rulebook, test: Test) -> range:
    """Those that sheets allow, in round steps."""
    ranges = [book.lists[key].numbers for key in test.picks] or [WITHOUT_A_SHEET]
    lowest, highest = sum(each[0] for each in ranges), sum(each[-1] for each in ranges)
    evenly = (range(lowest + -lowest % step, highest + 1, step) for step in round_steps())
    return next(ratings for ratings in evenly if len(ratings) <= MOST_COLUMNS)


def shares_of(test: Test, rating: int) -> list[tuple[str, int]]:
    """A rating as the traits of a sheet that make it, as nearly equal as can be."""
    keys = test.picks or (MODIFIER,)
    each, over = divmod(rating, len(keys))
    return [(key, each + (place < over)) for place, key in enumerate(keys)]


def inputs_at(test: Test, rating: int) -> dict[str, int]:
    inputs = {**test.defaults, RATING: rating}
    for key, share in shares_of(test, rating):
        inputs[key] += share
    return inputs


def _chart(book: Rulebook, test: Test, odds: Mapping[int, Mapping[str, Fraction] | None]) -> Chart:
    series, tones = [], Counter[str]()
    for outcome in map(book.outcomes.__getitem__, test.outcomes()):
        series.append(Series(outcome, tones[outcome.tone] % SHADES))
        tones[outcome.tone] += 1
    step = WIDTH / len(odds)
    columns = [
        Column(
            rating,
            x=f"{LEFT + step * (place + 0.08):.1f}",
            middle=f"{LEFT + step * (place + 0.5):.1f}",
            width=f"{step * 0.84:.1f}",
            blocks=_stacked(series, chances) if chances else [],
        )
        for place, (rating, chances) in enumerate(odds.items())
    ]
    return Chart(test, series, columns)


def _stacked(series: Sequence[Series], odds: Mapping[str, Fraction]) -> list[Block]:
    blocks, top = [], float(TOP + HEIGHT)
    for each in series:
        chance = odds[each.outcome.key]
        top -= (height := HEIGHT * float(chance))
        blocks.append(Block(each, chance, f"{top:.2f}", f"{height:.2f}"))
    return blocks
