"""What every search box makes of the text that was typed into it."""

from campaigns.text import fold

# What a sentence puts around a word. Other signs, as in `100%` or `+2`, are part of it.
AROUND_WORDS = "\"'“”„‟‚«»‹›「」『』()[]{}.,;:!?¡¿。、"


def search_words(query: str) -> list[str]:
    """Folded, and without quotes or stops around them, unless the query has nothing else."""
    typed = fold(query).split()
    bare = [word for each in typed if (word := each.strip(AROUND_WORDS))]
    return list(dict.fromkeys(bare or typed))


def has_every_word(text: str, query: str) -> bool:
    folded = fold(text)
    return all(word in folded for word in search_words(query))
