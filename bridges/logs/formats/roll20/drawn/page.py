"""The messages of a drawn page, in its order."""

import re
from collections.abc import Iterator
from typing import IO

from bridges.logs.formats.markup import Element, MarkupError, parse_html
from bridges.logs.formats.plain_text import is_hidden
from bridges.logs.formats.roll20.drawn.body import body_of
from bridges.logs.formats.roll20.drawn.cast import Cast
from bridges.logs.formats.roll20.errors import MessageError, decoded, unreadable, why_unfinished
from bridges.logs.formats.roll20.ids import moment_of
from bridges.logs.formats.roll20.pieces import chunks_of, matches_in, pieces_of
from bridges.logs.formats.roll20.speakers import NARRATOR, addressed
from bridges.logs.messages import Found, Message, Unreadable

# Nothing that a player types can match, since a saved page has `&lt;` for their `<`.
MESSAGE = re.compile(
    rb"""<div\s[^<>]{0,300}?class=["'](?:[^"'<>]{0,300}\s)?message[\s"']""", re.IGNORECASE
)
ID = re.compile(rb"""[^<>]*?data-messageid=["']?([-\w]+)""", re.IGNORECASE)
WHOLE_ID = re.compile(rb"""data-messageid=["']([-\w]{20})["']""")
# Roll20's help and warnings, and the blank forms that its scripts draw messages from.
NO_MESSAGE = re.compile(rb"""^[^>]*["'\s](?:error|system)["'\s]|<[$%]""")
PUBLIC_CLASSES = {"general", "emote", "desc", "rollresult"}
PRIVATE_CLASS = re.compile(r"private|whisper|secret|gmroll|hidden(?!3d)")
NO_ID = "It has no id, so nothing says when it was sent."


def read_drawn(file: IO[bytes]) -> Iterator[Found]:
    start = file.tell()
    cast = Cast(chunks_of(file))
    file.seek(start)
    pieces = pieces_of(chunks_of(file), MESSAGE)
    next(pieces)  # The top of the page.
    place = "The first message"
    for piece in pieces:
        if found := ID.match(piece, len(b"<div")):
            message_id = found[1].decode()
            place = f"A message after {message_id}"
            try:
                yield _message(message_id, _element(piece), cast)
            except (MarkupError, MessageError) as error:
                cast.pass_over(piece)
                yield unreadable(message_id, error)
        elif not NO_MESSAGE.search(piece):
            cast.pass_over(piece)
            yield Unreadable(place, NO_ID if b">" in piece else why_unfinished(piece))


def drawn_ids(file: IO[bytes]) -> Iterator[bytes]:
    """Quickly, and with repeats."""
    return matches_in(chunks_of(file), WHOLE_ID)


def _element(piece: bytes) -> Element:
    # What is added ends up beside the message only if that was closed.
    element, *beside = parse_html(decoded(piece) + "\n").children or [""]
    if not beside or isinstance(element, str):
        raise MessageError(why_unfinished(piece))
    return element


def _message(message_id: str, element: Element, cast: Cast) -> Message:
    at, body = moment_of(message_id), body_of(element)
    text, is_emote, listener = body.text, False, None
    if "desc" in element.classes:
        speaker = NARRATOR
    elif "emote" in element.classes and body.by is None:
        speaker, text = cast.split_emote(text)
        is_emote = speaker != NARRATOR
    else:
        speaker, listener = cast.speaker_of(body.by)
    is_private = (
        body.is_private
        or listener is not None
        or PUBLIC_CLASSES.isdisjoint(element.classes)
        or PRIVATE_CLASS.search(element.get("class")) is not None
        or is_hidden(element)
    )
    text = addressed(text, listener or "")
    return Message(
        message_id, at, speaker.name, text, is_private, speaker.voice, is_emote, body.rolls
    )
