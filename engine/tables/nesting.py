"""Tables within tables. Whatever is accepted here can be rolled, whichever rows come up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.tables.contents import Link, pieces
from engine.tables.limits import MAX_DEPTH, MAX_ROLLS
from engine.tables.rows import Table, TableError

# For each kind of row, what it rolls: the key of a table, or "" for dice.
Needs = Sequence[Sequence[str]]


class _Extent(NamedTuple):
    deepest: tuple[str, ...]  # The longest chain of tables from this one.
    rolls: int


def needs_of(table: Table) -> list[list[str]]:
    """All that `check_nesting` must know of a table, which is far less than its rows."""
    inserts = ([p for p in pieces(row.text) if not isinstance(p, str)] for row in table.rows)
    kinds = {tuple(sorted(p.table if isinstance(p, Link) else "" for p in row)) for row in inserts}
    return [list(kind) for kind in sorted(kinds) if kind]


def check_nesting(needs: Mapping[str, Needs], names: Mapping[str, str]) -> None:
    """Of all the tables that may use each other, by key. A circle is told from the first."""
    extents = {"": _Extent((), 1)}

    def chain(keys: Sequence[str]) -> str:
        return " → ".join(names[key] for key in keys)

    def measure(key: str, path: tuple[str, ...]) -> _Extent:
        if key in path:
            circle = chain([*path[path.index(key) :], key])
            raise TableError(f"These tables would go round in a circle: {circle}.")
        if key not in needs and key not in extents:
            raise TableError(f"{names[path[-1]]} uses a table that does not exist.")
        # The search goes on past the limit, in case it is a long circle.
        if key not in extents and len(path) <= 10 * MAX_DEPTH:
            rows = [[measure(inner, (*path, key)) for inner in row] for row in needs[key]]
            below = max((each.deepest for row in rows for each in row), key=len, default=())
            rolls = max((sum(each.rolls for each in row) for row in rows), default=0)
            extents[key] = _Extent((key, *below), 1 + rolls)
        return extents.get(key, _Extent((key,), 1))

    for key in needs:
        deepest, rolls = measure(key, ())
        if len(deepest) > MAX_DEPTH:
            too_deep = chain(deepest[: MAX_DEPTH + 1])
            raise TableError(f"Tables within tables go at most {MAX_DEPTH} deep: {too_deep}.")
        if rolls > MAX_ROLLS:
            raise TableError(
                f"One result takes at most {MAX_ROLLS} rolls in all, of tables and of the dice "
                f"in their rows. {names[key]} could take {rolls:,}."
            )
