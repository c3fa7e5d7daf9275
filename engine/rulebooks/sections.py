"""Reading a table of the file key by key. What is wrong is noted, and reading goes on."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from engine.rulebooks import limits
from engine.rulebooks.mistakes import Mistakes, Path, advice, closest, quoted
from engine.rulebooks.source import CONTROL, control_character

T = TypeVar("T")

KEY = re.compile(r"[a-z0-9][a-z0-9_-]*")
TYPES: dict[type, str] = {
    str: "text in quotes",
    int: "a whole number, without quotes",
    bool: "true or false, without quotes",
    list: "a list in [square brackets]",
    dict: "a table, such as { name = … }",
}


@dataclass(frozen=True)
class Field:
    """One value, and where it stands. Each reader gives a blank if it is missing or wrong."""

    value: Any  # None if it is missing, which TOML has no other use for.
    path: Path
    mistakes: Mistakes

    def __bool__(self) -> bool:
        return self.value is not None

    @property
    def name(self) -> str:
        """What a message calls it."""
        last = self.path[-1]
        return (
            quoted(last) if isinstance(last, str) else f"Each entry of {quoted(str(self.path[-2]))}"
        )

    def refuse(self, message: str) -> None:
        self.mistakes.add(self.path, message)

    def of_type(self, wanted: type[T]) -> T | None:
        if type(self.value) is wanted:
            return self.value
        if self:
            self.refuse(f"{self.name} must be {TYPES[wanted]}.")
        return None

    def flag(self) -> bool:
        return bool(self.of_type(bool))

    def number(self, size: int = limits.NUMBER_SIZE) -> int | None:
        number = self.of_type(int)
        if number is not None and abs(number) > size:
            self.refuse(f"{self.name} must be from −{size:,} to {size:,}.")
            return None
        return number

    def text(self, length: int) -> str:
        text = (self.of_type(str) or "").strip()
        if found := CONTROL.search(text):
            self.refuse(control_character(found[0]))
        elif len(text) > length:
            self.refuse(f"{self.name} has {len(text):,} characters, and may have {length:,}.")
        return text

    def line(self, length: int) -> str:
        return " ".join(self.text(length).split())

    def label(self, length: int = limits.LABEL_LENGTH) -> str:
        label = self.line(length)
        if isinstance(self.value, str) and not any(map(_is_visible, label)):
            self.refuse(f"{self.name} cannot be blank.")
        return label

    def key(self, length: int = limits.KEY_LENGTH) -> str:
        key = self.of_type(str)
        if key is not None and not (KEY.fullmatch(key) and len(key) <= length):
            better = "_".join(re.findall("[a-z0-9]+", key.lower()))[:length] or "first_aid"
            self.refuse(
                f"{quoted(key)} cannot be a key. A key has up to {length} small letters from a "
                f"to z, digits and underscores, such as {quoted(better)}."
            )
        return key or ""

    def one_of(self, known: Iterable[str], what: str) -> str:
        word = self.of_type(str)
        if word is not None and word not in known:
            self.refuse(f"{quoted(word)} is not {what}. {advice(word, known)}")
        return word or ""

    def numbers(self) -> range:
        if not self:
            return range(0)
        if not isinstance(self.value, list) or len(self.value) != 2:
            self.refuse(f"{self.name} is the lowest number and the highest, such as [0, 5].")
            return range(0)
        lowest, highest = (item.number() for item in self.items(2))
        if lowest is None or highest is None:
            return range(0)
        if lowest > highest:
            self.refuse(f"The lower number comes first: [{highest}, {lowest}].")
        return range(lowest, highest + 1)

    def items(self, most: int) -> list["Field"]:
        if isinstance(self.value, dict):
            heading = ".".join(step for step in self.path if isinstance(step, str))
            self.refuse(f"{self.name} is a list. As a heading it has two brackets: [[{heading}]].")
            return []
        items = self.of_type(list) or []
        return [self.inner(*pair) for pair in self._limited(list(enumerate(items)), most)]

    def entries(self, most: int) -> dict[str, "Field"]:
        """A table whose keys are the GM's own."""
        entries = self.of_type(dict) or {}
        return {
            key: self.inner(key, value) for key, value in self._limited([*entries.items()], most)
        }

    def inner(self, step: str | int, value: Any) -> "Field":
        return Field(value, (*self.path, step), self.mistakes)

    def as_text(self, text: str) -> "Field":
        """This place with another value, to check the key that it stands under."""
        return Field(text, self.path, self.mistakes)

    def _limited(self, entries: list[T], most: int) -> list[T]:
        if len(entries) > most:
            self.refuse(f"{self.name} has {len(entries):,} entries, and may have {most}.")
        # A few too many are still read, lest what uses them seem wrong too. Thousands are not.
        return entries[: 2 * most]


