"""What a table would be if it were saved. The preview and the save both go through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches

from django.core.exceptions import ValidationError

from campaigns.actions.checks import clean_text
from campaigns.models import Member
from campaigns.text import fold
from engine import notation, tables
from engine.tables.contents import check_inserts, relinked
from engine.tables.limits import MAX_LENGTH
from engine.tables.nesting import check_nesting, needs_of
from scenes.access.tables import TableNames, visible_tables
from scenes.models import RandomTable


def drafted(gm: Member, table: RandomTable, text: str, die: str) -> tables.Reading:
    """Its links are by id. `table` may be unsaved, and has the name that it is to have."""
    clean_text("text", text, MAX_LENGTH)  # Not stripped, as errors count its lines.
    key, names = str(table.id), TableNames(gm)
    with refusing_mistakes():
        reading = tables.read(text, clean_text("die", die, notation.MAX_LENGTH), name=table.name)
        check_inserts(reading.table)
        own_name = table.name or reading.title
        content = relinked(reading.table, lambda typed: _id_of(typed, names, key, own_name))
        others = visible_tables(gm).exclude(id=table.id).values_list("id", "needs")
        needs = {key: needs_of(content)} | {str(other): each for other, each in others}
        check_nesting(needs, names.by_id | {key: own_name or "This table"})
    return replace(reading, table=content)


@contextmanager
def refusing_mistakes() -> Iterator[None]:
    try:
        yield
    except tables.TableError as error:
        raise ValidationError({error.part: str(error)}) from None


def _id_of(typed: str, names: TableNames, own_id: str, own_name: str) -> str:
    match names.ids_called(typed):
        case [table_id]:
            return table_id
        case [] if fold(typed) == fold(own_name):
            return own_id  # To be refused as the circle that it is.
        case []:
            close = get_close_matches(typed[:100], names.by_id.values(), n=1)
            advice = f"Did you mean [[{close[0]}]]?" if close else "Make that table first."
            raise tables.TableError(
                f"“{typed[:100]}” is neither dice nor the name of a table. {advice}"
            )
    raise tables.TableError(f"More than one table is called “{typed}”. Rename one of them.")
