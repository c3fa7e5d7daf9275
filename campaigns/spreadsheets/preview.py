"""A plan as its page writes it out: each value as it is, and as it would be."""

from typing import NamedTuple

from campaigns.actions.checks import clean_name
from campaigns.sheets.pairing import Stored
from campaigns.spreadsheets.importing import SKIP, UNDECIDED, Importer, Step
from campaigns.spreadsheets.layouts import Heading, Paths


class Change(NamedTuple):
    new: str
    old: str | None = None  # None where nothing is replaced.


def name_change(step: Step[Stored]) -> Change:
    name = str(step.row.values.get("name") or "")
    if _is_to_be_saved(step):
        with step.row.noting_faults():
            new, target = clean_name(name), step.target
            return Change(new, target.name if target and target.name != new else None)
    return Change(name)


def changes(
    importer: Importer[Stored], step: Step[Stored], headings: list[Heading]
) -> list[Change]:
    """One for each heading."""
    if _is_to_be_saved(step):
        with step.row.noting_faults():
            target = step.target
            new = written(headings, importer.paths(importer.edited(step, target)))
            old = written(headings, importer.paths(target)) if target else new
            pairs = zip(old, new, strict=True)
            return [Change(now, None if was == now else was) for was, now in pairs]
    return [Change(text) for text in written(headings, step.row.values)]


def written(headings: list[Heading], paths: Paths) -> list[str]:
    cells = (heading.write(paths.get(heading.path)) for heading in headings)
    return ["" if cell is None else str(cell) for cell in cells]


def _is_to_be_saved(step: Step[Stored]) -> bool:
    return step.choice not in (SKIP, UNDECIDED) and not step.row.faults
