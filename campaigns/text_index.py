"""Finding any part of a word in a column, and the indexes that make it quick."""

import re
from collections.abc import Iterable, Sequence
from string import punctuation
from zlib import crc32

from django.contrib.postgres.indexes import GinIndex, OpClass
from django.db.models import Expression, F, Func, Q, TextField, Value
from django.db.models.functions import Collate, Lower, Replace
from django.db.models.lookups import Contains

from accounts.sorting import ALPHABETICAL
from campaigns.searching import search_words
from campaigns.text import APOSTROPHES, PLAIN_LETTERS

TRIGRAM = re.compile(r"[a-z0-9]{3}")
PIECE_LENGTHS = 1, 2, 3, 5  # Stored notes depend on these.
STAND_INS = "".join(chr(ord("¡") + place) for place in range(len(punctuation)))
ACCENTS = "[\u0300-\u036f]"
CASE_FOLDS = str.maketrans({"ß": "ss", "ς": "σ"})  # Where folding does more than lowering.


def spelt_out(text: Expression | F) -> Expression:
    """The text in a form in which any one character makes a trigram.

    Two letters make none, so `ab` becomes `xaxbx`. PostgreSQL skips punctuation and, in the C
    locale, all that is not ASCII, so such a character becomes the numbers of its bytes.
    """
    steps = {
        "translate": (punctuation, STAND_INS),  # The slowest, so it comes before the text grows.
        "regexp_replace": ("", "x", "g"),
        "decode": ("escape",),
        "encode": ("escape",),
    }
    for function, arguments in steps.items():
        text = Func(text, *map(Value, arguments), function=function, output_field=TextField())
    assert isinstance(text, Func)
    return text


def search_indexes(column: str, name: str) -> list[GinIndex]:
    """What `holds_words` needs of a column of folded text."""
    return [
        GinIndex(fields=[column], opclasses=["gin_trgm_ops"], name=name),
        GinIndex(OpClass(spelt_out(F(column)), "gin_trgm_ops"), name=f"{name}_short"),
    ]


def in_short_index(spelt_text: Expression, word: str) -> Q:
    """For a word that makes no trigram, the condition that an index of `spelt_out` text serves."""
    if word.isprintable() and not TRIGRAM.search(word):
        return Q(Contains(spelt_text, spelt_out(Value(word))))
    return Q()


def holds_words(column: str, query: str) -> Q:
    """Every word of the query, as any part of a word, in a column that has `search_indexes`."""
    spelt = spelt_out(F(column))
    return Q(
        *(
            Q((f"{column}__contains", word)) & in_short_index(spelt, word)
            for word in search_words(query)
        )
    )


def pieces_of(text: str) -> list[int]:
    """The checksum of each short run of characters in its words: an index for a long text.

    A long text has most trigrams, and `spelt_out` takes milliseconds to check one.
    """
    return _checksums(text.split(), PIECE_LENGTHS)


def has_pieces(column: str, words: Iterable[str]) -> Q:
    """True of a column of `pieces_of` a text with these words, and of very few others."""
    longest = {word: max(n for n in PIECE_LENGTHS if n <= len(word)) for word in words}
    pieces = [piece for word, n in longest.items() for piece in _checksums([word], [n])]
    return Q((f"{column}__contains", pieces))


def _checksums(words: Iterable[str], lengths: Sequence[int]) -> list[int]:
    runs = {w[at : at + n] for w in set(words) for n in lengths for at in range(len(w) - n + 1)}
    return sorted({crc32(run.encode()) >> 1 for run in runs})


def says_words(column: str, query: str) -> Q:
    """As `holds_words`, for short texts that are stored as written. It reads every row."""
    return Q(*(Contains(_folded(F(column)), word) for word in search_words(query)))


def _folded(column: F) -> Expression:
    """`campaigns.text.fold` in SQL, for the accents of European alphabets."""

    def call(function: str, text: Expression | F, *arguments: str) -> Expression:
        return Func(text, *map(Value, arguments), function=function, output_field=TextField())

    text = call("regexp_replace", column, APOSTROPHES.pattern, "'", "g")
    text = call("regexp_replace", call("pg_catalog.normalize", text, "NFKD"), ACCENTS, "", "g")
    text = Lower(Collate(text, ALPHABETICAL))
    for letter, plain in (PLAIN_LETTERS | CASE_FOLDS).items():
        text = Replace(text, Value(chr(letter)), Value(plain), output_field=TextField())
    return text
