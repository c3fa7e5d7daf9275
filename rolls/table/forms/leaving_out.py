"""Leaving a condition out of one roll. Its tick box comes with the odds, which know what counts."""

from collections.abc import Iterable
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError

from rolls.pipeline.standing import Brought


class LeaveOutField(forms.Field):
    """Its values are each a `Brought.key`, and it cleans to their owners with their ids."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: list[str] | None) -> list[tuple[str, UUID]]:
        parts = (key.partition(".") for key in value or ())
        try:
            return [(owner, UUID(left_out)) for owner, _, left_out in parts]
        except ValueError:
            raise ValidationError("Choose again what to leave out.") from None


def tick_boxes(brought: Iterable[Brought]) -> list[Brought]:
    """Once each, though the first side of a crowd's contest is in every roll."""
    return list({each.key: each for each in brought}.values())
