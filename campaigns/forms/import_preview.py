"""What someone chooses on the preview of a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import blake2b
from itertools import islice
from typing import Generic
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaigns.forms.spreadsheets import signed_grid
from campaigns.forms.widgets import QuickSelect
from campaigns.sheets.pairing import Stored
from campaigns.spreadsheets.importing import ADD, SKIP, UNDECIDED, Plan, Step, doubt_about
from campaigns.spreadsheets.layouts import NAME, without_unit
from campaigns.spreadsheets.new_columns import COUNTER, NewColumn, offered_columns
from campaigns.spreadsheets.preview import Change, changes, name_change, written
from campaigns.spreadsheets.tables import UnknownColumn
from campaigns.systems.sheets import SKILL

MOST_NAMESAKES, MOST_OPTIONS = 50, 20_000  # For a row, and on the whole page.
MOST_ROWS_SHOWN, MOST_VALUES_SHOWN = 200, 50_000
ROWS = "campaigns/spreadsheets/preview_rows.html"


@dataclass(frozen=True)
class PreviewRow:
    name: Change
    field: forms.BoundField
    remark: str
    changes: list[Change]


@dataclass(frozen=True)
class ColumnOffer:
    column: UnknownColumn
    kind: forms.BoundField
    uses: list[forms.BoundField]
    kinds: list[str]


@dataclass(frozen=True)
class _Glance:
    """All that is kept of the values of something that a row may update."""

    label: str
    summary: str
    digest: str


class PreviewForm(forms.Form, Generic[Stored]):
    """It leaves the plan as it was chosen. A row that is not sent keeps its plain choice."""

    seen = forms.CharField(required=False)
    as_new = forms.BooleanField(required=False)
    again = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict | None, plan: Plan[Stored]) -> None:
        super().__init__(data)
        self.plan: Plan[Stored] = plan
        self.headings = [heading for heading in plan.table.headings if heading != NAME]
        self.shown_in_full = min(MOST_ROWS_SHOWN, MOST_VALUES_SHOWN // (len(self.headings) or 1))
        self._namesakes = min(MOST_NAMESAKES, MOST_OPTIONS // len(plan.steps))
        offered = {each for step in plan.steps for each in step.match.likeliest(self._namesakes)}
        self._stored: dict[UUID, _Glance] = {each.id: self._glance(each) for each in offered}
        self.fields |= {_name(step): self._choice_field(step) for step in plan.steps}
        columns = offered_columns(plan.table) if plan.importer.adds_columns else []
        self.offers: list[ColumnOffer] = [self._offer(column) for column in columns]

    @cached_property
    def fingerprint(self) -> str:
        """Of the stored values that the file could replace."""
        return _digest(sorted((key, glance.digest) for key, glance in self._stored.items()))

    @property
    def new_columns(self) -> list[NewColumn]:
        return [
            NewColumn(
                without_unit(offer.column.title),
                kind,
                [self.cleaned_data[field.name] for field in offer.uses],
            )
            for offer in self.offers
            if (kind := self.cleaned_data[offer.kind.name])
        ]

    @property
    def left_out(self) -> list[str]:
        offered = {self.plan.table.title_of(offer.column) for offer in self.offers}
        return [title for title in self.plan.table.ignored if title not in offered]

    @property
    def has_namesakes(self) -> bool:
        return bool(self._stored)

    def drawn(self) -> dict[str, str]:
        """The long parts of the page, which need no database."""
        cell = cache(_cell)  # Most cells are like many others.
        rows = ((row, SafeString("".join(map(cell, row.changes)))) for row in self.rows())
        return {
            "rows": render_to_string(ROWS, {"rows": rows}),
            "previewed": signed_grid(self.plan.table.grid),
        }

    def clean(self) -> None:
        data, plan = self.cleaned_data, self.plan
        plan.choose({s.row.number: data[_name(s)] for s in plan.steps if data.get(_name(s))})
        if data["as_new"]:
            plan.add_all()
        for step in plan.steps:
            if step.choice == UNDECIDED and not data["again"]:
                self.add_error(_name(step), f"{doubt_about(step)} Choose one.")
        for offer in self.offers:
            for field in offer.uses:
                if data.get(offer.kind.name) == SKILL and not data.get(field.name):
                    self.add_error(field.name, "Choose what this skill is usually rolled with.")
        plan.check()
        is_outdated = data["seen"] not in ("", self.fingerprint)
        if is_outdated and not (data["as_new"] or data["again"]):
            raise ValidationError(
                "Some of these have changed since the preview. Look at how they now stand.", "stale"
            )

    def rows(self) -> Iterator[PreviewRow]:
        importer = self.plan.importer
        for place, step in enumerate(self.plan.steps):
            field = self[_name(step)]
            remark = doubt_about(step) if step.choice == UNDECIDED else importer.remark(step)
            shown = changes(importer, step, self.headings) if place < self.shown_in_full else []
            yield PreviewRow(name_change(step), field, "" if field.errors else remark, shown)

    def options(self, step: Step[Stored]) -> dict[str, str]:
        """What can be chosen for a row, in words."""
        namesakes = step.match.likeliest(self._namesakes)
        updates = {str(each.id): self._updating(step, each) for each in namesakes}
        return updates | {ADD: self.plan.importer.adding(step), SKIP: "Skip"}

    def _glance(self, stored: Stored) -> _Glance:
        paths = self.plan.importer.paths(stored)
        told = (
            f"{heading.title} {text}"
            for heading in self.headings
            if heading.path != "npc" and (text := written([heading], paths)[0])
        )
        return _Glance(
            label=f"Update {self.plan.importer.name(stored)}",
            summary=Truncator(", ".join(islice(told, 12))[:100]).chars(50),
            digest=_digest([paths.get(heading.path) for heading in self.headings]),
        )

    def _choice_field(self, step: Step[Stored]) -> forms.Field:
        choices = {UNDECIDED: "Choose…"} if step.choice == UNDECIDED else {}
        choices |= self.options(step)
        label = f"{step.row.place}, {step.row.values.get('name')}"
        return forms.ChoiceField(
            required=False,
            choices=choices.items,
            initial=step.choice,
            widget=QuickSelect(attrs={"aria-label": label}),
            error_messages={"invalid_choice": "That one has gone, or has another name now."},
        )

    def _updating(self, step: Step[Stored], stored: Stored) -> str:
        """Between namesakes, their values are what there is to go by."""
        glance = self._stored[stored.id]
        if glance.summary and len(step.match.namesakes) > 1:
            return f"{glance.label}: {glance.summary}"
        return glance.label

    def _offer(self, column: UnknownColumn) -> ColumnOffer:
        campaign, name = self.plan.importer.viewer.campaign, column_field(column.position)
        kinds = campaign.rules.kinds
        choices = {"": "Leave it out", COUNTER: "Add as a counter"}
        uses = {}
        if SKILL in kinds and kinds[SKILL].editable:
            choices[SKILL] = (
                f"Add to {kinds[SKILL].plural}" if campaign.rulebook_id else "Add as a skill"
            )
            for place, kind in enumerate(kinds[SKILL].uses):
                label = "Together with" if place else "Rolled with"
                traits = {"": "Choose…", **campaign.traits.choices(kind)}
                uses[use_field(column.position, place)] = _select(label, traits)
        self.fields |= {name: _select(column.title, choices), **uses}
        fields = [self[each] for each in uses]
        return ColumnOffer(column, self[name], fields, list(filter(None, choices)))


def row_field(number: int) -> str:
    return f"row-{number}"


def column_field(position: int) -> str:
    return f"column-{position}"


def use_field(position: int, place: int) -> str:
    return f"column-{position}-uses-{place}"


def _cell(change: Change) -> str:
    return render_to_string(f"{ROWS}#cell", {"change": change})


def _digest(values: object) -> str:
    return blake2b(ascii(values).encode(), digest_size=16).hexdigest()


def _name(step: Step[Stored]) -> str:
    return row_field(step.row.number)


def _select(label: str, choices: dict[str, str]) -> forms.Field:
    return forms.ChoiceField(label=label, required=False, choices=choices.items, widget=QuickSelect)
