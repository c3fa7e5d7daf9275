"""The die that a table is rolled with, and whether its rows fit that die."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine import notation
from engine.tables.rows import Row, Span, TableError

USUAL_FACES = (4, 6, 8, 10, 12, 20, 100)
D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
NEARLY_100 = range(90, 100)  # Ranges that end here have lost a last row, such as `00`.
MOST_TOTALS = 9_999  # A row's numbers have up to four digits.
MOST_NAMED = 5


class Die(NamedTuple):
    name: str
    totals: Sequence[int]  # All that it can roll, from the lowest.
    is_even: bool  # Whether each is as likely as any other.


_SIXTY_SIXES = {"1d66": Die("d66", D66, True), "1d(66)": Die("d(66)", range(1, 67), True)}


def die_named(text: str) -> Die:
    """One die, a sum such as `2d6` or `d8 + d12`, or `d66`."""
    try:
        expression = notation.parse(text.strip())
    except notation.NotationError:
        expression = None
    if not expression or expression != notation.Expression(expression.parts):
        raise _no_die(text)
    if die := _SIXTY_SIXES.get(str(expression)):
        return die
    ends, count = [], 0
    for part in expression.parts:
        if isinstance(part, int):
            ends.append([part, part])
        elif isinstance(part, notation.Pool):
            ends.append(sorted([part.sign * part.keep, part.sign * part.keep * part.faces]))
            count += part.count
        else:
            raise _no_die(text)
    lowest, highest = map(sum, zip(*ends, strict=True))
    if max(-lowest, highest) > MOST_TOTALS:
        raise TableError(f"A table’s die rolls at most {MOST_TOTALS:,}.", "die")
    name = str(expression)
    name = name[1:] if name.startswith("1d") and count == 1 else name
    return Die(name, range(lowest, highest + 1), is_even=count == 1)


def die_for_list(count: int) -> Die:
    """In brackets, as 66 rows need a die of 66 faces."""
    return die_named(f"d({count})")


def die_following(spans: Sequence[Span]) -> Die | None:
    """The only die that these spans, in order, are likely to be for."""
    lowest, last = spans[0].low, spans[-1]
    if lowest is None or last.low is None:
        return None
    if lowest == D66[0] and (last.high == D66[-1] or (last.high is None and last.low in D66[-6:])):
        return die_named("d66")
    if lowest == 1 and last.high in NEARLY_100 and len(spans) < last.end:
        return die_named("d100")
    if lowest == 1 and last.high is not None:
        return die_for_list(last.high) if last.high <= notation.MAX_FACES else None
    if lowest == 0 and last.high in (9, 99, 999):
        return die_named(f"d{last.end + 1} - 1")
    if not 1 <= lowest <= 10:
        return None
    tops = {lowest * faces: faces for faces in USUAL_FACES}
    if last.high is not None:
        top = last.high
    elif last.low - 1 in tops:  # `21+` may be for a d20 with a modifier, or for a larger die.
        return None
    else:
        top = min((top for top in tops if last.low <= top <= 2 * last.low), default=0)
    return die_named(f"{lowest}d{tops[top]}") if top in tops else None


def spans_for_list(count: int, die: Die) -> list[Span]:
    """One total for each row, or the same number of them where all are as likely."""
    share, left_over = divmod(len(die.totals), count)
    if left_over or (share > 1 and not die.is_even):
        raise TableError(
            f"{die.name} has {len(die.totals):,} results, but the list has {count:,} rows. "
            "Give the rows their numbers, or let the die follow from them.",
            "die",
        )
    return [Span(die.totals[at * share], die.totals[(at + 1) * share - 1]) for at in range(count)]


def check_overlaps(rows: Sequence[Row]) -> None:
    """The rows are in order."""
    for before, row in pairwise(rows):
        if row.span.start <= before.span.end:
            high = before.span.high if before.span.end < row.span.end else row.span.high
            first, second = sorted([before.line, row.line])
            raise TableError(
                f"Lines {first} and {second} overlap: both have {Span(row.span.low, high)}."
            )


def check_gaps(rows: Sequence[Row], die: Die | None) -> None:
    """Between the rows, and as far beyond them as the die rolls."""
    spans = [row.span for row in rows]
    if die:
        spans = [Span(None, die.totals[0] - 1), *spans, Span(die.totals[-1] + 1, None)]
    missing = [
        total
        for before, after in pairwise(spans)
        if before.high is not None and after.low is not None
        for total in range(before.high + 1, after.low)
        if not die or total in die.totals or not die.totals[0] < total < die.totals[-1]
    ]
    if missing:
        rolled_with = f" on {die.name}" if die else ""
        raise TableError(f"There is a gap: no row has {_in_runs(missing)}{rolled_with}.")


def _in_runs(totals: Sequence[int]) -> str:
    groups = groupby(enumerate(totals), lambda placed: placed[1] - placed[0])
    runs = [[total for _, total in run] for _, run in groups]
    named = ", ".join(str(Span(run[0], run[-1])) for run in runs[:MOST_NAMED])
    return named + (" and others" if runs[MOST_NAMED:] else "")


def _no_die(text: str) -> TableError:
    return TableError(f"“{text[:20]}” is not a table’s die. Try d20, 2d6, d100 or d66.", "die")
