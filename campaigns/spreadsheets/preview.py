"""A plan as its page writes it out: each value as it is, and as it would be."""

from dataclasses import dataclass

from campaigns.sheets.pairing import Stored
from campaigns.spreadsheets.importing import SKIP, UNDECIDED, Plan, Step
from campaigns.spreadsheets.layouts import Heading, Paths


@dataclass(frozen=True)
class Change:
    new: str
    old: str | None = None  # None where nothing is replaced.


def changes(plan: Plan[Stored], step: Step[Stored]) -> list[Change]:
    """One for each of the table's headings."""
    headings, target = plan.table.headings, step.target
    if step.choice in (SKIP, UNDECIDED) or step.row.faults:
        return [Change(text) for text in written(headings, step.row.values)]
    new = written(headings, plan.importer.after(step, target))
    old = written(headings, plan.importer.before(target)) if target else new
    return [Change(now, None if was == now else was) for was, now in zip(old, new, strict=True)]


def written(headings: list[Heading], paths: Paths) -> list[str]:
    cells = (heading.write(paths.get(heading.path)) for heading in headings)
    return ["" if cell is None else str(cell) for cell in cells]
