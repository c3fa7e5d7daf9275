"""Making a message fit a post, whichever tool it came from."""

import math
import re
from datetime import UTC, datetime

from bridges.logs.messages import Message, Unreadable
from campaigns import limits
from scenes.models.posts import POST_LENGTH, TOLD_ID_LENGTH
from scenes.posts.told import (
    TOLD_DICE,
    TOLD_FORMULA_LENGTH,
    TOLD_LARGEST,
    TOLD_ROLLS,
    ToldDie,
    ToldRoll,
)

EARLIEST = datetime(2010, 1, 1, tzinfo=UTC)  # Before either tool.
ID = re.compile(r"[!-~]+")
# PostgreSQL refuses a NUL and half a surrogate pair. The other controls only spoil a page.
UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def is_usable_id(message_id: str, key: str) -> bool:
    """Whether it can follow the tool's key in a post's `told_id`."""
    return len(key) + len(message_id) < TOLD_ID_LENGTH and bool(ID.fullmatch(message_id))


def fitted(message: Message, now: datetime) -> Message | Unreadable:
    """It with whatever is too long cut short, or why no post can hold it."""
    text = cut(message.text, POST_LENGTH)
    if message.at > now:
        why = f"It is dated in the future, on {message.at.date()}."
    elif message.at < EARLIEST:
        why = f"It is dated {message.at.date()}, which is too early to be right."
    elif not text and not message.rolls:
        why = "It has no words and no dice."
    else:
        speaker = one_line(message.speaker, limits.NAME_LENGTH)
        rolls = tuple(map(_fitted_roll, message.rolls[:TOLD_ROLLS]))
        return Message(
            message.id,
            message.at,
            speaker,
            text,
            message.is_private,
            message.voice,
            message.is_emote,
            rolls,
        )
    return Unreadable(f"Message {message.id}", why, message.id)


def cut(text: str, length: int) -> str:
    text = UNSTORABLE.sub("", text).strip()
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def one_line(text: str, length: int) -> str:
    return cut(" ".join(text.split()), length) if text else ""


def _fitted_roll(roll: ToldRoll) -> ToldRoll:
    return ToldRoll(
        one_line(roll.formula, TOLD_FORMULA_LENGTH),
        _fitted_total(roll.total),
        tuple(_fitted_die(die) for die in roll.dice[:TOLD_DICE] if abs(die.face) < TOLD_LARGEST),
        one_line(roll.label, limits.LABEL_LENGTH),
    )


def _fitted_total(total: float | None) -> float | None:
    if total is None or abs(total) >= TOLD_LARGEST or math.isnan(total):
        return None
    return int(total) if total == int(total) else total


def _fitted_die(die: ToldDie) -> ToldDie:
    """One that shows a face which it cannot have is not numbered from 1 to its sides."""
    return die if 1 <= die.face <= die.sides < TOLD_LARGEST else die._replace(sides=0)
