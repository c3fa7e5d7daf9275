"""A table as text to edit, which `read` gives back as it was."""

from engine.tables.dice import die_following, die_for_list
from engine.tables.rows import Table


def written(table: Table) -> str:
    """A plain list stays plain, so that a row can be added without numbering the rest."""
    if table.numbered:
        return "\n".join(f"{row.span} | {_escaped(row.text)}" for row in table.rows)
    return "\n".join(f"- {_escaped(row.text)}" for row in table.rows)


def given_die(table: Table) -> str:
    """Empty where it follows from the rows, so that it goes on doing so as they change."""
    spans = [row.span for row in table.rows]
    follows = die_following(spans) if table.numbered else die_for_list(len(spans))
    return "" if follows and follows.name == table.die else table.die


def _escaped(text: str) -> str:
    return text.replace("|", "\\|")
