"""Which file a link in a vault means."""

import posixpath
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from wiki.vault.unpacking import NOTE_ENDINGS, Packed

DEEPEST = 8  # Folders that can tell two files of one name apart.


class Finder:
    """By its path, then by the end of a path, then by an alias. Case makes no difference."""

    def __init__(self, files: Iterable[Packed], aliases: Mapping[str, Packed]) -> None:
        self._paths: dict[str, Packed] = {}
        self._ends: dict[str, Packed] = {}
        for file in sorted(files, key=lambda file: (file.path.count("/"), file.path)):
            self._paths.setdefault(key := _key(file.path), file)
            for end in _ends_of(key):
                self._ends.setdefault(end, file)
        self._aliases = {_key(alias): file for alias, file in aliases.items()}

    def find(self, target: str, source: Packed, *, is_relative: bool) -> Packed | None:
        """A Markdown address starts from its note's folder, and a `[[link]]` from the top."""
        paths = [_key(target), _key(posixpath.join(source.folder, target))]
        if is_relative or target.startswith("."):
            paths.reverse()
        found = [*map(self._paths.get, paths), *map(self._ends.get, _ends_of(_key(target)))]
        return next(filter(None, found), None) or self._aliases.get(_key(target))


def without_ending(path: str) -> str:
    return posixpath.splitext(path)[0] if path.lower().endswith(NOTE_ENDINGS) else path


def _key(path: str) -> str:
    path = posixpath.normpath(f"/{unicodedata.normalize('NFC', path).strip()}")
    return without_ending(path).lstrip("/").lower()


def _ends_of(path: str) -> Iterator[str]:
    """The longest first."""
    parts = path.split("/")[-DEEPEST:]
    return ("/".join(parts[start:]) for start in range(len(parts)))
