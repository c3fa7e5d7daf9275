"""A table's rows for a page: the preview of one that is being written, or a stored one."""

from dataclasses import dataclass
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.http import QueryDict

from campaigns.models import Member
from engine.tables import Table
from engine.tables.contents import Dice, Link, Piece, pieces
from scenes.access.tables import UNNAMED, TableNames
from scenes.models import RandomTable
from scenes.tables.drafts import drafted


class ShownPiece(NamedTuple):
    text: str
    is_rolled: bool = False
    table_id: str = ""


class ShownRow(NamedTuple):
    span: str
    pieces: list[ShownPiece]


@dataclass(frozen=True)
class Preview:
    problem: str = ""
    die: str = ""
    rows: tuple[ShownRow, ...] = ()
    remarks: tuple[str, ...] = ()


def shown_rows(viewer: Member, table: Table) -> tuple[ShownRow, ...]:
    names = TableNames(viewer)

    def shown(piece: Piece) -> ShownPiece:
        match piece:
            case Dice(notation):
                return ShownPiece(notation.replace("*", "×"), is_rolled=True)
            case Link(table_id) if table_id in names.by_id:
                return ShownPiece(names.by_id[table_id], is_rolled=True, table_id=table_id)
            case Link():
                return ShownPiece(UNNAMED, is_rolled=True)
        return ShownPiece(piece)

    return tuple(ShownRow(str(row.span), [*map(shown, pieces(row.text))]) for row in table.rows)


def preview_of(gm: Member, table: RandomTable | None, typed: QueryDict) -> Preview | None:
    if not (text := typed.get("text", "")).strip():
        return None
    draft = RandomTable(name=" ".join(typed.get("name", "").split()))
    draft.id = table.id if table else draft.id
    try:
        reading = drafted(gm, draft, text, typed.get("die", ""))
    except ValidationError as error:
        return Preview(problem=" ".join(error.messages))
    return Preview("", reading.table.die, shown_rows(gm, reading.table), reading.remarks)
