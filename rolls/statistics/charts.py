"""Where everything in a chart goes.

Widths are shares of the page and heights are pixels, so a chart fits any screen while its text
keeps its size. Colours come from classes, and so follow the theme.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rolls.statistics.contests import Rivalry
from rolls.statistics.fairness import FaceCount
from rolls.statistics.links import Links
from rolls.statistics.outcomes import Distribution
from rolls.statistics.tallies import NamedTally

ROW_HEIGHT = 46
BASELINE, TALLEST = 150, 128
MOST_LABELS = 12  # More counts than this would run into each other on a phone.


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

    @property
    def height(self) -> int:
        return len(self.bars) * ROW_HEIGHT

    @property
    def rows(self) -> list[tuple[int, Bar]]:
        return [(index * ROW_HEIGHT, bar) for index, bar in enumerate(self.bars)]


@dataclass(frozen=True)
class Column:
    label: str
    caption: str
    middle: str
    bar: Span
    top: int
    height: int
    band: Span
    band_top: int
    band_height: int


def outcome_chart(distribution: Distribution, links: Links) -> BarChart:
    outcomes = distribution.outcomes
    scale = 1.04 * max(max(each.count, each.expected) for each in outcomes)
    bars = [
        Bar(
            each.outcome.label,
            f"{each.count:,} · {each.expected:,.1f} expected",
            links.outcome(each.outcome, opposed=distribution.opposed),
            [Span(0, 1, "track"), Span(0, each.count / scale, f"tone-{each.outcome.tone}")],
            [f"{each.count:,}", f"{each.expected:,.1f}"],
            mark=_percent(each.expected / scale),
        )
        for each in outcomes
    ]
    return BarChart(_title(distribution), ["Outcome", "Rolled", "Expected"], bars)


def tally_chart(
    title: str, heading: str, entries: Sequence[NamedTally], url: Callable[[str], str]
) -> BarChart:
    """Bars leave the middle by the surplus of successes, over a band of two standard deviations."""
    widths = (max(abs(each.tally.surplus), 2 * each.tally.spread) for each in entries)
    scale = 2.08 * max([1, *widths])

    def bar(entry: NamedTally) -> Bar:
        tally = entry.tally
        reach, surplus = 2 * tally.spread / scale, _with_sign(tally.surplus)
        tone = "tone-good" if tally.surplus > 0 else "tone-awful"
        return Bar(
            entry.name,
            f"{tally.successes:,} of {tally.tests:,} · {surplus}" if tally.tests else "no tests",
            url(entry.key),
            [Span(0.5 - reach, 0.5 + reach, "band"), Span(0.5, 0.5 + tally.surplus / scale, tone)],
            [f"{tally.tests:,}", f"{tally.successes:,}", f"{tally.expected:,.1f}"],
            mark=_percent(0.5),
        )

    return BarChart(title, [heading, "Tests", "Successes", "Expected"], [*map(bar, entries)])


def rivalry_chart(rivalries: Sequence[Rivalry], links: Links) -> BarChart:
    def bar(rivalry: Rivalry) -> Bar:
        won, lost = rivalry.won / rivalry.contests, 1 - rivalry.lost / rivalry.contests
        cells = [f"{count:,}" for count in (rivalry.won, rivalry.drawn, rivalry.lost)]
        return Bar(
            f"{rivalry.first.name} vs {rivalry.second.name}",
            " – ".join(cells),
            links.rivalry(rivalry),
            [Span(0, won, "tone-good"), Span(won, lost, "drawn"), Span(lost, 1, "tone-awful")],
            cells,
        )

    return BarChart("Head to head", ["Pair", "Won", "Drawn", "Lost"], [*map(bar, rivalries)])


def face_columns(faces: Sequence[FaceCount]) -> list[Column]:
    scale = TALLEST / max(max(face.count, face.highest) for face in faces)
    step = 1 / len(faces)

    def column(index: int, face: FaceCount) -> Column:
        height, low, high = (round(n * scale) for n in (face.count, face.lowest, face.highest))
        middle = (index + 0.5) * step
        tone = "tone-awful" if face.is_unusual else "face"
        is_crowded = len(faces) > MOST_LABELS or face.highest >= 10_000
        return Column(
            label=str(face.last) if len(faces) <= MOST_LABELS or index % 2 else "",
            caption="" if is_crowded and not face.is_unusual else str(face.count),
            middle=_percent(middle),
            bar=Span(middle - 0.24 * step, middle + 0.24 * step, tone),
            top=BASELINE - height,
            height=height,
            band=Span(middle - 0.46 * step, middle + 0.46 * step, "band"),
            band_top=BASELINE - high,
            band_height=high - low,
        )

    return [column(index, face) for index, face in enumerate(faces)]


def _title(distribution: Distribution) -> str:
    if distribution.opposed:
        return "Opposed rolls, for the acting side"
    labels = [each.outcome.label for each in distribution.outcomes]
    return " or ".join(labels) if len(labels) == 2 else "How the tests fell"


def _percent(share: float) -> str:
    return f"{share:.2%}"


def _with_sign(value: float) -> str:
    return f"{value:+z,.1f}".replace("-", "−")
