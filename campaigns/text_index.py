"""Finding any part of a word in a column, and the indexes that make it quick."""

import re
from string import punctuation

from django.contrib.postgres.indexes import GinIndex, OpClass
from django.db.models import Expression, F, Func, Q, TextField, Value
from django.db.models.functions import Collate, Lower, Replace
from django.db.models.lookups import Contains

from accounts.sorting import ALPHABETICAL
from campaigns.searching import search_words
from campaigns.text import APOSTROPHES, PLAIN_LETTERS

TRIGRAM = re.compile(r"[a-z0-9]{3}")
STAND_INS = "".join(chr(ord("¡") + place) for place in range(len(punctuation)))
ACCENTS = "[\u0300-\u036f]"
CASE_FOLDS = str.maketrans({"ß": "ss", "ς": "σ"})  # Where folding does more than lowering.


def spelt_out(text: Expression | F) -> Expression:
    """The text in a form in which any one character makes a trigram.

    Two letters make none, so `ab` becomes `xaxbx`. PostgreSQL skips punctuation and, in the C
    locale, all that is not ASCII, so such a character becomes the numbers of its bytes.
    """
    steps = {
        "regexp_replace": ("", "x", "g"),
        "translate": (punctuation, STAND_INS),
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


def letters_and_pairs(text: str) -> list[str]:
    """What finds a word with no trigram in a long text, where `spelt_out` would take too long."""
    words = set(text.split())
    return sorted({word[at : at + n] for word in words for at in range(len(word)) for n in (1, 2)})


def has_pairs(column: str, word: str) -> Q:
    """For a word with no trigram, the condition that a column of `letters_and_pairs` serves."""
    return Q() if TRIGRAM.search(word) else Q((f"{column}__contains", letters_and_pairs(word)))


def says_words(column: str, query: str) -> Q:
    """The same for a column of short texts that are stored as written. It reads every row."""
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
