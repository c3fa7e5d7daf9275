from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple


class TableError(ValueError):
    """A sentence for whoever wrote the table, and which of its parts they should change."""

    def __init__(self, problem: str, part: Literal["text", "die"] = "text") -> None:
        super().__init__(problem)
        self.part = part


class Span(NamedTuple):
    """The totals that lead to a row. None leaves that end open."""

    low: int | None
    high: int | None

    @property
    def start(self) -> float:
        return -inf if self.low is None else self.low

    @property
    def end(self) -> float:
        return inf if self.high is None else self.high

    def __str__(self) -> str:
        low, high = (str(end).replace("-", "−") for end in self)
        if self.low is None:
            return f"{high} or less"
        if self.high is None:
            return f"{low}+"
        if low == high:
            return low
        return f"{low} to {high}" if self.low < 0 else f"{low}–{high}"


@dataclass(frozen=True)
class Row:
    span: Span
    text: str
    line: int = field(default=0, compare=False)  # Where it was read, from 1.


@dataclass(frozen=True)
class Table:
    die: str
    rows: tuple[Row, ...]  # From the lowest, with no gap or overlap.
    numbered: bool = True  # Whether its author gave the spans.

    def row_at(self, rolled: int, modifier: int = 0) -> Row:
        """Past either end, the last row there.

        A d66 has no 17 to 20, so from there the modifier carries on in its own direction.
        """
        total = rolled + modifier
        if modifier < 0:
            return next((r for r in reversed(self.rows) if r.span.start <= total), self.rows[0])
        return next((row for row in self.rows if row.span.end >= total), self.rows[-1])
