"""A campaign's lists of traits, and the values that a character has for them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.core.exceptions import ValidationError

SKILL = "skill"

Value = int | str | bool | None
SheetValues = Mapping[str, Mapping[str, Value]]


@dataclass(frozen=True)
class Column:
    """One value that a sheet keeps for a trait. With a default of None it is optional."""

    key: str
    label: str
    default: Value
    numbers: range = range(0)
    choices: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_flag(self) -> bool:
        return isinstance(self.default, bool)

    def clean(self, value: object) -> Value:
        if value is None:
            return self.default
        if type(value) is int and value in self.numbers:
            return value
        if self.is_flag:
            if isinstance(value, bool):
                return value
            raise ValidationError("Must be yes or no.")
        if self.choices:
            if isinstance(value, str) and value in self.choices:
                return value
            raise ValidationError(f"Must be one of {', '.join(self.choices.values())}.")
        lowest, highest = self.numbers[0], self.numbers[-1]
        raise ValidationError(f"Must be a whole number from {lowest} to {highest}.")


@dataclass(frozen=True)
class TraitKind:
    """One of a system's lists, such as skills. Its first column has the key `value`."""

    key: str
    label: str
    plural: str
    columns: tuple[Column, ...]
    uses: tuple[str, ...] = ()  # The kinds of trait that one of these is usually rolled with.
    for_players: bool = True
    for_npcs: bool = True
    editable: bool = True


@dataclass(frozen=True)
class Trait:
    """An entry in a list. Sheets and rolls refer to its key, so it can be renamed freely."""

    key: str
    kind: str
    name: str
    uses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """What a stored roll took from a sheet: a trait as it was named then, and its values."""

    trait: Trait
    values: Mapping[str, Value]


class Traits:
    """A campaign's lists."""

    def __init__(self, traits: Iterable[Trait]) -> None:
        self.by_key = {trait.key: trait for trait in traits}

    def __iter__(self) -> Iterator[Trait]:
        return iter(self.by_key.values())

    def of(self, kind: str) -> list[Trait]:
        return [trait for trait in self if trait.kind == kind]

    def choices(self, kind: str) -> dict[str, str]:
        return {trait.key: trait.name for trait in self.of(kind)}

    def as_read(self, readings: Sequence[Reading]) -> "Traits":
        """With these traits as they were, even if they have been renamed or removed since."""
        uses = {trait.key: trait.uses for trait in self}
        earlier = (replace(each.trait, uses=uses.get(each.trait.key, ())) for each in readings)
        return Traits([*self, *earlier])


@dataclass(frozen=True)
class Sheet:
    """A character's values, read against the campaign's lists as they are now."""

    kinds: Mapping[str, TraitKind]
    traits: Traits
    values: SheetValues
    is_npc: bool
    habits: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def sections(self) -> list[tuple[TraitKind, list[Trait]]]:
        """The lists that this kind of character has values for."""
        return [
            (kind, self.traits.of(kind.key))
            for kind in self.kinds.values()
            if (kind.for_npcs if self.is_npc else kind.for_players)
        ]

    def as_read(self, readings: Sequence[Reading]) -> "Sheet":
        """With what a roll took from it put back, and the rest as it is now."""
        values = dict(self.values)
        for reading in readings:
            values[reading.trait.key] = {**values.get(reading.trait.key, {}), **reading.values}
        return replace(self, traits=self.traits.as_read(readings), values=values)

    def value(self, trait: Trait, column: str = "value") -> Value:
        default = next(c.default for c in self.kinds[trait.kind].columns if c.key == column)
        return self.values.get(trait.key, {}).get(column, default)

    def number(self, trait: Trait, column: str = "value") -> int:
        return int(self.value(trait, column) or 0)

    def cleaned(self, stored: SheetValues | None = None) -> dict[str, dict[str, Value]]:
        """Every value, with defaults filled in. Errors are keyed `sheet.<trait>.<column>`.

        A number that is as `stored` stands, even outside a range that has since narrowed.
        """
        cleaned: dict[str, dict[str, Value]] = {}
        errors = {}
        for kind, traits in self.sections:
            for trait in traits:
                given, row = self.values.get(trait.key, {}), cleaned.setdefault(trait.key, {})
                for column in kind.columns:
                    try:
                        row[column.key] = column.clean(given.get(column.key))
                    except ValidationError as error:
                        old = (stored or {}).get(trait.key, {}).get(column.key)
                        if column.numbers and type(old) is int and old == given[column.key]:
                            row[column.key] = old
                        else:
                            errors[f"sheet.{trait.key}.{column.key}"] = error
        for key, values in self.values.items():
            if not values.keys() <= (known := cleaned.get(key, {}).keys()):
                for unknown in values.keys() - known:
                    problem = ValidationError("This sheet has no such value.")
                    errors.setdefault(f"sheet.{key}.{unknown}", problem)
        if errors:
            raise ValidationError(errors)
        return cleaned
