import re
import unicodedata
from itertools import filterfalse

APOSTROPHES = re.compile("[‘’‛ʼʻ`´′＇]")
# Letters that Unicode does not take apart into a base and an accent.
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def fold(text: str) -> str:
    """Text as search compares it: without case, accents or kinds of apostrophe."""
    parts = unicodedata.normalize("NFKD", APOSTROPHES.sub("'", text)).casefold()
    return "".join(filterfalse(unicodedata.combining, parts)).translate(PLAIN_LETTERS)
