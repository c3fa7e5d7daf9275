import re
import unicodedata
from collections.abc import Collection, Iterable
from itertools import count, filterfalse

from django.utils.text import slugify

KEY_LENGTH = 28
MOST_LISTED = 10
APOSTROPHES = re.compile("[‘’‛ʼʻ`´′＇]")
# Letters that Unicode does not take apart into a base and an accent.
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def fold(text: str) -> str:
    """Text as search compares it: without case, accents or kinds of apostrophe."""
    if text.isascii():  # Most is, and then this takes a tenth of the time.
        return text.lower().replace("`", "'")
    parts = unicodedata.normalize("NFKD", APOSTROPHES.sub("'", text)).casefold()
    return "".join(filterfalse(unicodedata.combining, parts)).translate(PLAIN_LETTERS)


def free_key(name: str, fallback: str, taken: Collection[str]) -> str:
    slug = slugify(fold(name))[:KEY_LENGTH] or fallback
    keys = (slug if n == 1 else f"{slug}-{n}" for n in count(1))
    return next(key for key in keys if key not in taken)


def listed(names: Iterable[str], most: int = MOST_LISTED) -> str:
    """`Sneak, Bluff`, or the first few `and 12 more`."""
    names = list(names)
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
