"""Searching the text of an entry."""

from django.db.models import Expression, F, Func, Q, TextField, Value
from django.db.models.functions import Collate, Lower, Replace
from django.db.models.lookups import Contains

from accounts.sorting import ALPHABETICAL
from campaigns.searching import search_words
from campaigns.text import APOSTROPHES, PLAIN_LETTERS
from rolls.access.matching import in_short_index
from rolls.models.indexes import spelt_out

ACCENTS = "[\u0300-\u036f]"
CASE_FOLDS = str.maketrans({"ß": "ss", "ς": "σ"})  # Where folding does more than lowering.


def holds_words(column: str, query: str) -> Q:
    """Every word of the query, as any part of a word, in a column that has `search_indexes`."""
    spelt = spelt_out(F(column))
    return Q(
        *(
            Q((f"{column}__contains", word)) & in_short_index(spelt, word)
            for word in search_words(query)
        )
    )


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
