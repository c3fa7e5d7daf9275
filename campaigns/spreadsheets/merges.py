"""What merged cells mean in a table's body."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from campaigns.spreadsheets.grids import Line, Merge, cell_at


def bands(merges: Sequence[Merge], name_at: int, known: Sequence[int]) -> set[int]:
    """The lines whose name is merged with a value's cell, as a group's title is."""
    beside = [position + 1 for position in known if position > name_at]
    return {
        each.top for each in merges if beside and each.left == name_at + 1 < beside[0] <= each.right
    }


def filled_down(body: Sequence[Line], merges: Sequence[Merge], name_at: int) -> Iterator[Line]:
    """A value that spans several named lines belongs to each of them."""
    starting = defaultdict[int, list[Merge]](list)
    for each in merges:
        starting[each.top].append(each)
    spanning: dict[int, tuple[int, str]] = {}
    for number, own in body:
        cells = list(own) if spanning else own
        spanning = {position: span for position, span in spanning.items() if span[0] >= number}
        if cell_at(own, name_at):
            for position, (_, text) in spanning.items():
                cells += [""] * (position + 1 - len(cells))
                cells[position] = cells[position] or text
        for each in starting[number]:
            spanning[each.left - 1] = each.bottom, cell_at(own, each.left - 1)
        yield number, cells
