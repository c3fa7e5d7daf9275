"""The kinds or the tags above the wiki's index, as links that choose one."""

from dataclasses import dataclass

from django.utils.http import urlencode

from campaigns.access.browsing import Label

IN_SIGHT = 12
MOST = 300


@dataclass(frozen=True)
class Shelf:
    name: str
    count: int
    is_chosen: bool
    address: str


@dataclass(frozen=True)
class Shelves:
    first: list[Shelf]
    rest: list[Shelf]
    left_out: int


def shelves(labels: list[Label], parameter: str, chosen: dict[str, str]) -> Shelves:
    """The chosen one and the commonest are in sight. Each part keeps the order of `labels`."""
    current = chosen[parameter]
    if current and not any(label.is_called(current) for label in labels):
        labels = [Label([current], 0), *labels]

    def shelf(place: int) -> Shelf:
        label = labels[place]
        is_chosen = label.is_called(current)
        wanted = chosen | {parameter: "" if is_chosen else str(label)}
        query = urlencode({name: value for name, value in wanted.items() if value})
        return Shelf(str(label), label.count, is_chosen, f"?{query}")

    ranked = sorted(
        range(len(labels)), key=lambda n: (not labels[n].is_called(current), -labels[n].count)
    )
    first, rest = sorted(ranked[:IN_SIGHT]), sorted(ranked[IN_SIGHT:MOST])
    return Shelves([*map(shelf, first)], [*map(shelf, rest)], len(ranked[MOST:]))
