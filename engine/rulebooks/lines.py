"""Which line each key of a TOML text is on. Neither tomllib nor tomlkit says."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.rulebooks.mistakes import Path

# A string that is never closed runs as far as it can, so that no text is scanned twice.
TOKEN = re.compile(
    r'''
      (?P<blank> [ \t]+ | \#[^\n]* )
    | (?P<string>
          """ (?: \\. | (?!""")[^\\] )*+ "{0,5}
        | \'\'\' (?: (?!\'\'\'). )*+ '{0,5}
        | " (?: \\[^\n] | [^"\\\n] )*+ "?
        | ' [^'\n]*+ '?
      )
    | (?P<word> [A-Za-z0-9_+:-]+ )
    | (?P<sign> . )
    ''',
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    text: str
    line: int
    is_sign: bool


def tokens(text: str) -> Iterator[Token]:
    """The words, strings, signs and line ends of any text, valid TOML or not."""
    line = 1
    for found in TOKEN.finditer(text):
        if found.lastgroup != "blank":
            yield Token(found[0], line, found.lastgroup == "sign")
            line += found[0].count("\n")


def lines_of(text: str) -> dict[Path, int]:
    """Where each table, key and item of an array starts. The text must be valid TOML."""
    return _Walk(text).lines


class _Walk:
    def __init__(self, text: str) -> None:
        self.ahead = list(tokens(text + "\n"))[::-1]
        self.lines: dict[Path, int] = {}
        self.repeats: Counter[Path] = Counter()  # How often each [[heading]] has come.
        table: Path = ()
        while self.ahead:
            if self.takes("["):
                table = self.heading()
            elif not self.takes("\n"):
                self.pair(table)

    def takes(self, *signs: str) -> bool:
        return self.ahead[-1].text in signs and bool(self.ahead.pop())

    def mark(self, path: Path) -> Path:
        self.lines.setdefault(path, self.ahead[-1].line)
        return path

    def key(self, table: Path) -> Path:
        if table in self.repeats:
            table = (*table, self.repeats[table] - 1)
        word = self.ahead.pop().text
        path = self.mark((*table, tomllib.loads(f"_={word}")["_"] if word[0] in "\"'" else word))
        return self.key(path) if self.takes(".") else path

    def heading(self) -> Path:
        is_repeated = self.takes("[")
        path = self.key(())
        if is_repeated:
            self.repeats[path] += 1
            path = self.mark((*path, self.repeats[path] - 1))
        while self.takes("]"):
            pass
        return path

    def pair(self, table: Path) -> None:
        path = self.key(table)
        self.takes("=")
        self.value(path)

    def value(self, path: Path) -> None:
        if self.takes("{"):
            while not self.takes("}"):
                if not self.takes(",", "\n"):
                    self.pair(path)
        elif self.takes("["):
            position = 0
            while not self.takes("]"):
                if not self.takes(",", "\n"):
                    self.value(self.mark((*path, position)))
                    position += 1
        else:
            while self.ahead[-1].text not in (",", "]", "}", "\n"):
                self.ahead.pop()
