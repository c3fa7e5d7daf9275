from collections.abc import Mapping
from datetime import UTC
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns import limits
from campaigns.models import Member

Data = dict[str, Any]


class Shape(serializers.Serializer[Any]):
    label: Any  # Many things here have one, and DRF's stubs reserve the name.

    @property
    def viewer(self) -> Member:
        viewer: Member = self.context["view"].viewer
        return viewer


class Input(Shape):
    """A body or a query. A misspelt name is an error, as ignoring it would change the meaning."""

    # Names in an action's errors that are not this input's own.
    renamed: Mapping[str, str] = {}

    def to_internal_value(self, data: object) -> Data:
        if isinstance(data, Mapping) and (unknown := [n for n in data if n not in self.fields]):
            problem = f"Unknown here. This takes: {', '.join(self.fields) or 'nothing'}."
            raise serializers.ValidationError(dict.fromkeys(unknown, problem), code="unknown")
        values: Data = super().to_internal_value(data)
        return values

    def path_of(self, name: str) -> str:
        """Where in this input to find what an action's error calls `name`."""
        return self.renamed.get(name, name)


class Moment(serializers.DateTimeField):
    """In UTC, whatever the account's zone."""

    timezone = UTC


@extend_schema_field({"oneOf": [{"type": "string"}, {"type": "integer"}]})
class PickField(serializers.CharField):
    """One of a rule system's choices, by its key or its name. The actions check it."""

    def __init__(self, *, required: bool = True, help_text: str | None = None) -> None:
        super().__init__(allow_blank=True, required=required, help_text=help_text)


def optional_text(longest: int, help_text: str | None = None) -> serializers.CharField:
    return serializers.CharField(
        max_length=longest, required=False, allow_blank=True, help_text=help_text
    )


def label_field(longest: int = limits.LABEL_LENGTH, *, required: bool = False) -> Any:
    """Untyped for the same reason as `Shape.label`."""
    return serializers.CharField(max_length=longest, required=required, allow_blank=not required)


class ErrorSerializer(Shape):
    field = serializers.CharField(
        allow_null=True, help_text="A path such as `sides.0.dice`, a query parameter or a header."
    )
    code = serializers.CharField(help_text="For programs. The message is for people.")
    message = serializers.CharField()


class ErrorsSerializer(Shape):
    def get_fields(self) -> Data:
        return {"errors": ErrorSerializer(many=True)}  # As an attribute it would hide DRF's own.
