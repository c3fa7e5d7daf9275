"""The headings of one kind of spreadsheet, and finding them in a file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count, islice, pairwise, zip_longest

from campaigns.spreadsheets.cells import Reader, comparable, has_letters, read_text
from campaigns.spreadsheets.grids import TITLE_ROWS, Cell, Line, cell_at, transposed
from campaigns.systems.sheets import Value

Paths = Mapping[str, Value]

AROUND_A_TITLE = ":*#? "


@dataclass(frozen=True, eq=False)
class Heading:
    """A column, and the path (see `campaigns.sheets.flattening`) of the value in it."""

    path: str
    title: str
    read: Reader = read_text
    labels: Mapping[str, str] = field(default_factory=dict)
    other_titles: tuple[str, ...] = ()
    only_if_used: bool = False  # A download in which it would be empty leaves it out.

    def write(self, value: Value) -> Cell:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return self.labels.get(str(value), value) if self.labels else value


NAME = Heading("name", "Name")
# It only tells namesakes apart, so a row that is copied and renamed is someone new.
ID = Heading("id", "Rollbook ID")


class Layout:
    """Only `NAME` is required. People also head it with a noun: `Trick`, or `Trick name`."""

    def __init__(self, headings: Iterable[Heading], nouns: Iterable[str]) -> None:
        self.by_title: dict[str, Heading] = {}
        for heading in (NAME, *headings, ID):
            # A campaign may well call a skill Gear, or both a trait and a counter Luck.
            titles = (f"{heading.title} ({n})" if n > 1 else heading.title for n in count(1))
            title = next(title for title in titles if title_key(title) not in self.by_title)
            is_own = title == heading.title
            self.by_title[title_key(title)] = heading if is_own else replace(heading, title=title)
        self.headings = [heading for heading in self.by_title.values() if heading.path != ID.path]
        self._by_other_title = {
            title_key(title): heading for heading in self.headings for title in heading.other_titles
        }
        endings = ("", "s", "name", " name", "'s name")
        self._also_name = {title_key(noun + end) for noun in nouns for end in endings} | {"names"}

    def columns(self, titles: Sequence[str]) -> list[Heading | None]:
        """What each title heads. The names may also be under an empty corner."""
        keys = list(map(title_key, titles))
        headed = {key: self._heading(key) for key in set(keys)}
        columns = [headed[key] for key in keys]
        if NAME not in columns:
            pairs = zip(keys, columns, strict=True)
            columns = [known or (NAME if key in self._also_name else None) for key, known in pairs]
        if NAME not in columns:
            first = next((place for place, known in enumerate(columns) if known), 0)
            if first and not titles[first - 1]:
                columns[first - 1] = NAME
        return columns

    def heads_names(self, title: str) -> bool:
        known = self._heading(key := title_key(title))
        return known == NAME if known else key in self._also_name

    def fit(self, lines: Iterable[Line]) -> int:
        return max(self.fits(lines))

    def fits(self, lines: Iterable[Line]) -> tuple[int, int]:
        """With the headings along a row, and with them down a column that has others after it."""
        first = list(islice(lines, TITLE_ROWS))
        return self.header(first)[0], self.header(transposed(first), is_turned=True)[0]

    def header(self, lines: Sequence[Line], *, is_turned: bool = False) -> tuple[int, Line]:
        """How well the best of the first lines serves as headings, and those headings."""

        def merit(line: Line) -> tuple[int, bool, bool]:
            # A title such as `Characters` would head the names too, but stands alone.
            titles = list(filter(None, line[1]))
            return self.score(line[1]), len(titles) > 1, "name" in map(title_key, titles)

        offered = self._down_the_side(lines) if is_turned else self._along_the_top(lines)
        best = max(offered, key=merit, default=(0, []))
        return self.score(best[1]), best

    def score(self, titles: Sequence[str]) -> int:
        """How many known headings these are, if the names have a place among them."""
        columns = self.columns(titles)
        paths = {
            known.path for known, title in zip(columns, titles, strict=True) if known and title
        }
        return len(paths) if NAME in columns else 0

    def write(self, rows: Iterable[Paths]) -> list[list[Cell]]:
        """A download has ids only if it needs them."""
        headings = list(self.by_title.values())
        lines = [[heading.write(row.get(heading.path)) for heading in headings] for row in rows]
        has_namesakes = len({comparable(str(name)) for name, *_ in lines}) < len(lines)
        lines.insert(0, [heading.title for heading in headings])
        for place, heading in reversed(list(enumerate(headings))):
            is_unused = heading.only_if_used and _is_empty(lines[1:], place)
            if is_unused or (heading.path == ID.path and not has_namesakes):
                for line in lines:
                    del line[place]
        return lines

    def reads_like(self, other: "Layout") -> bool:
        ours, theirs = ([(h.path, h.title, h.labels) for h in e.headings] for e in (self, other))
        return ours == theirs

    def _along_the_top(self, lines: Sequence[Line]) -> Iterator[Line]:
        """`Attributes` may stand above `Might` and `Grit`, with `Name` as tall as both lines."""
        for (_, upper), (number, lower) in pairwise([(0, []), *lines[:TITLE_ROWS]]):
            naming = set(filter(self.heads_names, set(upper)))
            named = [place for place, title in enumerate(upper) if title in naming]
            is_lower_half = named and not cell_at(lower, named[0]) and any(self.columns(lower))
            halves = zip_longest(lower, upper if is_lower_half else [], fillvalue="")
            yield number, [own or above for own, above in halves]

    def _down_the_side(self, lines: Sequence[Line]) -> Iterator[Line]:
        """Names head their columns, whatever is in the corner: `Stat`, a title, or nothing."""
        for place, (number, titles) in enumerate(lines[:-1][:TITLE_ROWS]):
            corner = self._corner(titles, [cells for _, cells in lines[place + 1 :][:TITLE_ROWS]])
            yield number, [NAME.title if at == corner else title for at, title in enumerate(titles)]

    def _corner(self, titles: Sequence[str], others: Sequence[Sequence[str]]) -> int | None:
        """Of the rows above the first known heading, the first with the most names in it."""
        if any(map(self.heads_names, titles)):
            return None
        known = (place for place, title in enumerate(titles) if self._heading(title_key(title)))
        names = {
            place: sum(self._could_be_a_name(cells[place]) for cells in others)
            for place in range(min(next(known, 0), TITLE_ROWS))
        }
        return max(filter(names.get, names), key=names.__getitem__, default=None)

    def _could_be_a_name(self, text: str) -> bool:
        return has_letters(text) and not self._heading(title_key(text))

    def _heading(self, key: str) -> Heading | None:
        titled = self.by_title.get(key) or self.by_title.get(without_unit(key))
        return titled or self._by_other_title.get(key)


def _is_empty(lines: Sequence[Sequence[Cell]], place: int) -> bool:
    """A template has no lines, and shows every heading."""
    return bool(lines) and all(line[place] is None for line in lines)


def title_key(title: str) -> str:
    return title and _key_of(title[:200])


@lru_cache(maxsize=4_096)  # Looking for the headings reads each of the first cells many times.
def _key_of(title: str) -> str:
    return comparable(title.replace("\0", "")).strip(AROUND_A_TITLE)


def without_unit(title: str) -> str:
    return title.removesuffix("(%)").removesuffix("%").strip(AROUND_A_TITLE)
