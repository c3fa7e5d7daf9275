"""What importing a file would do, row by row, and doing it."""

from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError

from accounts.tasks.kinds import Progress
from campaigns.actions.locking import PLAYERS_AND_GMS, locked
from campaigns.models import Campaign, Member
from campaigns.sheets.pairing import Match, Stored, identities, name_key
from campaigns.spreadsheets.layouts import Layout, Paths
from campaigns.spreadsheets.new_columns import NewColumn
from campaigns.spreadsheets.rows import Row
from campaigns.spreadsheets.tables import Table, until_too_faulty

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
        if self.match.target and self.match.target.id == chosen:
            return self.match.target
        for namesake in self.match.namesakes:
            if namesake.id == chosen:
                return namesake
        raise ValidationError("What this was to update has gone, or has another name now.")

    @property
    def target_id(self) -> UUID | None:
        return target.id if (target := self.target) else None


class Importer(ABC, Generic[Stored]):
    """One member's import of one kind of thing. Once it is made, only `save` uses the database."""

    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer

    @staticmethod
    @abstractmethod
    def layout_in(campaign: Campaign) -> Layout: ...

    @cached_property
    def layout(self) -> Layout:
        return self.layout_in(self.viewer.campaign)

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
    def paths(self, stored: Stored) -> Paths:
        """Of one as it is, or as it was `edited`."""

    @abstractmethod
    def edited(self, step: Step[Stored], target: Stored | None) -> Stored:
        """What the row would make of the target, or of nothing. Raises if that is not valid."""

    @abstractmethod
    def save(self, steps: Sequence[Step[Stored]], progress: Progress | None) -> None: ...

    def adding(self, step: Step[Stored]) -> str:
        """The choice to add this row, in words."""
        return "Add as new"

    def remark(self, step: Step[Stored]) -> str:
        return ""


class Plan(Generic[Stored]):
    """Each row starts with the choice that its name makes plain, if there is one."""

    def __init__(self, importer: Importer[Stored], table: Table) -> None:
        self.importer: Importer[Stored] = importer
        self.table = table
        meant = identities(importer.titles())
        for row in self.table.rows:
            if identity := meant.get(name_key(row.values.get("name"))):
                row.values = ChainMap(identity, row.values)  # type: ignore[arg-type]  # Only read.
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
        for row, step in zip(until_too_faulty(self.table.rows), self.steps, strict=False):
            if step.choice != SKIP and not row.faults:
                target = step.match.likely[0] if step.choice == UNDECIDED else step.target
                with row.noting_faults():
                    self.importer.edited(step, target)
        self.table.raise_faults()

    def carry_out(
        self, new_columns: Sequence[NewColumn] = (), progress: Progress | None = None
    ) -> int:
        """Save every row that is not skipped, and say how many that was."""
        plan = self
        try:
            with locked(self.importer.viewer, PLAYERS_AND_GMS) as actor:
                for column in new_columns:
                    column.create(actor)
                actor.campaign.refresh_from_db()
                plan = self._anew(actor)
                return plan._save(progress)
        except (ValidationError, PermissionDenied):
            # Saving checks each row too, but only this says where the faults are.
            plan.check()
            raise

    def _anew(self, actor: Member) -> "Plan[Stored]":
        """Against the campaign as it now is. The cells are read again only if its lists changed."""
        importer, table = type(self.importer)(actor), self.table
        if not importer.layout.reads_like(table.layout):
            table = Table(importer.layout, table.grid)
        plan = Plan(importer, table)
        plan.choose({step.row.number: step.choice for step in self.steps})
        return plan

    def _save(self, progress: Progress | None) -> int:
        steps = [step for step in self.steps if step.choice != SKIP]
        for step in steps:
            if step.choice == UNDECIDED:
                step.row.faults["name"] = [ValidationError(doubt_about(step))]
        self.table.raise_faults()
        self.importer.save(steps, progress)
        return len(steps)


def doubt_about(step: Step[Stored]) -> str:
    name, stored = step.row.values.get("name"), len(step.match.likely)
    if stored == 1:
        return f"Another row is also named {name}, and only one can update it."
    return f"{stored} are named {name}, and the file does not say which this is."


def _plain_choice(match: Match[Stored]) -> str:
    if match.target:
        return str(match.target.id)
    return UNDECIDED if match.in_doubt else ADD
