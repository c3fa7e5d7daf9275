"""Changing values in a rulebook's text, while its comments and its layout stay as they are."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError

from engine.rulebooks.mistakes import Path


class More(tuple[str, ...]):
    """As a value: entries to add to the end of an array."""


def rewritten_text(text: str, values: Mapping[Path, object]) -> str:
    """Each path leads to a value that is there, or to a key that its table has yet to get."""
    if not values:
        return text
    import tomlkit  # Late, to keep it out of workers in which nobody edits a rulebook.

    try:
        document = tomlkit.parse(text)
        for (*steps, last), value in values.items():
            holder: Any = document
            for step in steps:
                holder = holder[step]
            _put(holder, last, value)
    except tomlkit.exceptions.TOMLKitError as error:
        problem = "The form cannot keep this file’s layout. Make the change in the text."
        raise ValidationError(problem) from error
    return tomlkit.dumps(document)


def _put(holder: Any, key: str | int, value: object) -> None:
    if isinstance(key, str) and key not in holder:
        _let_keys_pass_comments(holder)
        holder[key] = list(value) if isinstance(value, More) else value
    elif isinstance(value, More):
        holder[key].extend(value)
    else:
        holder[key] = value


def _let_keys_pass_comments(table: Any) -> None:
    """tomlkit puts a new key above blank lines, but below the comment on the next heading."""
    from tomlkit.items import Comment, Table, Whitespace

    body = getattr(table.value if isinstance(table, Table) else table, "body", [])
    for place, (_, item) in enumerate(body):
        if isinstance(item, Comment):
            body[place] = None, Whitespace(item.as_string())
