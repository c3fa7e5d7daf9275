"""Marks on fields for `counting.js`, which keeps what will count in sight beside Roll."""

import json
from collections.abc import Iterable, Mapping
from typing import TypeVar

from django import forms
from django.forms import BoundField

from campaigns.systems.picks import Pick
from rolls.access.rosters import ListedTest

F = TypeVar("F", bound=forms.Field)
# The fields that a choice leaves without effect, by name, each with the words shown in its place.
Overrides = dict[str, str]

IMPROVISED = "trick"


def counted(field: F, *, plain: str = "", for_one_roll: bool = False) -> F:
    """It is shown whenever its value is not `plain`, and removing it puts that back."""
    field.widget.attrs |= {"data-counts": field.label, "data-plain": plain or False}
    field.widget.attrs["data-for-one-roll"] = for_one_roll
    return field


def needs_unfolding(fields: Iterable[BoundField]) -> bool:
    """Without script, an open fold is what keeps them in sight."""
    return any(field.errors or _counts(field) for field in fields)


def overriding(field: forms.Field, by_value: Mapping[str, Overrides]) -> None:
    field.widget.attrs["data-overrides"] = json.dumps(by_value)


def overrides_of_pick(pick: Pick) -> dict[str, Overrides]:
    """By its choice."""
    choices = pick.choices if pick.replaces and pick.choices else {}
    return {key: {pick.replaces: f"{pick.label}: {label}"} for key, label in choices.items()}


def overrides_of_test(test: ListedTest, picks: Mapping[str, Pick]) -> Overrides:
    """`picks` are those that a saved test can fix, by their fields' names."""
    fixed: Overrides = {}
    replaced: Overrides = {}
    for name, pick in picks.items():
        if value := (test.options | test.picks).get(pick.key):
            fixed[name] = pick.written(value)
            replaced |= overrides_of_pick(pick).get(value, {})
    overrides = {name: f"{words}, set by {test.name}" for name, words in (fixed | replaced).items()}
    return overrides | {IMPROVISED: f"None, with {test.name}"}


def _counts(field: BoundField) -> bool:
    return bool(field.value()) and field.value() != field.field.widget.attrs.get("data-plain")
