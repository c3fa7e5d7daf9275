"""The headings of one kind of spreadsheet, and finding them in a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice

from campaigns.spreadsheets.cells import Reader, comparable, read_text
from campaigns.spreadsheets.grids import TITLE_ROWS, Cell, Line, transposed
from campaigns.systems.sheets import Value

Paths = dict[str, Value]

AROUND_A_TITLE = ":*# "


@dataclass(frozen=True)
class Heading:
    """A column, and the path (see `campaigns.sheets.flattening`) of the value in it."""

    path: str
    title: str
    read: Reader = read_text
    labels: Mapping[str, str] = field(default_factory=dict)

    def write(self, value: Value) -> Cell:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return self.labels.get(str(value), value)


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
            self.by_title[title_key(title)] = replace(heading, title=title)
        self.headings = [heading for heading in self.by_title.values() if heading.path != ID.path]
        endings = ("", "s", "name", " name", "'s name")
        self._also_name = {title_key(noun + end) for noun in nouns for end in endings} | {"names"}

    def columns(self, titles: Sequence[str]) -> list[Heading | None]:
        """What each title heads. The names may also be under an empty corner."""
        keys = [title_key(title) for title in titles]
        columns = [self._heading(key) for key in keys]
        if NAME not in columns:
            pairs = zip(keys, columns, strict=True)
            columns = [known or (NAME if key in self._also_name else None) for key, known in pairs]
        if NAME not in columns:
            first = next((place for place, known in enumerate(columns) if known), 0)
            if first and not titles[first - 1]:
                columns[first - 1] = NAME
        return columns

    def header(self, lines: Iterable[Line]) -> tuple[int, Line]:
        """How well the best of the first lines serves as headings, and that line."""
        scored = ((self._score(line[1]), line) for line in islice(lines, TITLE_ROWS))
        return max(scored, key=lambda each: each[0], default=(0, (0, [])))

    def fit(self, lines: Iterable[Line]) -> int:
        return max(self.fits(lines))

    def fits(self, lines: Iterable[Line]) -> tuple[int, int]:
        """With the headings along a row, and with them down a column that has others after it."""
        first = list(islice(lines, TITLE_ROWS))
        return self.header(first)[0], self.header(transposed(first)[:-1])[0]

    def write(self, rows: Iterable[Paths]) -> list[list[Cell]]:
        """A download has ids only if it needs them."""
        rows = list(rows)
        has_namesakes = len({comparable(str(row["name"])) for row in rows}) < len(rows)
        headings = list(self.by_title.values()) if has_namesakes else self.headings
        cells = ([heading.write(row.get(heading.path)) for heading in headings] for row in rows)
        return [[heading.title for heading in headings], *cells]

    def _heading(self, key: str) -> Heading | None:
        return self.by_title.get(key) or self.by_title.get(without_unit(key))

    def _score(self, titles: Sequence[str]) -> int:
        columns = self.columns(titles)
        paths = {
            known.path for known, title in zip(columns, titles, strict=True) if known and title
        }
        return len(paths) if NAME in columns else 0


def title_key(title: str) -> str:
    return comparable(title[:200]).strip(AROUND_A_TITLE)


def without_unit(title: str) -> str:
    return title.removesuffix("(%)").removesuffix("%").strip(AROUND_A_TITLE)
