"""One of Foundry's `ChatMessage` records as a message."""

import math
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, TypeGuard

from bridges.logs.formats.foundry.content import read_content
from bridges.logs.formats.foundry.dice import told_roll
from bridges.logs.formats.markup import MarkupError
from bridges.logs.messages import Deletion, Found, Message, Unreadable
from campaigns.limits import LABEL_LENGTH
from scenes.models import Voice
from scenes.posts.told import ToldRoll

Record = dict[str, Any]

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
OTHER, OUT_OF_CHARACTER, IN_CHARACTER, EMOTE, WHISPER, ROLL = range(6)
OPEN_STYLES = (OTHER, OUT_OF_CHARACTER, IN_CHARACTER, EMOTE)
USER_ID_SHOWN = 4  # Of its 16 letters and digits: enough to tell a table's users apart.


class RecordError(ValueError):
    """Its text says why, and never quotes the record."""


def is_message(record: object) -> TypeGuard[Record]:
    """As against a user, an actor or a patch of fog, which have files of the same form."""
    return (
        isinstance(record, dict)
        and ("speaker" in record or "whisper" in record)
        and ("timestamp" in record or "content" in record)
    )


def found_in(record: object, where: str) -> Found:
    if not isinstance(record, dict):
        return Unreadable(where, "It is not a chat message.")
    record_id = record.get("_id")
    if not isinstance(record_id, str) or not record_id:
        return Unreadable(where, "It has no id.")
    if record.get("$$deleted"):
        return Deletion(record_id)
    if not is_message(record):
        return Unreadable(where, "It is not a chat message.", record_id)
    try:
        return _message(record_id, record)
    except (MarkupError, RecordError) as error:
        why = str(error)
    except RecursionError:
        why = "Its roll is nested too deeply."
    return Unreadable(f"{where} ({record_id[:20]})", why, record_id)


def _message(record_id: str, record: Record) -> Message:
    at, style, rolls = _moment(record.get("timestamp")), _style(record), _rolls(record)
    is_private = bool(style is None or record.get("whisper") or record.get("blind"))
    totals = _totals(rolls)
    flavour = read_content(_html(record, "flavor"), totals, is_private=is_private)
    content = read_content(_html(record, "content"), totals, is_private=is_private)
    speaker, voice = _speaker(record, style)

    label, more = _label_and_more(flavour.text) if rolls else ("", flavour.text)
    words = "" if _only_repeats(content.text, rolls) else content.text
    is_titled = words.partition("\n")[0] == more  # A card often has its heading as its flavour.
    text = words if is_titled else f"{more}\n{words}".strip()
    # Foundry puts the name in an emote's text, where the log puts it in front.
    is_emote = style == EMOTE and text.startswith(f"{speaker} ")
    return Message(
        record_id,
        at,
        speaker,
        text[len(speaker) + 1 :] if is_emote else text,
        is_private or flavour.is_secret or content.is_secret,
        voice,
        is_emote,
        (*(_labelled(roll, label) for roll in rolls), *flavour.rolls, *content.rolls),
    )


def _moment(milliseconds: Any) -> datetime:
    try:
        return EPOCH + timedelta(milliseconds=milliseconds)
    except (OverflowError, TypeError, ValueError):
        raise RecordError("It has no time that can be read.") from None


def _style(record: Record) -> int | None:
    """None for a whisper, and for whatever Foundry is not known to show to everyone.

    From version 12 `type` is a word, which a system may choose. It never hides a message.
    """
    kind = record.get("type")
    if isinstance(kind, str):
        style = record.get("style", OTHER if kind == "base" else None)
    else:
        style = OTHER if kind == ROLL else kind
    return style if type(style) is int and style in OPEN_STYLES else None


def _rolls(record: Record) -> list[ToldRoll]:
    sources = record.get("rolls") or record.get("roll") or []
    try:
        told = map(told_roll, sources if isinstance(sources, list) else [sources])
        return [roll for roll in told if roll]
    except ValueError:
        raise RecordError("Its roll is damaged.") from None


def _totals(rolls: list[ToldRoll]) -> set[str]:
    return {str(roll.total) for roll in rolls}


def _html(record: Record, name: str) -> str:
    html = record.get(name)
    if isinstance(html, dict | list):
        raise RecordError(f"Its {name} is not text.")
    return "" if html is None else str(html)


def _speaker(record: Record, style: int | None) -> tuple[str, Voice]:
    """Users' names are in another file, so one is called after their id, the same in every log."""
    speaker = record.get("speaker")
    alias = speaker.get("alias") if isinstance(speaker, dict) else None
    if not isinstance(speaker, dict) or not isinstance(alias, str) or not alias.strip():
        user = record.get("author") or record.get("user")
        is_known = isinstance(user, str)
        return f"User {str(user)[:USER_ID_SHOWN]}" if is_known else "Unknown user", Voice.SELF
    has_body = speaker.get("actor") or speaker.get("token") or style in (IN_CHARACTER, EMOTE)
    is_in_character = has_body and style != OUT_OF_CHARACTER
    return " ".join(alias.split()), Voice.CHARACTER if is_in_character else Voice.SELF


def _label_and_more(flavour: str) -> tuple[str, str]:
    """Some systems put a whole card in the flavour. Its first line then names the roll."""
    first, _, others = flavour.partition("\n")
    return (first, others) if len(first) <= LABEL_LENGTH else ("", flavour)


def _labelled(roll: ToldRoll, label: str) -> ToldRoll:
    if not label:
        return roll
    says_more = roll.label and roll.label not in label and label not in roll.label
    return replace(roll, label=f"{label}: {roll.label}" if says_more else label)


def _only_repeats(text: str, rolls: list[ToldRoll]) -> bool:
    """A plain roll's content is its total, or the sum of several."""
    if not rolls:
        return False
    try:
        number, totals = float(text), [float(roll.total or 0) for roll in rolls]
    except (OverflowError, ValueError):
        return False
    return any(math.isclose(number, total) for total in (*totals, sum(totals)))
