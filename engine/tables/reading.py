"""From the text that someone pasted to a table, with what they should know of how it was read."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.tables import dice
from engine.tables.columns import lines_of
from engine.tables.entries import IF_TEXT, Entries, die_in, entries_of, title_in
from engine.tables.limits import MAX_LENGTH, MAX_ROW_LENGTH, MAX_ROWS
from engine.tables.rows import Row, Span, Table, TableError


@dataclass(frozen=True)
class Reading:
    table: Table
    title: str  # From a heading, if there was one.
    remarks: tuple[str, ...]


def read(text: str, die: str = "", *, name: str = "") -> Reading:
    """Without a `die`, a heading's is taken, or else the one that follows from the rows.

    A list's first line is a heading if it is the table's `name`.
    """
    if len(text) > MAX_LENGTH:
        raise TableError(f"At most {MAX_LENGTH:,} characters; this has {len(text):,}.")
    entries = entries_of(lines_of(text), name)
    _check_rows(entries)
    dice_named = filter(None, [die.strip(), *map(die_in, reversed(entries.headings))])
    given = next(map(dice.die_named, dice_named), None)
    try:
        table = _numbered(entries, given) if entries.numbered else _listed(entries, given)
    except TableError as error:
        if entries.is_in_doubt:
            raise TableError(f"{error} {IF_TEXT}", error.part) from None
        raise
    title = next(filter(None, map(title_in, entries.headings)), "")
    return Reading(table, title, tuple(_remarks(entries, table)))


def _check_rows(entries: Entries) -> None:
    if not entries.rows:
        raise TableError("There are no rows. Put each on a line of its own.")
    if len(entries.rows) > MAX_ROWS:
        raise TableError(f"A table has at most {MAX_ROWS:,} rows; this has {len(entries.rows):,}.")
    for row in entries.rows:
        where = f"Line {row.line.number}"
        if not row.text:
            raise TableError(f"{where} has “{row.whole or row.line.text}”, and no text after it.")
        if len(row.text) > MAX_ROW_LENGTH:
            raise TableError(f"{where} is too long: a row has {MAX_ROW_LENGTH:,} characters.")
        if row.span and row.span.start > row.span.end:
            problem = f"{where} runs backward, from {row.span.low} down to {row.span.high}."
            raise TableError(f"{problem} {IF_TEXT}" if entries.is_in_doubt else problem)


def _listed(entries: Entries, given: dice.Die | None) -> Table:
    die = given or dice.die_for_list(len(entries.rows))
    placed = zip(dice.spans_for_list(len(entries.rows), die), entries.rows, strict=True)
    rows = (Row(span, entry.text, entry.line.number) for span, entry in placed)
    return Table(die.name, tuple(rows), numbered=False)


def _numbered(entries: Entries, given: dice.Die | None) -> Table:
    rows = [Row(row.span, row.text, row.line.number) for row in entries.rows if row.span]
    rows.sort(key=lambda row: (row.span.start, row.span.end))
    dice.check_overlaps(rows)
    die = given or dice.die_following([row.span for row in rows])
    dice.check_gaps(rows, die)
    if not die:
        first, last = rows[0].span, rows[-1].span
        if first.low and last.high and 1 < first.low <= last.high <= MAX_ROWS:
            raise TableError(
                f"There is a gap: no row has {Span(1, first.low - 1)}. Add one, or give the die "
                f"that rolls {Span(first.low, last.high)}."
            )
        raise TableError(f"No one die fits rows from {first} to {last}, so give the die.", "die")
    return Table(die.name, tuple(rows))


def _remarks(entries: Entries, table: Table) -> Iterator[str]:
    for heading in entries.headings:
        yield f"Line {heading.number} (“{heading.text[:40]}”) is a heading, and not a row."
    first, *others = (row.line.number for row in entries.rows)
    stands_apart = others and others[0] > first + 1 and others[-1] - others[0] == len(others) - 1
    if not table.numbered and not entries.headings and len(others) > 1 and stands_apart:
        yield f"Line {first} is a row. If it is a title, start it with “# ”."
    if entries.is_in_doubt and all(row.span.low == row.span.high for row in table.rows):
        yield f"Each line starts with its row’s number. {IF_TEXT}"
    totals = dice.die_named(table.die).totals
    if beyond := sum(r.span.end < totals[0] or r.span.start > totals[-1] for r in table.rows):
        rows = "One row takes" if beyond == 1 else f"{beyond:,} rows take"
        yield f"{rows} a modifier to reach, as {table.die} rolls {Span(totals[0], totals[-1])}."
