"""One record of `msgdata` as a message."""

from datetime import datetime, timedelta
from typing import Any

from bridges.logs.formats.markup import MarkupError
from bridges.logs.formats.roll20.errors import MessageError, unreadable
from bridges.logs.formats.roll20.ids import EPOCH, moment_of
from bridges.logs.formats.roll20.msgdata.content import Content
from bridges.logs.formats.roll20.msgdata.dice import inline_rolls, typed_roll
from bridges.logs.formats.roll20.speakers import NARRATOR, addressed, speaker_named
from bridges.logs.formats.roll20.wording import Wording
from bridges.logs.messages import Found, Message
from scenes.posts.told import ToldRoll

# Not `api`: Roll20 shows a `!command` to nobody, and a GM's can hold a monster's numbers.
PUBLIC_TYPES = {"general", "emote", "desc", "rollresult"}
LATEST_PRIORITY = 2**47  # Within what a `datetime` can hold.


def found_in(message_id: str, record: object) -> Found:
    try:
        if not isinstance(record, dict):
            raise MessageError("It is not a message.")
        return _message(message_id, record)
    except (MarkupError, MessageError) as error:
        return unreadable(message_id, error)
    except RecursionError:
        return unreadable(message_id, "Its roll is nested too deeply.")


def _message(message_id: str, record: dict[str, Any]) -> Message:
    stated_type = _text(record, "type")
    kind = _text(record, "original_type") if stated_type == "hidden" else stated_type
    if record.get("content") is None:
        raise MessageError("It has no content.")
    source = _text(record, "content")
    wording = Wording(inline_rolls(record.get("inlinerolls")))
    content = Content(wording, is_from_script=record.get("playerid") == "API")
    rolls: list[ToldRoll] = []
    if _is_roll(kind, source):
        roll, text = typed_roll(source, _text(record, "origRoll"))
        formula, comment = wording.filled(roll.formula), wording.filled(roll.label)
        rolls = [ToldRoll(formula, roll.total, roll.dice, comment)]
    elif kind == "tokenroll":  # Its content is the address of the side that came up.
        rolls, text = [ToldRoll("token", None)], ""
    elif template := _text(record, "rolltemplate"):
        text = content.of_template(template, source)
    else:
        text = content.of_talk(source)
    if kind == "whisper":
        text = addressed(text, _text(record, "target_name"))
    is_marked = bool(record.get("target") or record.get("secret"))
    speaker = NARRATOR if kind == "desc" else speaker_named(_text(record, "who"))
    return Message(
        id=message_id,
        at=_moment(message_id, record.get(".priority")),
        speaker=speaker.name,
        text=text,
        is_private=stated_type not in PUBLIC_TYPES or is_marked or content.has_secret,
        voice=speaker.voice,
        is_emote=kind == "emote" and speaker != NARRATOR,
        rolls=(*rolls, *wording.rolls),
    )


def _is_roll(kind: str, source: str) -> bool:
    if kind in ("rollresult", "gmrollresult"):
        return True
    return kind.endswith("rollresult") and source.startswith("{")


def _text(record: dict[str, Any], name: str) -> str:
    value = record.get(name)
    if value is None:
        return ""
    if type(value) not in (str, int):  # A script can send a bare number.
        raise MessageError(f"Its “{name}” is not text.")
    return str(value)


def _moment(message_id: str, priority: object) -> datetime:
    if isinstance(priority, int | float) and 1 < priority < LATEST_PRIORITY:
        return EPOCH + timedelta(milliseconds=priority)
    return moment_of(message_id)
