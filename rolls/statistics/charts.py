"""Where everything in a chart goes.

Only the bars are drawn, with widths as shares of the page. The words are ordinary text, so they
wrap on any screen. Colours come from classes, and so follow the theme.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.numbers import written_percent
from rolls.statistics.contests import Rivalry
from rolls.statistics.fairness import DieReport, FaceCount
from rolls.statistics.links import Links
from rolls.statistics.outcomes import Distribution
from rolls.statistics.report import NamedTally

BASELINE, TALLEST = 150, 128
LONGEST_CAPTION = 9_999  # Larger counts would run into each other on a phone.


@dataclass(frozen=True)
class Span:
    start: float
    end: float
    css: str

    @property
    def x(self) -> str:
        return _percent(min(self.start, self.end))

    @property
    def width(self) -> str:
        return _percent(abs(self.end - self.start))


@dataclass(frozen=True)
class Bar:
    label: str
    figure: str
    url: str
    spans: Sequence[Span]
    cells: Sequence[object]  # Its line in the table.
    mark: str = ""


@dataclass(frozen=True)
class BarChart:
    title: str
    headings: Sequence[str]
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Column:
    face: FaceCount
    url: str
    caption: str
    top: int
    height: int
    band_top: int
    band_height: int


def outcome_charts(
    distributions: Sequence[Distribution], links: Links, tests: Mapping[str, str]
) -> list[BarChart]:
    """`tests` has the label of each kind of test."""
    beside_free = any(each.free for each in distributions)
    return [_outcome_chart(each, links, tests, beside_free) for each in distributions]


def _outcome_chart(
    distribution: Distribution, links: Links, tests: Mapping[str, str], beside_free: bool
) -> BarChart:
    outcomes = distribution.outcomes
    scale = 1.04 * max(max(each.count, each.expected) for each in outcomes)
    bars = [
        Bar(
            each.outcome.label,
            f"{each.count:,} · {each.expected:,.1f} expected",
            links.outcome(each.outcome, distribution, beside_free=beside_free),
            [Span(0, 1, "track"), Span(0, each.count / scale, f"tone-{each.outcome.tone}")],
            [f"{each.count:,}", f"{each.expected:,.1f}"],
            mark=_percent(each.expected / scale),
        )
        for each in outcomes
    ]
    return BarChart(_title(distribution, tests), ["Outcome", "Rolled", "Expected"], bars)


def tally_chart(
    heading: str, entries: Sequence[NamedTally], links: Links, names: Mapping[str, str]
) -> BarChart:
    """Bars leave the middle by the average rank, over a band of two standard deviations."""
    widths = (max(abs(each.tally.rank - 0.5), 2 * each.tally.rank_spread) for each in entries)
    scale = 2.08 * max([0.01, *widths])

    def bar(entry: NamedTally) -> Bar:
        tally, rank = entry.tally, written_percent(entry.tally.rank)
        reach, lead = 2 * tally.rank_spread / scale, (tally.rank - 0.5) / scale
        tone = "tone-good" if lead > 0 else "tone-awful"
        cells = [f"{tally.tests:,}", f"{tally.successes:,}", f"{tally.expected:,.1f}"]
        return Bar(
            names.get(entry.key, entry.name),
            f"{tally.successes:,} of {tally.tests:,} · rank {rank}" if tally.tests else "no tests",
            links.tests(**{heading.lower(): entry.key}),
            [Span(0.5 - reach, 0.5 + reach, "band"), Span(0.5, 0.5 + lead, tone)],
            [*cells, rank if tally.tests else ""],
            mark=_percent(0.5),
        )

    headings = [heading, "Tests", "Successes", "Expected", "Rank"]
    return BarChart(f"Luck by {heading.lower()}", headings, [*map(bar, entries)])


def rivalry_chart(rivalries: Sequence[Rivalry], links: Links, names: Mapping[str, str]) -> BarChart:
    def bar(rivalry: Rivalry) -> Bar:
        won, lost = rivalry.won / rivalry.contests, 1 - rivalry.lost / rivalry.contests
        cells = [f"{count:,}" for count in (rivalry.won, rivalry.drawn, rivalry.lost)]
        return Bar(
            " vs ".join(names.get(each.key, each.name) for each in (rivalry.first, rivalry.second)),
            " – ".join(cells),
            links.rivalry(rivalry),
            [Span(0, won, "tone-good"), Span(won, lost, "drawn"), Span(lost, 1, "tone-awful")],
            cells,
        )

    return BarChart("Head to head", ["Pair", "Won", "Drawn", "Lost"], [*map(bar, rivalries)])


def face_columns(
    die: DieReport, faces: Sequence[FaceCount], links: Links | None = None
) -> list[Column]:
    most = max((max(face.count, face.highest) for face in faces), default=1)
    scale = TALLEST / most

    def column(face: FaceCount) -> Column:
        height, low, high = (round(n * scale) for n in (face.count, face.lowest, face.highest))
        return Column(
            face,
            links.face(die, face) if links else "",
            caption=str(face.count) if most <= LONGEST_CAPTION or face.is_unusual else "",
            top=BASELINE - height,
            height=height,
            band_top=BASELINE - high,
            band_height=high - low,
        )

    return [*map(column, faces)]


def _title(distribution: Distribution, tests: Mapping[str, str]) -> str:
    if distribution.free:
        return "Free dice against a target"
    is_the_only_test = tests.keys() == {distribution.test}
    if not is_the_only_test and (test := tests.get(distribution.test, distribution.test)):
        return f"{test}: how the {'contests' if distribution.opposed else 'tests'} fell"
    if distribution.opposed:
        return "How the contests fell"
    labels = [each.outcome.label for each in distribution.outcomes]
    return " or ".join(labels) if len(labels) == 2 else "How the tests fell"


def _percent(share: float) -> str:
    return f"{share:.2%}"
