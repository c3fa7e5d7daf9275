"""Names that every file system takes, and that Obsidian can link to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable

from campaigns.text import fold

# Windows refuses the first nine, and the rest mean something in a link.
UNSAFE = re.compile(r'[<>:"/\\|?*#^\[\]`\x00-\x1f\x7f]|%(?=%)')
DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))", re.IGNORECASE)
NAME_BYTES = 150  # Of 255, with room for a number, the ending, and accents taken apart.
NUMBERED = re.compile(r" \(\d+\)$")


def safe_name(title: str) -> str:
    name = " ".join(UNSAFE.sub(" ", unicodedata.normalize("NFC", title)).split())
    name = name.encode()[:NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"_{name}" if DEVICE.match(name) else name or "Untitled"


def is_named_after(stem: str, title: str) -> bool:
    """As `old-mill` or `Old Mill (2)` is after `Old Mill?`."""
    wanted = _letters(safe_name(title))
    return wanted in (_letters(stem), _letters(NUMBERED.sub("", stem)))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


class UniqueNames:
    """Numbers a name that `key` cannot tell from an earlier one."""

    def __init__(self, taken: Iterable[str] = (), key: Callable[[str], str] = fold) -> None:
        self._key, self._taken = key, set(map(key, taken))
        self._tried: Counter[str] = Counter()

    def take(self, name: str, longest: int = 255) -> str:
        free, key = name, self._key(name)
        while self._key(free) in self._taken:
            self._tried[key] += 1
            number = f" ({self._tried[key] + 1})"
            free = name[: longest - len(number)] + number
        self._taken.add(self._key(free))
        return free
