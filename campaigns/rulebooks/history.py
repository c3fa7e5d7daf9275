from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from accounts.turns import slow_work
from campaigns.differences import Line, differing_lines
from campaigns.models import RulebookVersion
from campaigns.rendering import LONG_TEXTS
from campaigns.rulebooks.changes import changes_between
from campaigns.rulebooks.reading import book_in
from campaigns.rulebooks.wording import at_most

MOST_CHANGES = 30
MOST_LINES = 400  # Of one version's differences. Past that, its text reads better.


class Changes(NamedTuple):
    in_words: list[str]
    passages: list[list[Line]]


@dataclass(frozen=True)
class Step:
    """From one version of a rulebook to a later one. The first has none before it."""

    earlier: RulebookVersion | None
    version: RulebookVersion

    @cached_property
    def changes(self) -> Changes | None:
        if self.earlier is None:
            return None
        old, new = self.earlier.text, self.version.text
        with slow_work(LONG_TEXTS):
            words = at_most(changes_between(book_in(old), book_in(new)), MOST_CHANGES)
            passages = differing_lines(old, new)
        return Changes(words, passages if sum(map(len, passages)) <= MOST_LINES else [])
