"""A line from a text, for a list."""

import re
from collections.abc import Collection

from django.utils.text import Truncator

from campaigns.markdown import plain_text
from campaigns.searching import search_words
from campaigns.secret_blocks import split_secrets
from campaigns.text import fold

EXCERPT_WORDS = 30
PASSAGE_LENGTH = 2_000
STRIDE = 200  # Words that are folded together, which is much quicker than one by one.
# The spaces in a `[[link]]` do not count, so that no passage starts within one.
WORD = re.compile(r"(?:\[\[[^\[\]\n]{1,300}+\]\]|\S)++\s*")


def excerpt_of(text: str, query: str = "", *, is_markdown: bool = True) -> str:
    """Its opening, or the place where it first matches the query."""
    sought = search_words(query)
    words = WORD.findall(text if sought else text.lstrip()[:PASSAGE_LENGTH])
    start = max(_first_match(words, sought) - 5, 0) if sought else 0
    passage = "".join(words[start : start + EXCERPT_WORDS * 2])[:PASSAGE_LENGTH]
    plain = plain_text(passage) if is_markdown else passage
    return ("… " if start else "") + Truncator(plain).words(EXCERPT_WORDS)


def best_passage(text: str, query: str) -> tuple[str, bool]:
    """The open text, or a secret block that has more of the query's words, and if it is a block."""
    sought = search_words(query)
    open_text, secrets = split_secrets(text)

    def matches(passage: str) -> int:
        folded = fold(passage)
        return sum(word in folded for word in sought)

    best = max(open_text, *secrets, key=matches) if secrets else open_text
    return best, best != open_text


def _first_match(words: list[str], sought: Collection[str]) -> int:
    def matches(start: int, count: int) -> bool:
        folded = fold("".join(words[start : start + count]))
        return any(part in folded for part in sought)

    strides = (start for start in range(0, len(words), STRIDE) if matches(start, STRIDE))
    return next((n for start in strides for n in range(start, start + STRIDE) if matches(n, 1)), 0)
