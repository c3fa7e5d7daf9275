"""What a row holds besides words: dice such as `1d4` or `[[3d6kh2]]`, and `[[Another table]]`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from engine import notation
from engine.tables.limits import MAX_INSERTS
from engine.tables.rows import Table, TableError

# Never the start of `1.5` or `1/2`, whose rest would then read as part of the total.
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?![./,]?[0-9])"
_DICE = r"(?:[0-9]+[dD]|d)(?:[0-9]+|%)(?:k[hl]?[0-9]+)?"
_STEP = rf"(?: ?[+−] ?|[-–])(?:{_DICE}|{_NUMBER})| ?[x×*] ?{_NUMBER}"
_UNIT = r"(?i:[csegphx]p|ft|lbs?|kg|k?m)\b"  # Books set these close, as in `2d10gp`.
_INSERT = re.compile(
    r"`(?P<kept>[^`]+)`|\[\[(?P<inside>[^\[\]]+)\]\]|(?P<address>https?://[^\s\[`]+)"
    # "Roll a d20" speaks of the die, and not of a number.
    rf"|(?<![\w.])(?!(?<=\b[aA] )d)(?P<bare>{_DICE}(?:{_STEP})*)(?:(?!\w)|(?={_UNIT}))"
)
_AS_NOTATION = str.maketrans({"x": "*", ",": None})


@dataclass(frozen=True)
class Dice:
    notation: str


@dataclass(frozen=True)
class Link:
    table: str  # A name as it is typed, and the table's key once it is stored.


Piece = str | Dice | Link


def pieces(text: str) -> Iterator[Piece]:
    """A web address is words, whatever it looks like, and so is what stands between backticks."""
    end = 0
    for found in _INSERT.finditer(text):
        yield from filter(None, [text[end : found.start()]])
        yield _piece(found)
        end = found.end()
    yield from filter(None, [text[end:]])


def is_link(name: str) -> bool:
    """Whether a row can use a table by this name."""
    return list(pieces(f"[[{name}]]")) == [Link(name)] and "|" not in name


def relinked(table: Table, change: Callable[[str], str]) -> Table:
    """With what `change` gives in place of each link. It may raise `TableError`."""

    def rewrite(found: re.Match[str]) -> str:
        piece = _piece(found) if found["inside"] else None
        return f"[[{change(piece.table)}]]" if isinstance(piece, Link) else found[0]

    rows = []
    for row in table.rows:
        try:
            rows.append(replace(row, text=_INSERT.sub(rewrite, row.text)))
        except TableError as error:
            raise TableError(f"Line {row.line}: {error}") from None
    return replace(table, rows=tuple(rows))


def check_inserts(table: Table) -> None:
    """Before anything else reads the rows' pieces, as that takes time for each."""
    inserts = [(row, found) for row in table.rows for found in _INSERT.finditer(row.text)]
    if len(inserts) > MAX_INSERTS:
        raise TableError(f"A table’s rows hold at most {MAX_INSERTS:,} dice and tables in all.")
    for row, found in inserts:
        if found["bare"]:
            try:
                notation.parse(found["bare"].translate(_AS_NOTATION))
            except notation.NotationError as error:
                raise TableError(
                    f"Line {row.line}: “{found['bare'][:30]}” cannot be rolled, as "
                    f"{error.problem}. To keep it as words, put it between `backticks`."
                ) from None


def _piece(found: re.Match[str]) -> Piece:
    if found["bare"]:
        return Dice(found["bare"].translate(_AS_NOTATION))
    if words := found["kept"] or found["address"]:
        return words
    inside = found["inside"].strip()
    return Dice(inside) if _is_one_total(inside) else Link(inside)


@lru_cache(maxsize=MAX_INSERTS)  # A save reads each row several times.
def _is_one_total(text: str) -> bool:
    """With a label, as in `d20 trinkets`, it is a table's name."""
    if not re.search(r"[dDwW][0-9%F(]", text) or re.fullmatch(r"[-0-9a-f]{36}", text):
        return False
    try:
        expression = notation.parse(text)
    except notation.NotationError:
        return False
    return expression == notation.Expression(expression.parts) and not expression.names
