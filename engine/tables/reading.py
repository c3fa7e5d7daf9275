"""From the text that someone pasted to a table, with what they should know of how it was read."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from engine.tables import dice
from engine.tables.columns import lines_of
from engine.tables.entries import IF_TEXT, Entries, die_in, entries_of, has_die_for, title_in
from engine.tables.limits import MAX_LENGTH, MAX_ROW_LENGTH, MAX_ROWS
from engine.tables.rows import Row, Span, Table, TableError
from engine.tables.spans import span_in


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
    if not table.numbered:
        yield from _doubts_of_a_list(entries)
    if entries.is_in_doubt and all(row.span.low == row.span.high for row in table.rows):
        yield f"Each line starts with its row’s number. {IF_TEXT}"
    totals = dice.die_named(table.die).totals
    if beyond := sum(r.span.end < totals[0] or r.span.start > totals[-1] for r in table.rows):
        rows = "One row takes" if beyond == 1 else f"{beyond:,} rows take"
        yield f"{rows} a modifier to reach, as {table.die} rolls {Span(totals[0], totals[-1])}."


def _doubts_of_a_list(entries: Entries) -> Iterator[str]:
    first, *others = (row.line for row in entries.rows)
    if len(others) > 1 and not entries.headings and not entries.rows[0].has_bullet:
        start, end = others[0].number, others[-1].number
        stands_apart = start > first.number + 1 and end - start == len(others) - 1
        if first.cells[1:]:
            yield f"Line {first.number} is a row. If it names the columns, take it out."
        elif stands_apart or has_die_for(first, len(others)):
            yield f"Line {first.number} is a row. If it is a title, start it with “# ”."
    for before, row in pairwise(entries.rows):
        is_further_in = row.line.is_indented and not before.line.is_indented
        if before.has_bullet and (is_further_in or not row.has_bullet):
            yield f"Line {row.line.number} is a row. If it is part of the one above, join them."
            break
    ends = [span_in(row.text.rpartition(" ")[2]) for row in entries.rows]
    if all(ends) and any(span and span.low != span.high for span in ends):
        yield "Each row is as likely as any other. To give it a range, put that at its start."
