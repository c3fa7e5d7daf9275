"""A note's properties: the YAML between two lines of dashes at its top."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import yaml

FRONT_MATTER = re.compile(r"\n*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
NEXT_PROPERTY = re.compile(r"^(?=[^\s\-\]#])", re.MULTILINE)
PROPERTY = re.compile(r"^[^\s:][^:\n]{0,100}:", re.MULTILINE)
# To YAML this begins a comment, but whoever writes `tags: #inn` means the tag.
TAG_SIGN = re.compile(r"(?<=[\s\[,])#(?=[^\s#])")
LONGEST, MOST_BRACKETS = 4_000, 100
# It makes only strings, lists and mappings, so the tag `no` is not False.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def written(properties: Mapping[str, str | Sequence[str]]) -> str:
    given = {name: value for name, value in properties.items() if value}
    return f"---\n{yaml.safe_dump(given, allow_unicode=True, sort_keys=False, width=LONGEST)}---\n"


def obsidian_tag(tag: str) -> str:
    """Obsidian's tags have no spaces, little punctuation, and more than digits."""
    word = re.sub(r"[\s!-,.:-@\[-^`{-~]+", "-", tag).strip("-")
    return f"_{word}" if not word or word.isdigit() else word


class Properties:
    """Each is read by itself and only when asked for, so a broken one spoils no other."""

    def __init__(self, text: str) -> None:
        found = FRONT_MATTER.match(text)
        # Otherwise the dashes are rules, with prose between them.
        if found and (PROPERTY.search(found[1]) or not found[1].strip()):
            self.body, self._left = text[found.end() :], NEXT_PROPERTY.split(found[1])
        else:
            self.body, self._left = text, []

    def values(self, name: str) -> list[str]:
        """None, one or several. What cannot be read gives none, and stays among the `rest`."""
        source = self._source(name)
        if not source or len(source) > LONGEST or len(re.findall(r"[\[{]", source)) > MOST_BRACKETS:
            return []
        if not re.search("['\"]", source):
            source = TAG_SIGN.sub("", source)
        value = source.partition(":")[2]
        with suppress(yaml.YAMLError, RecursionError, ValueError):
            read = yaml.load(f"it: {value.expandtabs(2)}", LOADER)["it"]
            items = read if isinstance(read, list) else [read]
            return [line for each in items if isinstance(each, str) and (line := _one_line(each))]
        return []

    def is_list(self, name: str) -> bool:
        return (self._source(name) or "").partition(":")[2].lstrip().startswith(("[", "-"))

    def take(self, *names: str) -> list[str]:
        """The values of the first of these that has any. It is then not among the `rest`."""
        for name in names:
            if values := self.values(name):
                self.drop(name)
                return values
        return []

    def drop(self, name: str) -> None:
        if source := self._source(name):
            self._left.remove(source)

    def rest(self) -> str:
        """As it was typed, without the properties that are empty."""
        empty = re.compile(r"[^:\n]*:\s*(\[\]|\"\"|''|-|null)?\s*")
        return "".join(each for each in self._left if not empty.fullmatch(each.strip())).strip()

    def _source(self, name: str) -> str | None:
        named = (each for each in self._left if each.partition(":")[0].strip().lower() == name)
        return next(named, None)


def _one_line(text: str) -> str:
    """YAML can spell out what PostgreSQL cannot store."""
    return " ".join(text.replace("\0", "").encode(errors="ignore").decode().split())
