"""From what someone sent to a rulebook, with its mistakes as Django's errors."""

from functools import lru_cache

from django.core.exceptions import ValidationError

from engine.rulebooks import Rulebook, RulebookError, read, tidy

MISTAKE = "mistake"  # The error's code. Its `params` have the `line`, the `path` and the `message`.


@lru_cache(maxsize=16)
def book_in(text: str) -> Rulebook:
    """A text is read as it is typed, before the lock, and then as a campaign's rules."""
    return read(text)


def same_text(one: str, other: str) -> bool:
    """A trip through a browser or Notepad is no change."""
    return tidy(one).rstrip() == tidy(other).rstrip()


def checked_rulebook(text: str, field: str = "text") -> tuple[str, Rulebook]:
    """The text as it is to be stored, and what it says. Keep it out of the campaign's lock."""
    text = tidy(text)
    try:
        return text, book_in(text)
    except RulebookError as error:
        written = "Line %(line)s: %(message)s"
        errors = [ValidationError(written, MISTAKE, vars(each)) for each in error.mistakes]
        raise ValidationError({field: errors}) from error
