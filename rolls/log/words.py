"""Searching a column of folded text."""

from django.db.models import Q

from campaigns.searching import search_words


def holds_words(column: str, query: str) -> Q:
    """Every word of the query, as any part of a word."""
    return Q(*((f"{column}__contains", word) for word in search_words(query)))
