"""How the archive's JSON is declared. One declaration both writes a value and checks it.

Each field gives pydantic its schema, so that a whole record is checked in one call.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, ClassVar

import pydantic_core
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from pydantic_core import CoreSchema, core_schema

from campaigns.archive.ids import NewIds

Json = dict[str, Any]

REWORDED = {
    "extra_forbidden": "There is no such field",
    "missing": "This field is required",
}


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ValidationError(problem)


def first_fault(error: ValidationError, under: str) -> tuple[str, str]:
    """Where it is, as `roll.sides.0.dice`, and what is wrong there."""
    where, errors = next(iter(error.update_error_dict({}).items()))
    return under if where == NON_FIELD_ERRORS else f"{under}.{where}", errors[0].messages[0]


class Field(ABC):
    field_name = ""

    def __init__(self, *, allow_null: bool = False, required: bool = True) -> None:
        self.allow_null, self.required = allow_null, required

    def __set_name__(self, owner: type, name: str) -> None:
        self.field_name = name

    @abstractmethod
    def bare_schema(self) -> CoreSchema:
        """What an archive may hold here, besides null."""

    def clean(self, value: Any, ids: NewIds, /) -> Any:
        """What to store for such a value. It may raise `ValidationError`."""
        return value

    def written(self, value: Any, /) -> Any:
        """What the archive holds for a stored value that is not null."""
        return value

    def schema(self) -> CoreSchema:
        schema = self.bare_schema()
        if type(self).clean is not Field.clean:  # Most values never reach Python.
            schema = _then(schema, self.clean)
        return core_schema.nullable_schema(schema) if self.allow_null else schema

    def column(self) -> str:
        """The attribute that holds its value in a row."""
        return self.field_name


class Shape(Field):
    """A JSON object with the declared fields and no others, or with `many` a list of those."""

    fields: ClassVar[Mapping[str, Field]] = {}
    # The fields that earlier archives lack, each with the value that it then has.
    added_later: ClassVar[Mapping[str, object]] = {}

    def __init_subclass__(cls) -> None:
        """Fields are taken off the class, so that one may have a name that it uses, as `tool`."""
        super().__init_subclass__()
        own = {name: each for name, each in vars(cls).items() if isinstance(each, Field)}
        for name in own:
            delattr(cls, name)
        cls.fields = {**cls.fields, **own}

    def __init__(self, *, many: bool = False, **options: bool) -> None:
        super().__init__(**options)
        self.many = many

    def bare_schema(self) -> CoreSchema:
        one = self._one()
        return core_schema.list_schema(one, fail_fast=True, strict=True) if self.many else one

    def written(self, value: Any) -> Any:
        return [*map(self._one_written, value)] if self.many else self._one_written(value)

    def checked(self, data: object, ids: NewIds) -> Json:
        """One object's values as they are stored, by column."""
        try:
            values: Json = self._validator.validate_python(data, context=ids)
        except pydantic_core.ValidationError as errors:
            first = errors.errors()[0]
            message = f"{REWORDED.get(first['type'], first['msg']).removesuffix('.')}."
            path = ".".join(map(str, first["loc"]))
            raise ValidationError({path: message} if path else message) from None
        return values

    @cached_property
    def _validator(self) -> pydantic_core.SchemaValidator:
        return pydantic_core.SchemaValidator(self._one())

    def _one(self) -> CoreSchema:
        fields = {}
        for name, field in self.fields.items():
            schema, required = field.schema(), field.required
            if name in self.added_later:
                default, required = self.added_later[name], False
                schema = core_schema.with_default_schema(
                    schema, default=default, validate_default=True
                )
            fields[field.column()] = core_schema.typed_dict_field(
                schema, required=required, validation_alias=name
            )
        return core_schema.typed_dict_schema(fields, extra_behavior="forbid", strict=True)

    def _one_written(self, stored: Json) -> Json:
        """In the declared order, which PostgreSQL does not keep."""
        return {
            name: None if (value := stored.get(name)) is None else field.written(value)
            for name, field in self.fields.items()
            if field.required or name in stored
        }


def _then(schema: CoreSchema, clean: Callable[[Any, NewIds], Any]) -> CoreSchema:
    def cleaned(value: Any, info: core_schema.ValidationInfo[NewIds]) -> Any:
        try:
            return clean(value, info.context)
        except ValidationError as error:
            words = {"words": error.messages[0]}
            raise pydantic_core.PydanticCustomError("refused", "{words}", words) from None

    return core_schema.with_info_after_validator_function(cleaned, schema)
