"""The fields that the archive's records are made of."""

import base64
from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from typing import Any
from uuid import UUID

import orjson
from django.core.exceptions import ValidationError
from django.db.models import Model
from PIL import Image
from pydantic_core import CoreSchema, core_schema

from campaigns import limits
from campaigns.archive.ids import NewIds
from campaigns.archive.shapes import Field, Json, require
from campaigns.systems.base import MOST_DICE
from engine.dice import FATE, numbers_on
from engine.notation import MAX_FACES

EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)
# A campaign's clock never runs back, so a host's that was once set wrong dates all that follows.
LATEST = datetime(3000, 1, 1, tzinfo=UTC)
LARGEST_NUMBER = 999_999_999  # Leaves a column room to count on.
LONGEST_SETUP = 64_000  # A random table's has its result, and up to 100 throws.

STRING = core_schema.str_schema(strict=True)
STORABLE = core_schema.custom_error_schema(
    core_schema.str_schema(pattern=r"^[^\x00]*$"),
    "unstorable",
    custom_error_message="This holds a character that cannot be stored",
)


class BooleanField(Field):
    def bare_schema(self) -> CoreSchema:
        return core_schema.bool_schema(strict=True)


class Number(Field):
    def __init__(
        self,
        lowest: int = -LARGEST_NUMBER,
        highest: int = LARGEST_NUMBER,
        *,
        null: bool = False,
        required: bool = True,
    ) -> None:
        super().__init__(allow_null=null, required=required)
        self.lowest, self.highest = lowest, highest

    def bare_schema(self) -> CoreSchema:
        return core_schema.int_schema(ge=self.lowest, le=self.highest, strict=True)


class ChoiceField(Field):
    def __init__(self, choices: Iterable[str], *, allow_blank: bool = False) -> None:
        super().__init__()
        self.choices = [*choices, ""] if allow_blank else [*choices]

    def bare_schema(self) -> CoreSchema:
        return core_schema.literal_schema(self.choices)


class Text(Field):
    def __init__(self, longest: int, *, blank: bool = True, required: bool = True) -> None:
        super().__init__(required=required)
        self.shortest, self.longest = 0 if blank else 1, longest

    def bare_schema(self) -> CoreSchema:
        fits = core_schema.str_schema(
            min_length=self.shortest, max_length=self.longest, strict=True
        )
        return core_schema.chain_schema([fits, STORABLE])


class Name(Text):
    def __init__(self) -> None:
        super().__init__(limits.NAME_LENGTH, blank=False)


class Markdown(Text):
    def __init__(self, longest: int = limits.NOTE_LENGTH) -> None:
        super().__init__(longest)

    def clean(self, text: str, ids: NewIds) -> str:
        return ids.in_links(text)


class Pattern(Field):
    def __init__(self, pattern: str) -> None:
        super().__init__()
        self.pattern = pattern

    def bare_schema(self) -> CoreSchema:
        return core_schema.str_schema(pattern=f"^(?:{self.pattern})$", strict=True)


class Key(Pattern):
    def __init__(self) -> None:
        super().__init__("[-a-z0-9_]{1,40}")


class Time(Field):
    def __init__(self, *, null: bool = False) -> None:
        super().__init__(allow_null=null)

    def bare_schema(self) -> CoreSchema:
        return core_schema.chain_schema([STRING, core_schema.datetime_schema()])

    def clean(self, moment: datetime, ids: NewIds) -> datetime:
        moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        require(moment >= EARLIEST, "This time is too long ago.")
        require(moment <= LATEST, "This time is too far in the future.")
        return moment.astimezone(UTC)


class Id(Field):
    def bare_schema(self) -> CoreSchema:
        return STRING

    def clean(self, old: str, ids: NewIds) -> UUID:
        return ids.of(old)


class Reference(Id):
    """The id of a record on an earlier line."""

    def __init__(self, to: type[Model], *, null: bool = False) -> None:
        super().__init__(allow_null=null)
        self.to = to

    def clean(self, old: str, ids: NewIds) -> UUID:
        return ids.reference(self.to, old, self.field_name)

    def column(self) -> str:
        return f"{self.field_name}_id"


class ListField(Field):
    def __init__(
        self,
        *,
        child: Field,
        min_length: int | None = None,
        max_length: int | None = None,
        allow_null: bool = False,
    ) -> None:
        super().__init__(allow_null=allow_null)
        self.child, self.fewest, self.most = child, min_length, max_length

    def __set_name__(self, owner: type, name: str) -> None:
        self.field_name = self.child.field_name = name

    def bare_schema(self) -> CoreSchema:
        return core_schema.list_schema(
            self.child.schema(),
            min_length=self.fewest,
            max_length=self.most,
            fail_fast=True,
            strict=True,
        )

    def written(self, value: list[Any]) -> list[Any]:
        return [*map(self.child.written, value)]


class DictField(Field):
    """Without a `child`, its values are anything."""

    def __init__(self, *, child: Field | None = None, required: bool = True) -> None:
        super().__init__(required=required)
        self.child = child

    def bare_schema(self) -> CoreSchema:
        values = self.child.schema() if self.child else None
        return core_schema.dict_schema(STORABLE, values, fail_fast=True, strict=True)


class Picks(DictField):
    def __init__(self) -> None:
        super().__init__(child=Text(limits.NAME_LENGTH))


class Dice(ListField):
    def __init__(self, *, null: bool = False) -> None:
        super().__init__(
            child=Number(numbers_on(FATE)[0], MAX_FACES), max_length=MOST_DICE, allow_null=null
        )


class Setup(DictField):
    """Only its rule system can read it, so that is left to do the rest of the checking."""

    def clean(self, setup: Json, ids: NewIds) -> Json:
        try:
            spelt = orjson.dumps(setup).decode()
        except orjson.JSONEncodeError:
            raise ValidationError("This holds a value that cannot be stored.") from None
        require(len(spelt) <= LONGEST_SETUP, "This is too long.")
        return setup


class Picture(Field):
    """Kept byte for byte, as encoding it again at each move would blur it."""

    def __init__(self, called: str, *, megabytes: int, pixels: int) -> None:
        super().__init__()
        self.called, self.megabytes, self.pixels = called, megabytes, pixels

    def bare_schema(self) -> CoreSchema:
        return STRING

    def written(self, value: bytes) -> str:
        return base64.b64encode(value).decode()

    def clean(self, data: str, ids: NewIds) -> bytes:
        try:
            content = base64.b64decode(data, validate=True)
            is_light = len(content) <= self.megabytes * 2**20
            require(is_light, f"{self.called} is at most {self.megabytes} MB.")
            with Image.open(BytesIO(content), formats=["WEBP"]) as image:
                is_small = max(image.size) <= self.pixels
                require(is_small, f"{self.called} is at most {self.pixels} pixels across.")
                is_plain = not getattr(image, "is_animated", False) and "exif" not in image.info
                require(is_plain, f"{self.called} has no animation and no camera data.")
                image.load()
        except (OSError, SyntaxError, TypeError, ValueError, Image.DecompressionBombError):
            raise ValidationError("This is not a WebP picture in base64.") from None
        return content
