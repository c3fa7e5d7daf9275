"""Small pieces of the sentences about a rulebook."""

from collections.abc import Iterable

from engine.rulebooks.parts import THREADS, TONES

MOST_SENTENCES = 10
TONE_NAMES = {tone: tone.capitalize() for tone in TONES}
THREAD_NAMES = {"": "Nothing", **{thread: f"A {thread}" for thread in THREADS}}


def at_most(sentences: Iterable[str], most: int = MOST_SENTENCES) -> list[str]:
    sentences = list(sentences)
    more = [f"And {len(sentences) - most:,} more."] if len(sentences) > most else []
    return sentences[:most] + more