@dataclass(frozen=True)
class Shape:
    """The keys of one kind of table."""

    noun: str
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return self.required + self.optional


class Section:
    """A table whose keys are the format's."""

    def __init__(self, field: Field, shape: Shape, parent: "Section | None" = None) -> None:
        self.field, self.shape, self.parent = field, shape, parent
        self.fields: dict[str, Field] = {}
        entries: Mapping[str, Any] | None = field.of_type(dict)
        if entries is None:
            return
        lacking = [key for key in shape.keys if key not in entries]
        for key, value in entries.items():
            given = field.inner(key, value)
            if key in shape.keys:
                self.fields[key] = given
            elif meant := self._refuse_unknown(key, given, lacking):
                # Read as it was meant, so that one slip is one mistake.
                self.fields[meant] = given
                lacking.remove(meant)
        for key in shape.required:
            if key in lacking:
                self[key].refuse(f"This {shape.noun} needs {quoted(key)}.")

    def __getitem__(self, key: str) -> Field:
        return self.fields.get(key) or self.field.inner(key, None)

    def section(self, key: str, shape: Shape) -> "Section | None":
        return Section(self[key], shape, self) if self[key] else None

    def sections(self, key: str, shape: Shape, most: int) -> list["Section"]:
        return [Section(item, shape, self) for item in self[key].items(most)]

    def _ancestors(self) -> Iterator["Section"]:
        if self.parent:
            yield self.parent
            yield from self.parent._ancestors()

    def _refuse_unknown(self, key: str, given: Field, lacking: list[str]) -> str | None:
        problem = f"This {self.shape.noun} has no key called {quoted(key)}."
        for outer in self._ancestors():
            if key in outer.shape.keys and not outer[key]:
                # In TOML a line belongs to the last heading above it, however it is indented.
                place = "its own heading" if outer.parent else "the top of the file"
                given.refuse(f"{problem} It is the {outer.shape.noun}’s: move it up to {place}.")
                return None
        given.refuse(f"{problem} {advice(key, self.shape.keys)}")
        return closest(key, lacking)


class Distinct:
    """Refuses what has come before, in any letter case."""

    def __init__(self, what: str) -> None:
        self.what = what
        self.seen: set[str] = set()

    def add(self, text: str, field: Field) -> str:
        folded = unicodedata.normalize("NFKC", text).casefold()
        if text and folded in self.seen:
            field.refuse(f"There is already {self.what} {quoted(text)}. Choose another.")
        self.seen.add(folded)
        return text

    def label(self, field: Field, length: int = limits.LABEL_LENGTH) -> str:
        return self.add(field.label(length), field)

    def key(self, field: Field, length: int = limits.KEY_LENGTH) -> str:
        return self.add(field.key(length), field)


def default_within(numbers: range, field: Field) -> int:
    """Left out, it is the number nearest to 0."""
    default = field.number()
    if not numbers:
        return 0
    if default is None:
        return max(numbers[0], min(numbers[-1], 0))
    if default not in numbers:
        field.refuse(
            f"The default, {default}, is outside the range, {numbers[0]} to {numbers[-1]}."
        )
    return default


def _is_visible(character: str) -> bool:
    return character.isprintable() and not character.isspace()
