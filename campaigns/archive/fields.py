"""The fields that the archive's records are made of."""

import base64
import json
from datetime import UTC, datetime
from io import BytesIO
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Model
from PIL import Image
from rest_framework import serializers

from campaigns import limits
from campaigns.archive.ids import NewIds
from campaigns.archive.records import Json, Shape, require
from campaigns.sheets.charted_conditions import LASTS, ON, TO
from campaigns.systems.base import MOST_DICE
from campaigns.systems.prices import MOST_PER_CENT
from engine.dice import FATE, numbers_on
from engine.notation import MAX_FACES, MAX_LENGTH, MAX_NUMBER

EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)
# A campaign's clock never runs back, so a host's that was once set wrong dates all that follows.
LATEST = datetime(3000, 1, 1, tzinfo=UTC)
LARGEST_NUMBER = 999_999_999  # Leaves a column room to count on.
LONGEST_SETUP = 64_000  # A random table's has its result, and up to 100 throws.

BooleanField, ChoiceField = serializers.BooleanField, serializers.ChoiceField
DictField, ListField = serializers.DictField, serializers.ListField


class Text(serializers.CharField):
    def __init__(self, longest: int, *, blank: bool = True) -> None:
        super().__init__(max_length=longest, allow_blank=blank, trim_whitespace=False)


class Name(Text):
    def __init__(self) -> None:
        super().__init__(limits.NAME_LENGTH, blank=False)


class Key(serializers.RegexField):
    def __init__(self) -> None:
        super().__init__(r"\A[-a-z0-9_]{1,40}\Z")


class Markdown(Text):
    def __init__(self, longest: int = limits.NOTE_LENGTH) -> None:
        super().__init__(longest)

    def to_internal_value(self, data: str) -> str:
        ids: NewIds = self.context["ids"]
        return ids.in_links(super().to_internal_value(data))


class Number(serializers.IntegerField):
    def __init__(
        self, lowest: int = -LARGEST_NUMBER, highest: int = LARGEST_NUMBER, *, null: bool = False
    ) -> None:
        super().__init__(min_value=lowest, max_value=highest, allow_null=null)


class Time(serializers.DateTimeField):
    def __init__(self, *, null: bool = False) -> None:
        super().__init__(allow_null=null, default_timezone=UTC)

    def to_internal_value(self, value: datetime | str) -> datetime:
        moment = super().to_internal_value(value)
        require(moment >= EARLIEST, "This time is too long ago.")
        require(moment <= LATEST, "This time is too far in the future.")
        return moment


class Id(serializers.UUIDField):
    def to_internal_value(self, data: UUID | str | int) -> UUID:
        ids: NewIds = self.context["ids"]
        return ids.of(super().to_internal_value(data))


class Reference(serializers.UUIDField):
    """The id of a record on an earlier line."""

    def __init__(self, to: type[Model], *, null: bool = False) -> None:
        super().__init__(allow_null=null)
        self.to = to

    def bind(self, field_name: str, parent: serializers.BaseSerializer[Any]) -> None:
        if field_name:  # In a list it has none.
            self.source = f"{field_name}_id"
        super().bind(field_name, parent)

    def to_internal_value(self, data: UUID | str | int) -> UUID:
        ids: NewIds = self.context["ids"]
        name = self.field_name or self.parent.field_name
        return ids.reference(self.to, super().to_internal_value(data), str(name))


class Picks(serializers.DictField):
    child = Text(limits.NAME_LENGTH)


class Dice(serializers.ListField):
    def __init__(self, *, null: bool = False) -> None:
        super().__init__(
            child=Number(numbers_on(FATE)[0], MAX_FACES), max_length=MOST_DICE, allow_null=null
        )


class Setup(serializers.DictField):
    """Only its rule system can read it, so that is left to do the rest of the checking."""

    def to_internal_value(self, data: Json) -> Json:
        require(len(json.dumps(data, ensure_ascii=False)) <= LONGEST_SETUP, "This is too long.")
        return super().to_internal_value(data)


class Picture(serializers.Field[bytes, str, str, Any]):
    """Kept byte for byte, as encoding it again at each move would blur it."""

    def __init__(self, called: str, *, megabytes: int, pixels: int) -> None:
        super().__init__()
        self.called, self.megabytes, self.pixels = called, megabytes, pixels

    def to_representation(self, value: bytes) -> str:
        return base64.b64encode(value).decode()

    def to_internal_value(self, data: str) -> bytes:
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


class ModifierShape(Shape):
    """A term that someone typed."""

    label = Text(limits.NAME_LENGTH)
    value = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    kind = Key()
    by_gm = serializers.BooleanField(required=False)


class TermShape(ModifierShape):
    """Or one from a rulebook's choice, or a counter that free dice named."""

    label = Text(2 * limits.NAME_LENGTH)
    value = Number(-MAX_NUMBER, MAX_NUMBER)


class AmountShape(Shape):
    label = Name()
    base = Number()
    per_hit = Number()
    formula = serializers.CharField(max_length=MAX_LENGTH, required=False)
    best = serializers.CharField(max_length=MAX_LENGTH, required=False)
    counter = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)
    heals = serializers.BooleanField(required=False)
    armour = serializers.CharField(max_length=limits.NAME_LENGTH, required=False)


class PriceShape(Shape):
    label = Name()
    better = serializers.DictField(child=Number(-MOST_PER_CENT, MOST_PER_CENT))
    gift = serializers.CharField(max_length=32, required=False)


class ChartedConditionShape(Shape):
    name = Name()
    modifier = Number(-limits.MODIFIER_SIZE, limits.MODIFIER_SIZE)
    on = serializers.ChoiceField(list(ON))
    to = serializers.ChoiceField(list(TO))
    lasts = serializers.ChoiceField(list(LASTS))
    rounds = serializers.IntegerField(
        min_value=1, max_value=limits.CONDITION_ROUNDS, required=False
    )


class ChartShape(Shape):
    texts = serializers.DictField(child=Text(limits.NOTE_LENGTH), required=False)
    attitude = serializers.DictField(child=Number(-1, 1), required=False)
    amount = AmountShape(required=False)
    price = PriceShape(required=False)
    condition = ChartedConditionShape(required=False)
