"""The ranges of a sheet's values, which a GM can widen in a system that allows it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from campaigns.systems.sheets import Column, TraitKind

FURTHEST = 99  # From 0, in either direction.

# The lowest and the highest value, by `range_key`.
Ranges = Mapping[str, Sequence[int]]


def range_key(kind: TraitKind, column: Column) -> str:
    return f"{kind.key}.{column.key}"


def numbered_columns(kinds: Mapping[str, TraitKind]) -> dict[str, tuple[str, range]]:
    """By `range_key`, what each is called and the numbers that it takes."""
    return {
        range_key(kind, column): (_label(kind, column), column.numbers)
        for kind in kinds.values()
        for column in kind.columns
        if column.numbers
    }


def widened(kind: TraitKind, ranges: Ranges) -> TraitKind:
    def wider(column: Column) -> Column:
        if ends := ranges.get(range_key(kind, column)):
            return replace(column, numbers=range(ends[0], ends[1] + 1))
        return column

    return replace(kind, columns=tuple(map(wider, kind.columns)))


def _label(kind: TraitKind, column: Column) -> str:
    return kind.label if column.key == "value" else column.label
