"""Between JSON and the preview's form, so that a program meets the same rules as the page."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.http import QueryDict

from campaigns.api.base.serializers import Data
from campaigns.forms.import_preview import PreviewForm, column_field, row_field, use_field
from campaigns.forms.spreadsheets import signed_grid
from campaigns.sheets.pairing import Stored
from campaigns.spreadsheets.importing import UNDECIDED, Plan

SAMPLE_CELLS = 5


def form_for(plan: Plan[Stored], body: Data) -> PreviewForm[Stored]:
    """Without `seen` it is another preview, in which a row may stay undecided."""
    chosen = list(_chosen(body))
    data = QueryDict(mutable=True)
    data.update({"seen": body["seen"]} if "seen" in body else {"again": "yes"})
    data.update({"as_new": "yes"} if body["as_new"] else {})
    data.update({name: value for name, value, _ in chosen})
    form = PreviewForm(data, plan)
    if unknown := [path for name, _, path in chosen if name not in form.fields]:
        raise ValidationError(dict.fromkeys(unknown, "The preview offers no such choice."))
    form.full_clean()
    return form


def require_valid(form: PreviewForm[Any]) -> None:
    """Each error names its row or column, as one may be about a choice that was not sent."""
    places = {row_field(step.row.number): ("choices", step.row.place) for step in form.plan.steps}
    for offer in form.offers:
        for field in offer.kind, *offer.uses:
            places[field.name] = "columns", offer.column.title
    named: dict[str, list[ValidationError]] = {}
    for name, errors in form.errors.as_data().items():
        path, place = places.get(name, (NON_FIELD_ERRORS, ""))
        for error in errors:
            told = ValidationError(f"{place}: {error.messages[0]}", error.code) if place else error
            named.setdefault(path, []).append(told)
    if named:
        raise ValidationError(named)


def preview_of(form: PreviewForm[Stored]) -> Data:
    rows = (
        {
            "row": step.row.number,
            "place": step.row.place,
            "name": row.name,
            "choice": None if step.choice == UNDECIDED else step.choice,
            "options": [{"choice": k, "label": v} for k, v in form.options(step).items()],
            "remark": row.remark,
            "cells": row.changes,
        }
        for step, row in zip(form.plan.steps, form.rows(), strict=True)
    )
    columns = (
        {
            "column": offer.column.position,
            "title": offer.column.title,
            "cells": offer.column.cells[:SAMPLE_CELLS],
            "can_be": offer.kinds,
        }
        for offer in form.offers
    )
    return {
        "previewed": signed_grid(form.plan.table.grid),
        "seen": form.fingerprint,
        "headings": [heading.title for heading in form.headings],
        "rows": list(rows),
        "unknown_columns": list(columns),
        "left_out": form.left_out,
    }


def _chosen(body: Data) -> Iterator[tuple[str, str, str]]:
    """The form's name for each choice, its value, and its path in the body."""
    for number, row in enumerate(body.get("choices", ())):
        yield row_field(row["row"]), row["choice"], f"choices.{number}.row"
    for number, column in enumerate(body.get("columns", ())):
        yield column_field(column["column"]), column["add_as"], f"columns.{number}.column"
        for place, key in enumerate(column.get("uses", ())):
            yield use_field(column["column"], place), key, f"columns.{number}.uses"
