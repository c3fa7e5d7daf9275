from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from engine.rulebooks import limits

# The keys and positions that lead to a place in the file: `("tests", 0, "results", 1, "when")`.
Path = tuple[str | int, ...]

QUOTED_LENGTH = 40
LISTED_LENGTH = 300


@dataclass(frozen=True)
class Mistake:
    line: int
    path: Path  # Empty when the text is not TOML at all.
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}"


class RulebookError(ValueError):
    """All that is wrong with a rulebook, from the top of the file down."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(mistakes, key=lambda mistake: mistake.line))
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class Mistakes:
    """Gathers mistakes, so that a GM hears of them all at once."""

    def __init__(self, lines: Mapping[Path, int]) -> None:
        self.lines = lines
        self.found: list[Mistake] = []

    def add(self, path: Path, message: str) -> None:
        """A key that is missing has the line of whatever should hold it."""
        places = (path[:length] for length in range(len(path), 0, -1))
        line = next((self.lines[place] for place in places if place in self.lines), 1)
        self.add_at(line, message, path)

    def add_at(self, line: int, message: str, path: Path = ()) -> None:
        # It repeats a GM's own text, which may hold anything, to terminals and pages.
        mistake = Mistake(line, path, "".join(c if c.isprintable() else "�" for c in message))
        if mistake in self.found:
            return
        if len(self.found) == limits.MISTAKES:
            last = max(each.line for each in self.found)
            enough = f"There are more than {limits.MISTAKES} mistakes. Put these right first."
            raise RulebookError([*self.found, Mistake(last, (), enough)])
        self.found.append(mistake)

    def raise_any(self) -> None:
        if self.found:
            raise RulebookError(self.found)


def quoted(text: str) -> str:
    return f"“{_shortened(text, QUOTED_LENGTH)}”"


def closest(word: str, known: Iterable[str]) -> str | None:
    matches = get_close_matches(word[:QUOTED_LENGTH].lower(), list(known), n=1, cutoff=0.7)
    return matches[0] if matches else None


def advice(word: str, known: Iterable[str]) -> str:
    """What to write for a word that is not known: the closest one, or else all of them."""
    known = list(known)
    if match := closest(word, known):
        return f"Did you mean {quoted(match)}?"
    listed = _shortened(", ".join(filter(None, known)), LISTED_LENGTH)
    return f"Choose from: {listed}." if listed else "There are none to choose from."


def _shortened(text: str, length: int) -> str:
    return f"{text[:length]}…" if len(text) > length else text
