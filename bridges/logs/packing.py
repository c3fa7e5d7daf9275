"""A message as one line of JSON, for wherever it waits on disk."""

from datetime import datetime

import orjson

from bridges.logs.messages import Message
from scenes.models import Voice
from scenes.posts.told import ToldDie, ToldRoll

VOICES = {voice.value: voice for voice in Voice}  # Several times as quick as `Voice(value)`.


def packed(message: Message) -> bytes:
    rolls = [(roll.formula, roll.total, roll.dice, roll.label) for roll in message.rolls]
    said = message.speaker, message.text, message.is_private, message.voice, message.is_emote
    values = message.id, message.at, *said, rolls
    return orjson.dumps(values, default=tuple, option=orjson.OPT_APPEND_NEWLINE)


def unpacked(line: bytes) -> Message:
    message_id, at, speaker, text, is_private, voice, is_emote, rolls = orjson.loads(line)
    told = tuple(
        ToldRoll(formula, total, tuple(map(ToldDie._make, dice)), label)
        for formula, total, dice, label in rolls
    )
    moment = datetime.fromisoformat(at)
    return Message(message_id, moment, speaker, text, is_private, VOICES[voice], is_emote, told)
