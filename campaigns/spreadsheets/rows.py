"""One row of a table, once its cells are read."""

from collections.abc import ItemsView, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError

from accounts.form_handling import errors_by_field
from campaigns.systems.sheets import Value


class RowValues(Mapping[str, Value]):
    """By path. A table's rows share their `places`, so each takes a quarter of a dict's memory."""

    def __init__(self, places: Mapping[str, int], values: Sequence[Value]) -> None:
        self._places, self._values = places, values

    def __getitem__(self, path: str) -> Value:
        return self._values[self._places[path]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def items(self) -> ItemsView[str, Value]:
        return dict(zip(self._places, self._values, strict=True)).items()


@dataclass
class Row:
    number: int
    place: str  # Such as "Row 3", or "Column C" where the headings run down the side.
    values: Mapping[str, Value] = field(default_factory=dict)
    faults: dict[str, list[ValidationError]] = field(default_factory=dict)

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            self.faults |= errors_by_field(error)
