"""What importing a file would do, row by row, and doing it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic
from uuid import UUID

from django.core.exceptions import ValidationError

from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Member
from campaigns.sheets.pairing import Match, Stored, identities, name_key
from campaigns.spreadsheets.grids import Grid
from campaigns.spreadsheets.layouts import Layout, Paths
from campaigns.spreadsheets.new_columns import NewColumn
from campaigns.spreadsheets.tables import Row, Table

# What can be chosen for a row, besides the id of what it updates.
ADD, SKIP, UNDECIDED = "add", "skip", ""


@dataclass
class Step(Generic[Stored]):
    row: Row
    match: Match[Stored]
    choice: str

    @property
    def target(self) -> Stored | None:
        if self.choice in (ADD, SKIP, UNDECIDED):
            return None
        chosen = UUID(self.choice)
        for namesake in self.match.namesakes:
            if namesake.id == chosen:
                return namesake
        raise ValidationError("What this was to update has gone, or has another name now.")


class Importer(ABC, Generic[Stored]):
    """One member's import of one kind of thing."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    @property
    @abstractmethod
    def noun(self) -> str: ...

    @property
    def adds_columns(self) -> bool:
        """Whether an unknown column can become a skill or a counter."""
        return False

    @abstractmethod
    def titles(self) -> dict[Stored, str]:
        """All that the viewer may update, as the site's lists call each."""

    @abstractmethod
    def matches(self, rows: Sequence[Paths]) -> list[Match[Stored]]: ...

    @abstractmethod
    def name(self, stored: Stored) -> str:
        """As it is told from its namesakes."""

    @abstractmethod
    def before(self, stored: Stored) -> Paths: ...

    @abstractmethod
    def after(self, step: Step[Stored], target: Stored | None) -> Paths:
        """What the row would make of the target, or of nothing. Raises if that is not valid."""

    @abstractmethod
    def save(self, steps: Sequence[Step[Stored]], targets: Sequence[UUID | None]) -> None: ...

    def adding(self, step: Step[Stored]) -> str:
        """The choice to add this row, in words."""
        return "Add as new"

    def remark(self, step: Step[Stored]) -> str:
        return ""


class Plan(Generic[Stored]):
    """Each row starts with the choice that its name makes plain, if there is one."""

    def __init__(self, importer: Importer[Stored], grid: Grid) -> None:
        self.importer: Importer[Stored] = importer
        self.grid, self.table = grid, Table(importer.layout, grid)
        meant = identities(importer.titles())
        for row in self.table.rows:
            row.values |= meant.get(name_key(row.values.get("name")), {})
        matches = importer.matches([row.values for row in self.table.rows])
        self.steps: list[Step[Stored]] = [
            Step(row, match, _plain_choice(match))
            for row, match in zip(self.table.rows, matches, strict=True)
        ]

    def choose(self, choices: Mapping[int, str]) -> None:
        """By the row's number."""
        for step in self.steps:
            step.choice = choices.get(step.row.number, step.choice)

    def add_all(self) -> None:
        self.choose({step.row.number: ADD for step in self.steps if step.choice != SKIP})

    def check(self) -> None:
        """Raise with every fault. A row in doubt is tried on one that it may update."""
        for step in self.steps:
            if step.choice != SKIP and not step.row.faults:
                target = step.match.likely[0] if step.choice == UNDECIDED else step.target
                with step.row.noting_faults():
                    self.importer.after(step, target)
        self.table.raise_faults()

    def carry_out(self, new_columns: Sequence[NewColumn] = ()) -> int:
        """Save every row that is not skipped, and say how many that was."""
        with locked(self.importer.viewer, PLAYERS_AND_GMS) as actor:
            for column in new_columns:
                column.create(actor)
            # The file reads anew against the lists as they now are.
            actor.campaign.refresh_from_db()
            plan = Plan(type(self.importer)(actor), self.grid)
            plan.choose({step.row.number: step.choice for step in self.steps})
            return plan._save()

    def _save(self) -> int:
        steps = [step for step in self.steps if step.choice != SKIP]
        for step in steps:
            if step.choice == UNDECIDED:
                step.row.faults["name"] = [ValidationError(doubt_about(step))]
        self.check()
        self.importer.save(steps, [step.target.id if step.target else None for step in steps])
        return len(steps)


def doubt_about(step: Step[Stored]) -> str:
    name, stored = step.row.values["name"], len(step.match.likely)
    if stored == 1:
        return f"Another row is also named {name}, and only one can update it."
    return f"{stored} are named {name}, and the file does not say which this is."


def _plain_choice(match: Match[Stored]) -> str:
    if match.target:
        return str(match.target.id)
    return UNDECIDED if match.in_doubt else ADD
