"""Why a message cannot be read."""

from bridges.logs.formats.roll20.pieces import LONGEST_PIECE, MESSAGE_MEGABYTES
from bridges.logs.messages import DAMAGED, NOT_UTF_8, Unreadable

NO_TOTAL = "Its roll's total is missing, too large or not a number."


class MessageError(ValueError):
    """Its text is an `Unreadable`'s `why`."""


def unreadable(message_id: str, why: object) -> Unreadable:
    """It withdraws nothing: Roll20 has no edits, so a sound copy on another page still stands."""
    return Unreadable(f"Message {message_id}", str(why))


def why_unfinished(piece: bytes) -> str:
    if len(piece) == LONGEST_PIECE:
        return f"It is over {MESSAGE_MEGABYTES} MB long."
    return DAMAGED


def decoded(piece: bytes) -> str:
    try:
        return piece.decode()
    except UnicodeDecodeError as error:
        is_cut = error.end == len(piece)
        raise MessageError(why_unfinished(piece) if is_cut else NOT_UTF_8) from None
