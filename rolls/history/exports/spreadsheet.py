"""XLSX and CSV with the same columns, one row for each roll."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from campaigns.spreadsheets.workbooks import CONTENT_TYPE, Cell, workbook
from rolls.access.side_view import SeenSide
from rolls.cards.dice import amount_on_a_line, on_a_line
from rolls.history.exports.streaming import Batches, Chunks, ExportedRoll, Format, with_opening
from rolls.history.exports.words import amendment_line

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel does not read the file as UTF-8.
FORMULA_STARTS = frozenset("=+-@＝＋－＠")

ROLL_COLUMNS: dict[str, Callable[[ExportedRoll], Cell]] = {
    "id": lambda entry: str(entry.roll.id),
    "time": lambda entry: entry.time.replace(microsecond=0),
    "time_zone": lambda entry: str(entry.time.tzinfo),
    "campaign": lambda entry: entry.campaign,
    "session": lambda entry: entry.session.number if entry.session else None,
    "scene": lambda entry: entry.roll.scene,
    "rolled_by": lambda entry: entry.roll.author,
    "label": lambda entry: entry.roll.label,
    "trick": lambda entry: entry.roll.trick,
    "against": lambda entry: entry.roll.against,
    "difficulty": lambda entry: entry.roll.difficulty,
    "outcome": lambda entry: entry.roll.outcome.key if entry.roll.outcome else None,
    "success": lambda entry: entry.roll.outcome.success if entry.roll.outcome else None,
    "margin": lambda entry: entry.roll.margin,
    "amount": lambda entry: entry.roll.amount,
}
SIDE_COLUMNS: dict[str, Callable[[SeenSide], Cell]] = {
    "name": lambda side: side.name,
    "tested": lambda side: side.tested,
    "dice": lambda side: ", ".join(map(str, side.dice)),
    "typed": lambda side: side.typed,
    "total": lambda side: side.numbers.get("total"),
    "target": lambda side: side.numbers.get("target"),
    "hits": lambda side: side.numbers.get("hits"),
    "working": lambda side: side.working,
}
LAST_COLUMNS: dict[str, Callable[[ExportedRoll], Cell]] = {
    "text": lambda entry: entry.roll.text,
    "audience": lambda entry: entry.roll.audience,
    "voided": lambda entry: entry.roll.voided,
    "stars": lambda entry: entry.roll.stars,
    "notes": lambda entry: "\n".join(f"{note.author}: {note.text}" for note in entry.roll.notes),
    "amendments": lambda entry: "\n".join(map(amendment_line, entry.amendments)),
    "replaces": lambda entry: str(entry.roll.replaces_id or ""),
    # New columns go last, as other people's spreadsheets count on the places of the rest.
    "test": lambda entry: entry.roll.test_key,
    "thrown": lambda entry: _thrown(entry.roll.sides[:1]),
    "opponent_thrown": lambda entry: _thrown(entry.roll.sides[1:]),
    "aimed_at": lambda entry: entry.roll.target,
    "amount_working": lambda entry: amount_on_a_line(entry.roll.worked_amount),
    "price_asked": lambda entry: entry.roll.deal.asked if entry.roll.deal else None,
    "price_agreed": lambda entry: entry.roll.deal.agreed if entry.roll.deal else None,
    "selling": lambda entry: entry.roll.deal.selling if entry.roll.deal else None,
}
HEADINGS = [*ROLL_COLUMNS, *SIDE_COLUMNS, *(f"opponent_{c}" for c in SIDE_COLUMNS), *LAST_COLUMNS]
# In characters, of the columns that need more room than their headings do.
WIDTHS = {
    **dict.fromkeys(["time", "time_zone", "rolled_by", "outcome", "name", "opponent_name"], 20),
    **dict.fromkeys(["campaign", "scene", "label", "trick", "against"], 28),
    **dict.fromkeys(["working", "opponent_working", "text", "notes", "amendments"], 50),
    **dict.fromkeys(["thrown", "opponent_thrown"], 40),
}


def _row(entry: ExportedRoll) -> list[Cell]:
    sides = [read(side) for side in entry.roll.sides for read in SIDE_COLUMNS.values()]
    return [
        *[read(entry) for read in ROLL_COLUMNS.values()],
        *sides,
        *[None] * (2 * len(SIDE_COLUMNS) - len(sides)),
        *[read(entry) for read in LAST_COLUMNS.values()],
    ]


def _thrown(sides: Sequence[SeenSide]) -> str:
    return "".join(map(on_a_line, sides))


def _inert(cell: Cell) -> Cell:
    """Only text is guarded, so that a negative number stays a number."""
    if isinstance(cell, str):
        return f"'{cell}" if cell.lstrip()[:1] in FORMULA_STARTS else cell
    if isinstance(cell, bool):
        return "true" if cell else "false"
    return f"{cell:%Y-%m-%d %H:%M:%S}" if isinstance(cell, datetime) else cell


def _lines(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    blank = (None, "")  # Half of a row, and not worth a call.
    csv.writer(text).writerows([c if c in blank else _inert(c) for c in row] for row in rows)
    return text.getvalue()


def _csv(batches: Batches) -> Chunks:
    texts = (_lines(map(_row, batch)) for batch in batches)
    return with_opening(BYTE_ORDER_MARK + _lines([HEADINGS]), texts)


def _xlsx(batches: Batches) -> Chunks:
    widths = {heading: WIDTHS.get(heading, len(heading) + 5) for heading in HEADINGS}
    return workbook("Rolls", widths, (map(_row, batch) for batch in batches))


CSV = Format("csv", "text/csv; charset=utf-8", _csv)
XLSX = Format("xlsx", CONTENT_TYPE, _xlsx)
