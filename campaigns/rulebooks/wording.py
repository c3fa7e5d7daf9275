"""Small pieces of the sentences about a rulebook."""

from collections.abc import Iterable

from campaigns.systems.values import number
from engine.rulebooks.parts import TONES

MOST_NAMED = 10
TONE_NAMES = {tone: tone.capitalize() for tone in TONES}


def span(numbers: range) -> str:
    return f"{number(numbers[0])} to {number(numbers[-1])}"


def listed(names: Iterable[str]) -> str:
    """`Sneak, Bluff`, or the first few `and 12 more`."""
    names = list(names)
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more


def at_most(sentences: Iterable[str], most: int = MOST_NAMED) -> list[str]:
    sentences = list(sentences)
    more = [f"And {len(sentences) - most:,} more."] if len(sentences) > most else []
    return sentences[:most] + more
